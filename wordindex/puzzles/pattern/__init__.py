"""Crossword and Wordle patterns: `c?t`, `*ing`, `[bc]@#`, or a regular expression."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import lazy_loader

from wordindex.puzzles.kind import Command, Kind, Load, SolverPage

if TYPE_CHECKING:
    from wordindex.puzzles.pattern import options as options

__getattr__, *_ = lazy_loader.attach(__name__, ["options"])


class Patterns(Kind):
    name = "pattern"
    questions = ("match",)
    page = SolverPage(
        "match",
        "Pattern",
        "What fits a crossword slot, a Wordle or a Spelling Bee.",
        example=("c?o??w*", "pattern=c%3Fo%3F%3Fw*"),
        controls={
            "bee": "Spelling Bee",
            "clue": "Clue (optional)",
            "containing": "Containing",
            "guess": "Wordle guesses",
            "max_length": "Longest word",
            "min_length": "Shortest word",
            "only": "Only these letters",
            "pattern": "Pattern",
            "phrases": "Phrases too",
            "regex": "Regular expression",
            "without": "Without",
        },
    )

    def commands(self) -> Mapping[str, Command]:
        from wordindex.puzzles.pattern.commands import COMMANDS

        return COMMANDS

    def load(self, question: str, given: Mapping[str, Any]) -> Load:
        return Load(lists_words=True, lists_all=True, in_another_process=given["regex"])
