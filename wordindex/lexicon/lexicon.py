"""The words that one question may use. Remembers, within bounds, what it has fetched.

A word is given as its letters, unless it is called a spelling or an entry.
"""

import sys
from collections.abc import Callable, Collection, Iterator
from itertools import filterfalse
from typing import Any, TypeVar

from wordindex.core.clock import Check, Expired, never
from wordindex.core.errors import InputError
from wordindex.core.languages import language_named
from wordindex.core.letters import fold, lacking, masks, sorted_key
from wordindex.core.messages import Message
from wordindex.data import book
from wordindex.store.model import ADD, REMOVE, RISKY, RUDE, RUDE_WORDS, WORDS, Entry, WordChoice
from wordindex.store.reader import Reader, list_named

_REMEMBERED = 50_000
_BATCH = 500
_A_DICTIONARY = 20_000  # Words.
_DEMOTIONS = {RISKY: 1, RUDE: 10_000}  # Enough to put a rude word after any phrase of decent ones.
Value = TypeVar("Value")


def ranking_frequency(entry: Entry) -> float:
    """The frequency that a word is ranked by. A risky word's is lowered, since its rude sense inflates it."""
    return entry.frequency - _DEMOTIONS[entry.rude] if entry.rude else entry.frequency


def commonest_first(entry: Entry) -> tuple[float, int, str, str]:
    return -ranking_frequency(entry), entry.tier, entry.letters, entry.spelling


