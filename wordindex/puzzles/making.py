"""What the makers share: chance that is the same on every machine, the words that a setter may use, and batches."""

import os
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from wordindex import data, limits
from wordindex.errors import InputError, OutOfTime
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Message
from wordindex.search.budget import DEFAULT_SECONDS, Clock, Result, at_least_one
from wordindex.store import model
from wordindex.store.model import Entry

Item = TypeVar("Item")
_SECONDS_A_FURTHER_PUZZLE = 0.1


class Batch(NamedTuple):
    """What every maker is asked for."""

    count: int = 1  # type: ignore[assignment]
    seed: str | None = None
    theme: str | None = None
    familiar: float = model.FAMILIAR
    time_limit: float | None = None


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

    def __init__(self, lexicon: Lexicon, batch: Batch) -> None:
        at_least_one(count=batch.count)
        limits.check(batch.count, limits.PUZZLES, "The batch", "puzzles", "count")
        if not 0 <= batch.familiar <= 9:
            raise InputError.of("bad_option", "<familiar> is a Zipf value from 0 to 9.", "familiar")
        self.lexicon = lexicon
        self.seed = new_seed() if batch.seed is None else batch.seed
        self.dice = Dice(self.seed)
        self.clock = Clock(batch.time_limit, DEFAULT_SECONDS + _SECONDS_A_FURTHER_PUZZLE * (batch.count - 1))
        self._count = batch.count
        self._floor = batch.familiar if lexicon.language.is_known else 0  # No word of it has a frequency.
        self._known = lexicon.but(min_frequency=max(self._floor, lexicon.choice.min_frequency))
        self._theme = None if batch.theme is None else lexicon.of_list(batch.theme, "theme")
        self._by_length: dict[int, dict[str, str]] = {}
        self._theme_words: dict[str, str] | None = None

    @property
    def theme_words(self) -> dict[str, str]:
        """Letters and spelling of the theme's words that a player may use. They count as familiar."""
        if self._theme_words is None:
            listed = [entry.letters for entry in self._theme.matches("*", self.clock.expired)] if self._theme else []
            self._theme_words = _spellings(self.lexicon.entries(listed))
        return self._theme_words

    def familiar(self, length: int) -> dict[str, str]:
        """Letters and spelling of the words that a puzzle may call for, in alphabetical order."""
        if length not in self._by_length:
            found = _spellings(list(self._known.matches("?" * length, self.clock.expired)))
            themed = {word: spelling for word, spelling in self.theme_words.items() if len(word) == length}
            self._by_length[length] = dict(sorted((found | themed).items()))
        return self._by_length[length]

    def is_familiar(self, entry: Entry) -> bool:
        return _is_plain(entry) and (entry.is_as_common_as(self._floor) or entry.letters in self.theme_words)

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


def _is_plain(entry: Entry) -> bool:
    """Not a name or a phrase, and with no rude sense at all. A grim word passes only if the user has added it."""
    grim = data.rude_words().get(entry.spelling) == "grim" and not entry.own
    return entry.tier == model.ORDINARY and entry.kind != model.PHRASE and entry.rude == model.DECENT and not grim


def _spellings(entries: list[Entry]) -> dict[str, str]:
    tainted = {entry.letters for entry in entries if entry.rude}
    commonest_last = sorted(entries, key=lambda entry: (entry.letters, entry.frequency, entry.spelling))
    return {
        entry.letters: entry.spelling for entry in commonest_last if _is_plain(entry) and entry.letters not in tainted
    }
