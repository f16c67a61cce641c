"""Words for a Jumble's quoted slot. Most are real; the others are made up to resemble one.

A made-up word is a real one slightly bent (purrfect), a blend (spooktacular) or one end of a longer word.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Set

from wordindex.letters import lacking
from wordindex.lexicon.lexicon import Lexicon, commonest_first
from wordindex.ranking.costs import cost_in_phrase
from wordindex.search.budget import Clock
from wordindex.search.phrases import Word
from wordindex.store.model import Entry

# Nobody puns on `the`, so in quotes a word gains nothing by being commoner than this.
_LEAST_COST = cost_in_phrase(Entry("", "", "", 4.0, 0))
_CHANGES = (400, 600)  # The charge for one change, and for two.
_ODD_TRIPLE = 150  # For each run of three letters that no common word has.
_FRAGMENT = 250
_REVEALED_LETTER = 40  # Off the cost, for each letter of a word that the pun brings out.
_FAMILIAR = 2.0  # The Zipf value of the rarest word worth bending.
_EVERYDAY = 2.5  # And of the rarest worth bringing out.
_COMMON = 3.3  # And of the rarest whose spelling counts as usual.
_LONG = 7  # From this length a word is still recognised after two changes.
# How many words are bent by one change and by two, commonest first, and how many results are kept.
_SOURCES = (1_500, 150)
_KEPT = 5_000

Pun = tuple[str, Entry, int]  # Its letters, the word that it resembles and the charge for the difference.


def in_quotes(word: Word) -> Word:
    return word._replace(cost=max(word.cost, _LEAST_COST))


def made_up_words(lexicon: Lexicon, pool: str, lengths: Set[int], clock: Clock) -> dict[int, list[Word]]:
    """For each length, strings of that many letters from the pool, each as the word that it resembles most."""
    if not lengths:
        return {}
    known = lexicon.but(min_frequency=max(lexicon.choice.min_frequency, _FAMILIAR))
    common = known.but(min_frequency=_COMMON).matches("*", clock.expired)
    usual = _triples(" ".join(entry.letters for entry in common))
    return {length: _of_length(known, pool, length, usual, clock) for length in lengths}


def _of_length(known: Lexicon, pool: str, length: int, usual: set[str], clock: Clock) -> list[Word]:
    shorter = known.within(pool, 0, range(3, length), clock.expired)
    parts = {entry.letters for _, entry in shorter if entry.frequency >= _EVERYDAY}
    made: dict[str, tuple[int, str, str]] = {}
    for kind in (_bent, _blends, _fragments):
        for letters, entry, charge in kind(known, pool, length, parts, clock):
            choice = max(cost_in_phrase(entry), _LEAST_COST) + charge, letters, entry.letters
            made[letters] = min(choice, made.get(letters, choice))
    kept = heapq.nsmallest(_KEPT, made.values())
    # A listed word is offered as itself, and a hidden one must not return this way.
    listed = {entry.letters for entry in known.stored([letters for _, letters, _ in kept])}

    def oddness(letters: str, real: str) -> int:
        # One odd run is forgiven: it is the seam of the pun.
        return _ODD_TRIPLE * max(len(_triples(letters) - usual - _triples(real)) - 1, 0)

    return [
        Word("", letters, letters, cost + oddness(letters, real), real)
        for cost, letters, real in kept
        if letters not in listed
    ]


def _triples(letters: str) -> set[str]:
    marked = f" {letters} "
    return {marked[place : place + 3] for place in range(len(letters))}


def _bent(known: Lexicon, pool: str, length: int, parts: set[str], clock: Clock) -> Iterator[Pun]:
    for changes, most in enumerate(_SOURCES if length >= _LONG else _SOURCES[:1], 1):
        near = known.within(pool, changes, range(max(length - changes, 3), length + changes + 1), clock.expired)
        sources = (entry for _, entry in near if max(_changes_needed(entry.letters, pool, length), 1) == changes)
        for entry in heapq.nsmallest(most, sources, key=commonest_first):
            clock.check()
            for letters in _respellings(entry.letters, pool, length):
                ends = (end for size in range(3, length) for end in (letters[:size], letters[-size:]))
                revealed = max((len(end) for end in ends if end in parts and end not in entry.letters), default=0)
                yield letters, entry, _CHANGES[changes - 1] - _REVEALED_LETTER * min(revealed, 6)


def _changes_needed(word: str, pool: str, length: int) -> int:
    foreign = len(lacking(word, pool))
    return foreign + length - len(word) if len(word) <= length else max(foreign, len(word) - length)


def _respellings(word: str, pool: str, length: int) -> Iterator[str]:
    """The word made to fit the pool and the length in the fewest changes, and in at least one."""
    foreign, needed = lacking(word, pool), _changes_needed(word, pool, length)
    spare = set(lacking(pool, word))
    places = [place for place, letter in enumerate(word) if not foreign or letter == foreign[0]]
    bent: set[str] = set()
    if len(word) > length:
        bent |= {word[:place] + word[place + 1 :] for place in places}
    if len(word) == length or foreign:
        bent |= {word[:place] + letter + word[place + 1 :] for place in places for letter in spare}
    elif len(word) < length:
        bent |= {word[:place] + letter + word[place:] for place in range(len(word) + 1) for letter in spare}
    for letters in bent:
        if needed <= 1 and len(letters) == length:
            yield letters
        elif _changes_needed(letters, pool, length) < needed:
            yield from _respellings(letters, pool, length)


def _blends(known: Lexicon, pool: str, length: int, parts: set[str], clock: Clock) -> Iterator[Pun]:
    """A word whose start is swapped for another word that starts alike."""
    if length < _LONG:
        return
    by_start = defaultdict(list)
    for part in parts:
        if len(part) <= length // 2:
            by_start[part[:2]].append(part)
    for entry in known.matches(f"??*{_run(pool, length - length // 2)}", clock.expired):
        if abs(len(entry.letters) - length) <= 1:
            for part in by_start[entry.letters[:2]]:
                if not lacking(letters := part + entry.letters[len(part) - length :], pool):
                    yield letters, entry, _CHANGES[1] - _REVEALED_LETTER * min(len(part), 6)


def _fragments(known: Lexicon, pool: str, length: int, _: set[str], clock: Clock) -> Iterator[Pun]:
    if length < 3:
        return
    run = _run(pool, length)
    for glob, end in ((f"{run}??*", slice(length)), (f"*??{run}", slice(-length, None))):
        for entry in known.matches(glob, clock.expired):
            if not lacking(entry.letters[end], pool):
                yield entry.letters[end], entry, _FRAGMENT


def _run(pool: str, length: int) -> str:
    """A GLOB for `length` letters from the pool."""
    return f"[{''.join(sorted(set(pool)))}]" * length
