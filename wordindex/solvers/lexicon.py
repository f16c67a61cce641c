"""The words that one question may use. Remembers, within bounds, what it has fetched."""

from collections.abc import Callable, Collection, Iterator
from itertools import chain
from typing import TypeVar

from wordindex.errors import InputError
from wordindex.letters import masks, sorted_key
from wordindex.store import model
from wordindex.store.model import Entry
from wordindex.store.reader import PAGE, Reader, Shown

_REMEMBERED = 100_000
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
        self._neighbours: dict[str, list[str]] = {}
        self._resized: dict[str, list[str]] = {}

    def spellings(self, words: Collection[str]) -> dict[str, list[Entry]]:
        """A map that has each of `words`, given as letters, with its offered spellings, commonest first."""
        return _remembered(self._spellings, words, self._fetch_spellings)

    def neighbours(self, words: Collection[str]) -> dict[str, list[str]]:
        """A map that has each of `words`, which are in the index, with the words one change away."""
        return _remembered(self._neighbours, words, self._fetch_neighbours)

    def resized(self, words: Collection[str]) -> dict[str, list[str]]:
        """A map that has each of `words` with the words that are one letter longer or shorter."""
        return _remembered(self._resized, words, self._fetch_resized)

    def neighbours_of_unlisted(self, letters: str) -> list[str]:
        # Its masks may fit a single word each, and those are not stored.
        return self.offered(set(self.replacements(letters)))

    def offered(self, words: Collection[str]) -> list[str]:
        """Those of `words` that are there. Most will not be, so this is not remembered."""
        return sorted(
            {entry.letters for entry in self.reader.entries(list(words)) if self.shown.admits(entry)}
        )

    def replacements(self, letters: str) -> Iterator[str]:
        for place, old in enumerate(letters):
            yield from (
                letters[:place] + new + letters[place + 1 :] for new in self.reader.alphabet if new != old
            )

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

    def _fetch_neighbours(self, words: list[str]) -> dict[str, list[str]]:
        masked = {word: masks(word) for word in words}
        buckets = self.reader.buckets(list(set(chain.from_iterable(masked.values()))), self.shown)
        return {
            word: [other for mask in own for other in buckets[mask] if other != word]
            for word, own in masked.items()
        }

    def _fetch_resized(self, words: list[str]) -> dict[str, list[str]]:
        return {word: self.offered(set(self.resizings(word))) for word in words}


def lacking(word: str, rack: str) -> str:
    """The letters of `word` that the rack cannot supply."""
    for letter in rack:
        word = word.replace(letter, "", 1)
        if not word:
            break
    return word


def _remembered(
    memory: dict[str, Value], words: Collection[str], fetch: Callable[[list[str]], dict[str, Value]]
) -> dict[str, Value]:
    if len(memory) > _REMEMBERED:
        memory.clear()
    missing = [word for word in words if word not in memory]
    for first in range(0, len(missing), PAGE):
        memory.update(fetch(missing[first : first + PAGE]))
    return memory
