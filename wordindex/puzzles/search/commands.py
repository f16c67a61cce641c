"""The command for word searches."""

from collections.abc import Iterable
from typing import Unpack

import wordindex
from wordindex.core.languages import language_named
from wordindex.core.letters import upper
from wordindex.puzzles.kind import Command
from wordindex.puzzles.search.options import MakeSearch
from wordindex.terminal import screen
from wordindex.terminal.given_words import GivenWords, refuse_files
from wordindex.terminal.session import Session


def make(session: Session, words: GivenWords = (), **options: Unpack[MakeSearch]) -> int:
    """Make word searches from any words.

    Example: wordindex make search whale crab "sea lion" --difficulty easy
    """
    refuse_files(words)
    session.keep_stdin(options["theme"], *options["after"])
    with session.index() as index:
        result = index.make_search(words, **options)
        language = language_named(result.language or index.language)

    def on_screen(made: "wordindex.MadeSearch") -> Iterable[str]:
        yield screen.faint(", ".join(filter(None, [made.topic, made.difficulty])))
        for row in made.board.strip("/").split("/"):
            yield screen.strong("  " + upper(row, language))
        yield from screen.wrapped("", ", ".join(made.called_for()))

    return session.tell_made(result, options, on_screen, lambda made: f"{made.board}\t{','.join(made.called_for())}")


COMMANDS: dict[str, Command] = {"make_search": make}
