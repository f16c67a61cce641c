"""What the makers share: chance that is the same on every machine, the words that a setter may use, and batches."""

import os
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Generic, TypeVar

from wordindex import limits
from wordindex.errors import OutOfTime
from wordindex.lexicon.lexicon import Lexicon
from wordindex.lexicon.vocabulary import Vocabulary, readers_of
from wordindex.messages import Message, joined
from wordindex.options import MakerOptions
from wordindex.search.budget import DEFAULT_SECONDS, Clock, Result
from wordindex.store.model import BANDS

Item = TypeVar("Item")
_SECONDS_A_FURTHER_PUZZLE = 0.1
_BY_FREQUENCY = "Words were chosen by how common they are, so read them before you hand them out."


@dataclass(frozen=True)
class MakeResult(Result, Generic[Item]):
    """`reason` says why there are fewer puzzles than were asked for."""

    seed: str
    puzzles: list[Item]
    notice: str | None = None  # That words were chosen by frequency, and why.


class Impossible(Exception):
    """No further puzzle can be made. Callers see its message as the result's reason."""

    def __init__(self, reason: Message, *, for_want_of_words: bool = False) -> None:
        self.reason = reason
        self.for_want_of_words = for_want_of_words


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
        self.vocabulary = Vocabulary(lexicon, readers_of(lexicon, options), listed)
        self.theme_words = dict(sorted(self.vocabulary.among(listed).items()))  # Letters and spelling.
        self.notices: list[Message] = []
        self._options = options
        if options["familiar"] is None and (cause := lexicon.why_no_ages()):
            self.notices.append(Message("by_frequency", "{cause} " + _BY_FREQUENCY, cause=cause))

    def familiar(self, length: int) -> dict[str, str]:
        return self.vocabulary.of_length(length, self.clock.expired)

    def more_words(self) -> str:
        """Advice that would let a puzzle call for more words."""
        if self._options["age"] and self.vocabulary.readers.band != BANDS[-1]:
            return "raise <age>"
        if self._options["age"]:
            return "drop <age>"
        return "lower <familiar>" if self._options["familiar"] is not None else "give <familiar> 2"

    def _then_by_frequency(self, puzzles: Callable[[], Iterator[Item]]) -> Iterator[Item]:
        """If the book's words run out, common ones are called for too, unless an age was asked for."""
        readers = self.vocabulary.readers
        try:
            yield from puzzles()
        except Impossible as impossible:
            if not impossible.for_want_of_words or readers.band is None or self._options["age"]:
                raise
        self.vocabulary = Vocabulary(self.lexicon, readers._replace(or_common=True), self.theme_words)
        further = puzzles()
        first = next(further)
        self.notices.append(Message("by_frequency", "The word book has too few words for this. " + _BY_FREQUENCY))
        yield from chain([first], further)

    def batch(self, puzzles: Callable[[], Iterator[Item]]) -> MakeResult[Item]:
        """`puzzles` makes one after another, without repeats, until it raises `Impossible`."""
        made: list[Item] = []
        reason = None
        try:
            made.extend(puzzle for _, puzzle in zip(range(self._count), self._then_by_frequency(puzzles), strict=False))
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
        notice = joined(self.notices) if self.notices and made else None
        return MakeResult(self.seed, made, notice, complete=not reason, timed_out=self.clock.timed_out, reason=reason)
