"""The command for word searches."""

from collections.abc import Iterable
from typing import Unpack

import wordindex
from wordindex.cli import terminal
from wordindex.cli.puzzles.word_sets import GivenWords, refuse_files
from wordindex.cli.session import Session
from wordindex.core.languages import language_named
from wordindex.core.letters import upper
from wordindex.puzzles.search.options import MakeSearch


def make(session: Session, words: GivenWords = (), **options: Unpack[MakeSearch]) -> int:
    """Make word searches from any words.

    Example: wordindex make search whale crab "sea lion" --difficulty easy
    """
    refuse_files(words)
    session.keep_stdin(options["theme"], *options["after"])
    with session.index() as index:
        result, language = index.make_search(words, **options), language_named(index.language)

    def on_screen(made: "wordindex.MadeSearch") -> Iterable[str]:
        yield terminal.faint(", ".join(filter(None, [made.topic, made.difficulty])))
        for row in made.board.strip("/").split("/"):
            yield terminal.strong("  " + upper(row, language))
        yield from terminal.wrapped("", ", ".join(made.called_for()))

    return session.tell_made(result, options, on_screen, lambda made: f"{made.board}\t{','.join(made.called_for())}")
