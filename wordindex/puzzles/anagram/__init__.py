"""Anagrams: `dormitory` is `dirty room`. With blanks (`worl?`), or from part of a rack."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import lazy_loader

from wordindex.puzzles.kind import Command, Kind, Load, SolverPage

if TYPE_CHECKING:
    from wordindex.puzzles.anagram import options as options

__getattr__, *_ = lazy_loader.attach(__name__, ["options"])

_QUICK_LETTERS, _LETTERS_A_BLANK = 24, 6


class Anagrams(Kind):
    name = "anagram"
    questions = ("anagram",)
    page = SolverPage(
        "anagram",
        "Anagram",
        "Words and phrases from a name, or from a rack with blanks.",
        example=("dormitory", "letters=dormitory"),
        controls={
            "clue": "Clue (optional)",
            "exclude": "Exclude",
            "include": "Include",
            "lengths": "Word lengths",
            "letters": "Letters",
            "max_length": "Longest word",
            "max_words": "Most words",
            "min_length": "Shortest word",
            "partial": "Use only some of the letters",
            "phrases": "Phrases too",
        },
    )

    def commands(self) -> Mapping[str, Command]:
        from wordindex.puzzles.anagram.commands import COMMANDS

        return COMMANDS

    def load(self, question: str, given: Mapping[str, Any]) -> Load:
        size = sum(map(str.isalpha, given["letters"])) + _LETTERS_A_BLANK * given["letters"].count("?")
        return Load(is_slow=size > _QUICK_LETTERS, lists_words=bool(given.get("partial")))
