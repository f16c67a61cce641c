"""A made ladder, as it is saved, printed and played."""

from dataclasses import dataclass, field
from itertools import pairwise

from wordindex.core.clock import Check
from wordindex.core.languages import Language
from wordindex.core.letters import letters_of
from wordindex.core.messages import Message
from wordindex.puzzles.ladder.rules import is_move


@dataclass(frozen=True, kw_only=True)
class MadeLadder:
    kind: str = "ladder"
    difficulty: str | None = None
    start: str
    end: str
    steps: int
    solution: list[str]
    total: int = 0  # How many ladders are as short, in all the words that a player may use.
    add_remove: bool = False
    shortest: int | None = None  # The steps of the shortest ladder in all those words. `total` counts these.
    clues: list[str | None] | None = None  # One for each word of `solution`, if the ladder is clued.
    avoid: list[str] = field(default_factory=list)
    common: bool = False

    def called_for(self) -> list[str]:
        return self.solution

    def fault(self, language: Language, check: Check) -> Message | None:
        rungs = [letters_of(word, language) for word in self.solution]
        ends = [letters_of(word, language) for word in (self.start, self.end)]
        if len(rungs) < 2 or [rungs[0], rungs[-1]] != ends:
            template = "Its solution does not go from {start:quoted} to {end:quoted}."
            return Message("other_ends", template, start=self.start, end=self.end)
        for (before, old), (word, new) in pairwise(zip(self.solution, rungs, strict=True)):
            if not is_move(old, new, self.add_remove):
                return Message(
                    "not_a_move", "{word:quoted} is not one step from {before:quoted}.", word=word, before=before
                )
        if len({*rungs} - {letters_of(word, language) for word in self.avoid}) < len(rungs):
            return Message("repeat", "Its solution repeats a rung, or has one that it is to avoid.")
        if self.steps != len(rungs) - 1 or not 0 < (self.shortest or self.steps) <= self.steps:
            return Message(
                "other_steps", "Its solution has {steps:count step}, and it says otherwise.", steps=len(rungs) - 1
            )
        if self.clues and len(self.clues) != len(rungs):
            return Message("other_clues", "It does not have a clue, or null, for each word of its solution.")
        return None
