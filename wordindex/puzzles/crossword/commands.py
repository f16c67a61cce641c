"""The command for crosswords."""

from collections.abc import Iterable
from typing import Unpack

import wordindex
from wordindex.core.languages import language_named
from wordindex.core.letters import upper
from wordindex.puzzles.crossword.options import MakeCrossword
from wordindex.puzzles.kind import Command
from wordindex.terminal import screen
from wordindex.terminal.given_words import GivenWords, refuse_files
from wordindex.terminal.session import Session

_EMPTY = "."


def make(session: Session, words: GivenWords = (), **options: Unpack[MakeCrossword]) -> int:
    """Join any words into a crossword, each with a clue.

    Example: wordindex make crossword whale crab dolphin "sea lion" --difficulty easy
    """
    refuse_files(words)
    session.keep_stdin(options["theme"], *options["after"])
    with session.index() as index:
        result = index.make_crossword(words, **options)
        language = language_named(result.language or index.language)

    def rows_of(made: "wordindex.MadeCrossword") -> list[list[str]]:
        letters, columns = made.letters(language), range(1, made.columns + 1)
        return [[letters.get((row, column), _EMPTY) for column in columns] for row in range(1, made.rows + 1)]

    def on_screen(made: "wordindex.MadeCrossword") -> Iterable[str]:
        yield screen.faint(", ".join(filter(None, [made.topic, made.difficulty])))
        for row in rows_of(made):
            yield "  " + " ".join(screen.faint(each) if each == _EMPTY else upper(each, language) for each in row)
        width = max(len(each.word) for each in made.words)
        for each in made.words:
            clue = screen.faint(each.clue_with_lengths(language))
            yield f"{each.number:2} {each.direction:6}  {screen.strong(each.word.ljust(width))}  {clue}"

    def piped(made: "wordindex.MadeCrossword") -> str:
        return f"{'/'.join(map(' '.join, rows_of(made)))}\t{','.join(made.called_for())}"

    return session.tell_made(result, options, on_screen, piped)


COMMANDS: dict[str, Command] = {"make_crossword": make}
