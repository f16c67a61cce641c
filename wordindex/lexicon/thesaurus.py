"""Every sense of every bundled word, as arrays, so that thousands of words can be compared with a clue at once.

A term is the letters of a word or a phrase, and a reading is one sense of one term: `sets` has a reading for each sense
of the noun set and of the verb. Terms, senses and readings are numbered by their places in the arrays, and a row is a
word's place among the vectors. Import this only when meaning is asked for.
"""

import mmap
import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from itertools import compress
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordindex import data
from wordindex.lexicon.vectors import english_vectors, unit

Array = NDArray[Any]

TERM_LETTERS = 20  # A longer term is known by its start.
NO_TERM = 0  # The empty term, which stands for any that is unknown.
NO_SENSE = 0  # The one reading of a term that has no definition.
NO_READING = 0  # That of the empty term.
NO_ROW = 65_535
# A reading's register. To allow one is to allow those before it. Words of one sense may differ, as limp and gimp do.
PLAIN, OF_A_NAME, OFFENSIVE = 0, 1, 2
# What a reading is in a sentence: a part of speech and an ending.
FORMS = (
    *[("noun", ""), ("noun", "s"), ("verb", ""), ("verb", "s"), ("verb", "ed"), ("verb", "ing")],
    *[("adjective", ""), ("adjective", "er"), ("adjective", "est"), ("adverb", ""), ("other", "")],
)


class Lists(NamedTuple):
    """Many lists of numbers, end to end."""

    starts: Array  # One more than there are lists.
    items: Array

    @classmethod
    def of(cls, lists: Iterable[Iterable[int]], kind: type) -> "Lists":
        whole = [list(each) for each in lists]
        items: Array = np.array([item for each in whole for item in each], kind)
        return cls(_starts(np.array([len(each) for each in whole], np.int64)), items)

    def places(self, chosen: Array) -> "Lists":
        """Where the items of the chosen lists are."""
        sizes = self.starts[chosen + 1] - self.starts[chosen]
        starts = _starts(sizes)
        return Lists(starts, np.arange(starts[-1]) + np.repeat(self.starts[chosen] - starts[:-1], sizes))

    def only(self, chosen: Array) -> "Lists":
        starts, places = self.places(chosen)
        return Lists(starts, self.items[places])

    def at(self, number: int) -> Array:
        return self.items[self.starts[number] : self.starts[number + 1]]

    @property
    def sizes(self) -> Array:
        return np.diff(self.starts)


def _starts(sizes: Array) -> Array:
    return np.concatenate([[0], np.cumsum(sizes, dtype=np.int64)])


def _array(name: str) -> Array:
    return np.asarray(np.load(data.THESAURUS / f"{name}.npy", mmap_mode="r"))


def _lists(name: str) -> Lists:
    return Lists(_starts(_array(f"{name}-sizes")), _array(name))


def _mapped(name: str) -> mmap.mmap:
    with (data.THESAURUS / name).open("rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)


class Thesaurus:
    def __init__(self) -> None:
        # For each term.
        self.terms = _array("terms")  # In order.
        self.rows = _array("rows")  # Its own, or else its base's.
        self._to_base = _array("bases")
        self.readings = _lists("readings")  # The sense of each.
        self.mentions = _lists("mentions")  # The senses of names and of the lore that have it, or a form of it.
        # For each reading.
        self.forms = _array("forms")
        self.rarities = _array("rarities")  # Minus the natural logarithm of its share of the term's uses.
        self.registers = _array("registers")
        # For each sense.
        self.keywords = _lists("keywords")  # The rows of its words, of its definition and of its parent's words.
        self.lengths = _array("lengths")  # Of the weighted sum of its keywords' vectors.
        self.links = _lists("links")  # Parents, children, parts, wholes and like senses.
        self.sorts = _array("sorts")  # Its place among the lore's `SORTS`, from 1. It is 0 for any other.
        self.first_after_the_book = int(_array("first"))  # Those of the word book and of the idioms come first.
        # For each row.
        self.weights = _array("weights")  # How much the word tells, in hundredths. It is 0 for `the`.
        self.tokens = _array("tokens")
        self._phrases = _mapped("phrases.txt")

    def numbers(self, terms: Iterable[str]) -> Array:
        wanted = np.array([term.encode() for term in terms], self.terms.dtype)
        places = np.minimum(np.searchsorted(self.terms, wanted), len(self.terms) - 1)
        return np.where(self.terms[places] == wanted, places, NO_TERM)

    def bases(self, terms: Array) -> Array:
        """The term of which each is most often a form, or itself."""
        found: Array = terms + self._to_base[terms]
        return found

    def readings_allowed(self, terms: Array, registers: Array | int) -> Lists:
        """Each term's readings up to its register. One that is left with none is like a term without a definition."""
        starts, places = every = self.readings.places(terms)
        allowed = self.registers[places] <= np.repeat(np.broadcast_to(registers, len(terms)), every.sizes)
        sizes = np.diff(_starts(allowed)[starts])
        kept = np.where(allowed, places, NO_READING)
        allowed[starts[:-1][sizes == 0]] = True
        return Lists(_starts(np.maximum(sizes, 1)), kept[allowed])

    def registers_of(self, terms: Array) -> Array:
        """Of each term's mildest reading."""
        starts, places = self.readings.places(terms)
        return np.minimum.reduceat(self.registers[places], starts[:-1])

    def direction(self, rows: Array) -> Array:
        """The vector of a text, given its words' rows."""
        known = rows[rows != NO_ROW]
        return unit(self.weights[known].astype(np.float32) @ english_vectors().at(known))

    def definition(self, sense: int) -> str:
        """Empty if the sense is offensive for all of its words."""
        return self._definitions.at(sense).tobytes().decode().strip()

    def phrases_with(self, word: str, register: int) -> Iterator[list[str]]:
        """The words of each set phrase, name or idiom that has this one, and a reading up to this register."""
        text = self._phrases
        places = [found.start() for found in re.finditer(re.escape(f" {word} ".encode()), text)]
        phrases = [text[text.rfind(b"\n", 0, at) + 1 : text.find(b"\n", at)].decode().split() for at in places]
        terms = self.numbers("".join(words).replace("'", "") for words in phrases)
        return compress(phrases, self.registers_of(terms) <= register)

    @cached_property
    def _definitions(self) -> Lists:
        return _lists("definitions")


english_thesaurus = cache(Thesaurus)
