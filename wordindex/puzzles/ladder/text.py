"""A ladder at a terminal."""

from collections.abc import Callable

from wordindex.core.languages import language_named
from wordindex.puzzles.ladder.rules import changed_places
from wordindex.terminal.screen import faint, marked


def ladder_writer(code: str) -> Callable[[list[str]], str]:
    """Writes a ladder with each new letter marked."""

    def written(rungs: list[str]) -> str:
        return faint(" → ").join(
            word if place is None else word[:place] + marked(word[place]) + word[place + 1 :]
            for word, place in zip(rungs, changed_places(rungs, language_named(code)), strict=True)
        )

    return written
