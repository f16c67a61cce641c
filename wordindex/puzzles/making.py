"""What the makers share: chance that is the same on every machine, the words that a setter may use, and batches."""

import os
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from wordindex import limits
from wordindex.errors import OutOfTime
from wordindex.lexicon.lexicon import Lexicon
from wordindex.lexicon.vocabulary import Vocabulary
from wordindex.messages import Message
from wordindex.options import MakerOptions
from wordindex.search.budget import DEFAULT_SECONDS, Clock, Result

Item = TypeVar("Item")
_SECONDS_A_FURTHER_PUZZLE = 0.1


@dataclass(frozen=True)
class MakeResult(Result, Generic[Item]):
    """`reason` says why there are fewer puzzles than were asked for."""

    seed: str
    puzzles: list[Item]


class Impossible(Exception):
    """No further puzzle can be made. Callers see its message as the result's reason."""

    def __init__(self, reason: Message) -> None:
        self.reason = reason


class Dice:
    """Python promises the same numbers from a seed only for `random()`, so everything is built on that."""

    def __init__(self, seed: str) -> None:
        self._random = random.Random(seed.encode(errors="replace")).random

    def below(self, count: int) -> int:
        return int(self._random() * count)

    def choice(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        return sorted(items, key=lambda _: self._random())


def new_seed() -> str:
    return str(100_000 + int.from_bytes(os.urandom(4)) % 900_000)


class Setter:
    """One batch's chance, time and words. `lexicon` is what a player may use; the setter keeps to less."""

    def __init__(self, lexicon: Lexicon, options: MakerOptions) -> None:
        self._count = options["count"]
        limits.check(self._count, limits.PUZZLES, "The batch", "puzzles", "count")
        self.lexicon = lexicon
        self.seed = new_seed() if options["seed"] is None else str(options["seed"])
        self.dice = Dice(self.seed)
        self.clock = Clock(options["time_limit"], DEFAULT_SECONDS + _SECONDS_A_FURTHER_PUZZLE * (self._count - 1))
        theme = None if options["theme"] is None else lexicon.of_list(options["theme"], "theme")
        listed = {entry.letters for entry in theme.matches("*")} if theme else set()
        self.vocabulary = Vocabulary(lexicon, options["familiar"], listed)
        self.theme_words = dict(sorted(self.vocabulary.among(listed).items()))  # Letters and spelling.

    def familiar(self, length: int) -> dict[str, str]:
        return self.vocabulary.of_length(length, self.clock.expired)

    def batch(self, puzzles: Callable[[], Iterator[Item]]) -> MakeResult[Item]:
        """`puzzles` makes one after another, without repeats, until it raises `Impossible`."""
        made: list[Item] = []
        reason = None
        try:
            made.extend(puzzle for _, puzzle in zip(range(self._count), puzzles(), strict=False))
        except Impossible as impossible:
            reason = impossible.reason
        except OutOfTime:
            reason = Message(
                "timed_out",
                "The time limit of {seconds:g} s ran out[; raise <time_limit>].",
                seconds=self.clock.seconds,
            )
        if reason and made:
            template = "Only {made:,} of the {count:,} could be made. {cause}"
            reason = Message(reason.code, template, made=len(made), count=self._count, cause=reason)
        return MakeResult(self.seed, made, complete=not reason, timed_out=self.clock.timed_out, reason=reason)