class Lexicon:
    def __init__(self, reader: Reader, choice: WordChoice) -> None:
        self.choice = choice
        self.language = reader.language
        self.alphabet = reader.alphabet
        self.stands_in_for = reader.stands_in_for
        self._reader = reader
        self._everything = choice._replace(everything=True)
        self._spellings: dict[str, list[Entry]] = {}
        self._derived: dict[object, dict[str, Any]] = {}
        self._neighbours: dict[str, set[str]] = {}
        self._resized: dict[str, set[str]] = {}
        self._kept: dict[object, Any] = {}

    def but(self, **changes: Any) -> "Lexicon":
        """The same index under another choice of words, as in `lexicon.but(names=True)`."""
        return Lexicon(self._reader, self.choice._replace(**changes))

    def in_language(self, code: str | None) -> "Lexicon":
        """Itself, or else one that stands in for an index in that language."""
        if code is None or (language := language_named(code)) == self.language:
            return self
        if self.choice.lists:
            template = "The index's lists are {own}, and the puzzles {other}[; drop <list>]."
            raise InputError.of("bad_language", template, "language", own=self.language.name, other=language.name)
        return Lexicon(self._reader.in_language(language), self.choice._replace(min_frequency=0))

    def check_dictionary(self, puzzle: str) -> None:
        """For a puzzle whose player may use any word, and so one that a stand-in cannot serve."""
        if own := self.stands_in_for:
            template = "A {puzzle} needs a dictionary in {other}, and the index is {own}"
            template += "[; build one with {command}, and give that <db> here]."
            values = {"puzzle": puzzle, "other": self.language.name, "own": own.name}
            raise InputError.of("no_dictionary", template, "language", command=self.language.ingest_command, **values)

    def of_list(self, name: str, field: str) -> "Lexicon":
        """Every word of one list, however rare. `field` is for the error, if there is no such list."""
        return self.but(lists=(list_named(name, self._reader.lists, field).name,), min_frequency=0, age=None)

    def unfiltered(self) -> "Lexicon":
        return self.but(everything=True)

    def kept(self, make: Callable[["Lexicon"], Value]) -> Value:
        """`make(self)`, made once and kept for later questions until the index changes."""
        if make not in self._kept:
            self._kept[make] = make(self)
        made: Value = self._kept[make]
        return made

    # The words on offer.

    def offers(self, word: str) -> bool:
        return bool(self.spellings([word])[word])

    def offered(self, words: Collection[str]) -> list[str]:
        """Those of `words` that are on offer. Most will not be, so this is not remembered."""
        return sorted({entry.letters for entry in self.entries(words)})

    def entries(self, words: Collection[str]) -> list[Entry]:
        """The offered spellings of `words`, in no order and not remembered."""
        return self._reader.entries(list(words), self.choice)

    def spellings(self, words: Collection[str], check: Check | None = None) -> dict[str, list[Entry]]:
        """A map that has each of `words` with its offered spellings, commonest first."""
        return _remembered(self._spellings, words, self._fetch_spellings, check)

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

    def near(self, word: str, add_remove: bool = False) -> list[Entry]:
        """The entries one move from a word that need not be in the index, commonest first."""
        # An unlisted word's masks may fit a single word each, and those are not stored.
        found = self.neighbours([word])[word] if self.offers(word) else set(self.offered(self.replacements(word)))
        if add_remove:
            found = found | self.resized([word])[word]
        spellings = self.spellings(found)
        return sorted((entry for other in found for entry in spellings[other]), key=commonest_first)

    def anagrams(self, letters: str) -> list[Entry]:
        return sorted(self._reader.anagrams(letters, self.choice), key=commonest_first)

    def within(self, letters: str, blanks: int, lengths: range, expired: Expired) -> Iterator[tuple[str, Entry]]:
        """Sorted key and entry of every word of these lengths that the letters and blanks can make."""
        if not blanks and lengths.start == len(letters) < lengths.stop:
            yield from ((sorted_key(letters), entry) for entry in self.anagrams(letters))
            return
        verdicts: dict[str, bool] = {}
        # The signature has already ruled out all but a third copy of a letter and letters that share a bit.
        for key, entry in self._reader.within(letters, blanks, lengths, self.choice, expired):
            if key not in verdicts:
                verdicts[key] = len(lacking(key, letters)) <= blanks
            if verdicts[key]:
                yield key, entry

    def matches(self, glob: str, expired: Expired = never) -> Iterator[Entry]:
        """The entries whose letters fit one of SQLite's GLOBs, in alphabetical order."""
        return self._reader.matches(glob, self.choice, expired)

    # What the index holds, on offer or not.

    @property
    def is_a_dictionary(self) -> bool:
        """As against a list that someone chose, whose words are the only ones wanted."""
        return not self.choice.lists and any(each.size >= _A_DICTIONARY for each in self._reader.lists)

    def is_empty(self) -> bool:
        return self._reader.is_empty()

    def why_no_ages(self) -> Message | None:
        """Why the word book is no guide to these words, if it is not."""
        if not book.exists(self.language.code):
            return Message("no_ages", "There is no word book for {language}.", language=self.language.name)
        if not self._reader.has_book_words(self.choice.lists):
            return Message("no_ages", "Too few of the list's words are in the word book.")
        return None

    def check_ages(self) -> None:
        """A stand-in has only the user's own words beside the book's, and an age then settles how they look."""
        if not self.stands_in_for and (cause := self.why_no_ages()):
            raise InputError.of(
                "no_ages", "No ages are known for these words. {cause}[ Drop <age>.]", "age", cause=cause
            )

    def stored(self, words: Collection[str]) -> list[Entry]:
        return self._reader.entries(list(words), self._everything)

    def stopwords(self, word: str) -> list[tuple[str, str]]:
        """Spelling and origin of each stopword with these letters."""
        return self._reader.stopwords(word)

    def source(self, entry: Entry) -> str | None:
        return self._reader.source(entry)

    def marked_by_the_user(self, action: str) -> set[str]:
        """The words whose mark as rude the user has added, or removed."""
        return {fold(word, self.language) for word in self._reader.edited(RUDE_WORDS, action)}

    def removed_by_the_user(self) -> set[str]:
        """Or made stopwords, whether or not the index has them."""
        spellings = [*self._reader.edited(WORDS, REMOVE), *(spelling for spelling, _ in self._reader.stopwords())]
        return {fold(word, self.language) for word in spellings}

    def has_marks(self) -> bool:
        """Whether anything is known of which words are rude. Every listed language has its marks."""
        return self.language.is_known or bool(self.marked_by_the_user(ADD))

    def check_marks(self) -> None:
        if not self.has_marks():
            template = "No word of this language is marked as rude, so <clean> would leave none out"
            template += "[; mark some with <wordindex rude add>]."
            raise InputError.of("no_marks", template, "clean")

    def lists_with(self, word: str, spelling: str | None = None) -> list[str]:
        return self._reader.lists_with(word, spelling)

    def definitions(self, word: str) -> list[tuple[str, str | None, str, str]]:
        """Spelling, part of speech, text and list of each definition that came with a list."""
        return self._reader.definitions(word)

    def definitions_among(self, words: Collection[str]) -> dict[str, list[str]]:
        """The texts alone, for those of `words` that have any."""
        found: dict[str, list[str]] = {}
        for word, text in self._reader.definitions_among(words):
            found.setdefault(word, []).append(text)
        return found

    def starting(self, prefix: str, most: int) -> list[str]:
        """The first few longer words that start with `prefix`."""
        return self._reader.starting(prefix, most)

    def branches(self, prefix: str) -> list[str]:
        """For each letter that can follow `prefix`, the first word that has it there."""
        return self._reader.branches(prefix)

    # Strings that may or may not be words.

    def replacements(self, word: str) -> set[str]:
        places = range(len(word))
        return {word[:place] + new + word[place + 1 :] for place in places for new in self.alphabet} - {word}

    def resizings(self, word: str) -> set[str]:
        longer = {word[:place] + new + word[place:] for place in range(len(word) + 1) for new in self.alphabet}
        return longer | {word[:place] + word[place + 1 :] for place in range(len(word))}

    def _fetch_spellings(self, words: list[str]) -> dict[str, list[Entry]]:
        found: dict[str, list[Entry]] = {word: [] for word in words}
        for entry in sorted(self.entries(words), key=commonest_first):
            found[entry.letters].append(entry)
        return found

    def _fetch_neighbours(self, words: list[str]) -> dict[str, set[str]]:
        masked = {word: masks(word) for word in words}
        buckets = self._reader.buckets(list({mask for own in masked.values() for mask in own}), self.choice)
        # Interned, a word is one object: sets then compare by identity, and the cache is a fraction of the size.
        return {
            word: {sys.intern(other) for mask in own for other in buckets[mask]} - {word}
            for word, own in masked.items()
        }

    def _fetch_resized(self, words: list[str]) -> dict[str, set[str]]:
        return {word: set(self.offered(self.resizings(word))) for word in words}


def _remembered(
    memory: dict[str, Value],
    words: Collection[str],
    fetch: Callable[[list[str]], dict[str, Value]],
    check: Check | None = None,
) -> dict[str, Value]:
    if len(memory) > _REMEMBERED:
        memory.clear()
    missing = list(filterfalse(memory.__contains__, words))  # A comprehension costs a warm ladder a twentieth more.
    if not missing:
        return memory
    for first in range(0, len(missing), _BATCH):
        if check:
            check()
        memory.update(fetch(missing[first : first + _BATCH]))
    return memory
