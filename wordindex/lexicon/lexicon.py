"""The words that one question may use. Remembers, within bounds, what it has fetched."""

import sys
from collections.abc import Callable, Collection, Iterator
from itertools import chain, filterfalse
from typing import Any, TypeVar

from wordindex.errors import InputError
from wordindex.letters import masks, sorted_key
from wordindex.store import model
from wordindex.store.model import Entry
from wordindex.store.reader import Reader, Shown

_REMEMBERED = 50_000
_BATCH = 500
Check = Callable[[], None]  # Raises when time is up.
Value = TypeVar("Value")


def shown_for(names: bool, min_frequency: float) -> Shown:
    if not 0 <= min_frequency <= 9:
        raise InputError(
            "bad_option",
            "--min-frequency is a Zipf value from 0 to 9; 3 keeps everyday words.",
            "min_frequency",
        )
    return Shown(model.WITH_NAMES if names else model.ORDINARY, min_frequency)


def commonest_first(entry: Entry) -> tuple[float, int, str, str]:
    return -entry.frequency, entry.tier, entry.letters, entry.spelling


class Lexicon:
    def __init__(self, reader: Reader, shown: Shown) -> None:
        self.reader = reader
        self.shown = shown
        self.language = reader.language
        self._spellings: dict[str, list[Entry]] = {}
        self._derived: dict[object, dict[str, Any]] = {}
        self._neighbours: dict[str, set[str]] = {}
        self._resized: dict[str, set[str]] = {}

    def spellings(self, words: Collection[str]) -> dict[str, list[Entry]]:
        """A map that has each of `words`, given as letters, with its offered spellings, commonest first."""
        return _remembered(self._spellings, words, self._fetch_spellings)

    def derived(self, words: Collection[str], derive: Callable[[Entry], Value]) -> dict[str, Value | None]:
        """A map that has each of `words` with `derive` of its commonest spelling, or None if it is not offered."""

        def fetch(missing: list[str]) -> dict[str, Value | None]:
            return {word: derive(found[0]) if found else None for word, found in self._fetch_spellings(missing).items()}

        return _remembered(self._derived.setdefault(derive, {}), words, fetch)

    def neighbours(self, words: Collection[str], check: Check | None = None) -> dict[str, set[str]]:
        """A map that has each of `words`, which are in the index, with the words one change away."""
        return _remembered(self._neighbours, words, self._fetch_neighbours, check)

    def resized(self, words: Collection[str], check: Check | None = None) -> dict[str, set[str]]:
        """A map that has each of `words` with the words that are one letter longer or shorter."""
        return _remembered(self._resized, words, self._fetch_resized, check)

    def neighbours_of_unlisted(self, letters: str) -> list[str]:
        # Its masks may fit a single word each, and those are not stored.
        return self.offered(set(self.replacements(letters)))

    def offered(self, words: Collection[str]) -> list[str]:
        """Those of `words` that are there. Most will not be, so this is not remembered."""
        return sorted({entry.letters for entry in self.reader.entries(list(words)) if self.shown.admits(entry)})

    def replacements(self, letters: str) -> Iterator[str]:
        for place, old in enumerate(letters):
            yield from (letters[:place] + new + letters[place + 1 :] for new in self.reader.alphabet if new != old)

    def resizings(self, letters: str) -> Iterator[str]:
        for place in range(len(letters) + 1):
            yield from (letters[:place] + new + letters[place:] for new in self.reader.alphabet)
        yield from (letters[:place] + letters[place + 1 :] for place in range(len(letters)))

    def anagrams(self, letters: str) -> list[Entry]:
        return sorted(filter(self.shown.admits, self.reader.anagrams(letters)), key=commonest_first)

    def within(
        self, letters: str, blanks: int, lengths: range, expired: Callable[[], bool]
    ) -> Iterator[tuple[str, Entry]]:
        """Sorted key and entry of every word of these lengths that the letters and blanks can make."""
        if not blanks and lengths.start == len(letters) < lengths.stop:
            yield from ((sorted_key(letters), entry) for entry in self.anagrams(letters))
            return
        verdicts: dict[str, bool] = {}
        # The signature has already ruled out all but a third copy of a letter and letters that share a bit.
        for key, entry in self.reader.within(letters, blanks, lengths, self.shown, expired):
            if key not in verdicts:
                verdicts[key] = len(lacking(key, letters)) <= blanks
            if verdicts[key]:
                yield key, entry

    def _fetch_spellings(self, words: list[str]) -> dict[str, list[Entry]]:
        found: dict[str, list[Entry]] = {word: [] for word in words}
        for entry in sorted(filter(self.shown.admits, self.reader.entries(words)), key=commonest_first):
            found[entry.letters].append(entry)
        return found

    def _fetch_neighbours(self, words: list[str]) -> dict[str, set[str]]:
        masked = {word: masks(word) for word in words}
        buckets = self.reader.buckets(list(set(chain.from_iterable(masked.values()))), self.shown)
        # One string object a word: sets then compare by identity, and the cache is a fraction of the size.
        return {
            word: set(map(sys.intern, chain.from_iterable(map(buckets.__getitem__, own)))) - {word}
            for word, own in masked.items()
        }

    def _fetch_resized(self, words: list[str]) -> dict[str, set[str]]:
        return {word: set(self.offered(set(self.resizings(word)))) for word in words}


def lacking(word: str, rack: str) -> str:
    """The letters of `word` that the rack cannot supply."""
    for letter in rack:
        word = word.replace(letter, "", 1)
        if not word:
            break
    return word


def _remembered(
    memory: dict[str, Value],
    words: Collection[str],
    fetch: Callable[[list[str]], dict[str, Value]],
    check: Check | None = None,
) -> dict[str, Value]:
    if len(memory) > _REMEMBERED:
        memory.clear()
    missing = list(filterfalse(memory.__contains__, words))
    for first in range(0, len(missing), _BATCH):
        if check:
            check()
        memory.update(fetch(missing[first : first + _BATCH]))
    return memory
