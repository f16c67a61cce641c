"""What speaks for each answer to an English clue. `fit.py` weighs it.

For "Thin biscuits", wafers has a vector near the clue's, a sense whose definition shares thin, and a reading as a
plural noun, which the clue's own asks for. Some evidence is about the term, and the rest about each of its readings.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordindex.data.lore import SORTS
from wordindex.lexicon.thesaurus import (
    NO_ROW,
    NO_SENSE,
    NO_TERM,
    OF_A_NAME,
    OFFENSIVE,
    PLAIN,
    Array,
    Lists,
    english_thesaurus,
)
from wordindex.lexicon.vectors import english_vectors, unit
from wordindex.ranking.clue import neighbours
from wordindex.ranking.clue.agreement import agreement
from wordindex.ranking.clue.wording import BLANK, FUNCTION_WORDS, head_of, signs_in, words_in
from wordindex.store.model import LORE, RUDE, Entry

_MOST_WORDS = 12  # Of a clue. Each costs a pass over every keyword.
_LEAST_LIKE = 0.25  # A cosine below this is chance.
_MENTIONS_OF_NO_USE = 2_000
_SENSE_FOR_VECTOR = 0.7  # A phrase or a rare word has no vector, so its best sense stands in, at this share.


class ClueEvidence(NamedTuple):
    of_terms: dict[str, Array]
    of_readings: dict[str, Array]
    readings: Lists  # The sense of each, for each term.
    registers: Array  # For each reading.
    misread: Array  # For each term, whether the clue is nearer to a barred sense than to any that counts.


class CrosswordClue:
    def __init__(self, text: str, *, clean: bool = False) -> None:
        thesaurus = english_thesaurus()
        self.words = words = words_in(text)
        self.signs = signs_in(text)
        self.register = OF_A_NAME if clean else OFFENSIVE  # The last whose readings count.
        told = [word for word in words if word != BLANK and word not in FUNCTION_WORDS] or words
        told = list(dict.fromkeys(word.removesuffix("'s").replace("'", "") for word in told))[:_MOST_WORDS]
        self.terms = thesaurus.numbers(told)
        self.bases = thesaurus.bases(self.terms)
        has_vector = thesaurus.rows[self.terms] != NO_ROW
        self.rows = thesaurus.rows[self.terms][has_vector]
        base_rows = thesaurus.rows[self.bases][has_vector]
        self.base_rows = np.where(base_rows == NO_ROW, self.rows, base_rows)
        weights = np.maximum(thesaurus.weights[self.rows], 5).astype(np.float32)
        self.shares = weights / max(weights.sum(), 1)

    @property
    def is_understood(self) -> bool:
        return bool((self.terms != NO_TERM).any()) or (
            BLANK in self.words and bool(neighbours.fillers(self.words, self.register))
        )


def evidence_for(clue: CrosswordClue, entries: Sequence[Entry]) -> ClueEvidence:
    """A rude entry has only its plain senses to speak for it."""
    thesaurus, vectors = english_thesaurus(), english_vectors()
    letters, is_rude = [entry.letters for entry in entries], np.array([entry.rude == RUDE for entry in entries])
    terms, allowed = thesaurus.numbers(letters), np.where(is_rude, PLAIN, clue.register)
    own = unit(vectors.at(clue.rows) + vectors.at(clue.base_rows))
    # Each row's likeness to each word of the clue, and to the whole of it.
    likeness = vectors.cosines(np.vstack([own, unit(clue.shares @ own)]))
    places = thesaurus.readings_allowed(terms, allowed)
    readings = Lists(places.starts, thesaurus.readings.items[places.items])
    senses, sense_of_reading = np.unique(readings.items, return_inverse=True)
    of_readings = {name: values[sense_of_reading] for name, values in _of_senses(clue, senses, likeness).items()}
    of_readings |= agreement(clue.words, thesaurus.forms[places.items])
    of_readings["rare sense"] = thesaurus.rarities[places.items]
    best = np.maximum.reduceat(of_readings["sense like the clue"], readings.starts[:-1])
    # A word's vector and its neighbours mix all of its uses, so a barred sense would speak through them.
    is_barred = is_rude | (thesaurus.registers_of(terms) > allowed)
    misread = _nearest_barred(terms, allowed, likeness) > np.maximum(best, _LEAST_LIKE)
    of_terms = _of_terms(clue, terms, is_barred, misread, likeness, _SENSE_FOR_VECTOR * best)
    beside = neighbours.evidence(clue.words, terms, letters, clue.register)
    of_terms |= {name: values * ~is_barred for name, values in beside.items()}
    of_terms["plain letters"] = _plain_letters(letters)
    of_terms["only in the lore"] = np.array([entry.kind == LORE for entry in entries])
    return ClueEvidence(of_terms, of_readings, readings, thesaurus.registers[places.items], misread)


def _nearest_barred(terms: Array, allowed: Array, likeness: Array) -> Array:
    """For each term, the best cosine with the clue among the senses that are not allowed it, or 0."""
    thesaurus, nearest = english_thesaurus(), np.zeros(len(terms))
    places = thesaurus.readings.places(terms)
    owners = np.repeat(np.arange(len(terms)), places.sizes)
    barred = thesaurus.registers[places.items] > allowed[owners]
    senses = thesaurus.readings.items[places.items[barred]]
    np.maximum.at(nearest, owners[barred], _cosines(senses, thesaurus.keywords.only(senses), likeness))
    return nearest


def _cosines(senses: Array, keywords: Lists, likeness: Array) -> Array:
    thesaurus = english_thesaurus()
    weighted = likeness[-1] * thesaurus.weights / 10
    cosines: Array = np.add.reduceat(weighted[keywords.items], keywords.starts[:-1]) / thesaurus.lengths[senses]
    return cosines


def _of_terms(
    clue: CrosswordClue, terms: Array, is_barred: Array, misread: Array, likeness: Array, by_sense: Array
) -> dict[str, Array]:
    thesaurus = english_thesaurus()
    rows, bases = thesaurus.rows[terms], thesaurus.bases(terms)
    base_rows = np.where(thesaurus.rows[bases] == NO_ROW, rows, thesaurus.rows[bases])
    has_vector = (rows != NO_ROW) & ~is_barred
    like = np.where(has_vector, (likeness[:, rows * has_vector] + likeness[:, base_rows * has_vector]) / 2, by_sense)
    like = np.where(misread, np.minimum(like, by_sense), like)  # It is no nearer than its senses bear out.
    return {
        "like the clue": like[-1],
        "like one word": like[:-1].max(axis=0, initial=0),
        "like each word": clue.shares @ np.sqrt(np.maximum(like[:-1], 0)),
        "in the clue": np.isin(bases, clue.bases) & (terms != NO_TERM),
    }


def _of_senses(clue: CrosswordClue, senses: Array, likeness: Array) -> dict[str, Array]:
    thesaurus = english_thesaurus()
    keywords = thesaurus.keywords.only(senses)
    firsts = keywords.starts[:-1]
    cosine = _cosines(senses, keywords, likeness)
    covered = np.zeros(len(senses), np.float32)
    for like, share in zip(likeness, clue.shares, strict=False):
        covered += share * np.maximum(np.maximum.reduceat(like[keywords.items], firsts), _LEAST_LIKE)
    is_written = (senses < thesaurus.first_after_the_book) & (senses != NO_SENSE)
    whole = thesaurus.numbers(["".join(head_of(clue.words))])
    named = thesaurus.readings.items[
        thesaurus.readings_allowed(np.concatenate([clue.terms, whole]), clue.register).items
    ]
    return {
        "sense like the clue": cosine,
        "everyday sense": is_written,
        "everyday sense like the clue": cosine * is_written,
        "sense covers the clue": covered,
        "linked to a word": np.isin(senses, thesaurus.links.only(named).items),
        **_of_the_lore(clue, senses, covered),
    }


def _of_the_lore(clue: CrosswordClue, senses: Array, covered: Array) -> dict[str, Array]:
    """A clue shows what sort of answer it wants: "Abbr." an abbreviation, and quotation marks something said."""
    thesaurus = english_thesaurus()
    sorts, signs = thesaurus.sorts[senses], clue.signs

    def is_among(*wanted: str) -> Array:
        return np.isin(sorts, [SORTS.index(each) + 1 for each in wanted])

    # A word tells as much as it is rare among the senses.
    mentions = thesaurus.mentions.only(clue.bases)
    rarities = np.log(_MENTIONS_OF_NO_USE / np.clip(mentions.sizes, 3, _MENTIONS_OF_NO_USE)) + 1
    shared = np.bincount(mentions.items, np.repeat(rarities, mentions.sizes), len(thesaurus.sorts))[senses]
    is_a_name = is_among("people", "places", "brands", "titles")
    return {
        "names rare words": np.minimum(shared, 16) / 8,
        "lore covers the clue": covered * (sorts > 0),
        "a name": is_a_name,
        "a name, by a capital": is_a_name * signs.has_a_name,
        "said, by quotes": is_among("spoken") * signs.is_said,
        "short": is_among("abbreviations", "affixes"),
        "short, by a sign": is_among("abbreviations") * signs.is_short + is_among("affixes") * signs.is_an_affix,
    }


def _plain_letters(letters: list[str]) -> Array:
    """The share of vowels and of the commonest consonants. Words that have many cross easily, so setters like them."""
    sizes = np.fromiter(map(len, letters), np.int64)
    text = np.frombuffer("".join(letters).encode("ascii", "replace"), np.uint8)
    is_plain = np.zeros(256, np.float32)
    is_plain[list(b"ae")], is_plain[list(b"iorstnl")] = 1, 0.6
    shares: Array = np.add.reduceat(is_plain[text], np.cumsum(sizes) - sizes) / sizes
    return shares
