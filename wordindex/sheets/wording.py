"""A sheet's headings and rules, in its language."""

from functools import cache
from typing import Any

from wordindex.core.languages import ENGLISH, Language
from wordindex.data.wording import wording
from wordindex.lexicon.saying import sayings_of
from wordindex.making.puzzle import Puzzle
from wordindex.puzzles.kinds import MADE_KINDS


@cache
def wording_of(language: Language) -> dict[str, str]:
    """English, for whatever has not been translated."""
    of_kinds = {name: text for kind in MADE_KINDS for name, text in kind.drawing().WORDING.items()}
    return wording("en") | of_kinds | wording(language.code)


def players_wording(language: Language) -> dict[str, Any]:
    """By their English, the sayings and whatever the player says as the sheet does."""
    own = wording_of(language)
    return {text: own[name] for name, text in wording_of(ENGLISH).items() if own[name] != text} | sayings_of(language)


def about_letters(puzzle: Puzzle, language: Language) -> list[str]:
    """A sentence for each of its letters that takes two boxes, as ß does."""
    words = " ".join(puzzle.called_for()).lower()
    return [text for letter, text in wording(language.code, "letters").items() if letter in words]
