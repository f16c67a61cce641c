"""Made-up words for a Jumble's quotes. Each is a real word with part of it spelled as another that sounds the same.

`purrfect` is perfect with purr for per. Over several slots, as in `hill-arious`, the word put in fills one of them.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from wordindex.core.clock import Clock
from wordindex.core.languages import ENGLISH
from wordindex.core.letters import lacking
from wordindex.lexicon.lexicon import Lexicon
from wordindex.ranking.costs import rarity
from wordindex.ranking.phrasing import tokens_for
from wordindex.ranking.sequences import UNKNOWN_TOKEN
from wordindex.ranking.sounds import distance_to_a_part, english_sounds, skeleton, spelled_skeleton
from wordindex.solving.slots import OPEN_BOX, Slot
from wordindex.store.marks import marks_of

_FAMILIAR = 2.3  # The Zipf value of the rarest word that a reader would recognise in a pun.
_FOREIGN_LETTERS = 2  # How many of its letters the word that is bent may lose.
_SHORTEST_INSERT, _LONGEST_INSERT = 3, 8
_UNHEARD = 150  # The charge for a change whose sound is not known.
_LONGER_OR_SHORTER = 2
_MOST_MADE_UP = 10_000  # A rich pool makes more, but only by bending words that are rarer than those tried already.

Span = tuple[int, int]


class _Insert(NamedTuple):
    letters: str
    cost: int


Inserts = dict[tuple[str, int], list[_Insert]]


class MadeUp(NamedTuple):
    cost: int
    letters: str
    bent: str  # The word that it sounds like.
    insert: str  # The word that was put into it.


def made_up_words(lexicon: Lexicon, pool: str, slots: Sequence[Slot], clock: Clock) -> list[MadeUp]:
    """Strings from the pool that fill these slots together, each as the pun that it is likeliest to be."""
    known = lexicon.but(clean=True, min_frequency=max(lexicon.choice.min_frequency, _FAMILIAR))
    cuts = [0, *accumulate(len(slot.pattern) for slot in slots)]
    size, whole = cuts[-1], Slot("".join(slot.pattern for slot in slots))
    places = [
        span for span in (pairwise(cuts) if len(slots) > 1 else _spans(size)) if span[1] - span[0] >= _SHORTEST_INSERT
    ]
    respeller = _Respeller(pool, size, places, _inserts(known, pool, size, clock))
    made: dict[str, MadeUp] = {}
    lengths = range(max(size - _LONGER_OR_SHORTER - size // 10, 4), size + _LONGER_OR_SHORTER + 1)
    entries = [entry for _, entry in known.within(pool, _FOREIGN_LETTERS, lengths, clock.expired)]
    is_open = not whole.pattern.strip(OPEN_BOX)
    for entry in sorted(entries, key=rarity):
        clock.check()
        if len(made) > _MOST_MADE_UP:
            break
        own_cost = rarity(entry)
        for letters, insert in respeller.respellings(entry.letters):
            cost = own_cost + insert.cost
            if (letters not in made or cost < made[letters].cost) and (is_open or whole.fits(letters)):
                made[letters] = MadeUp(cost, letters, entry.letters, insert.letters)
    return list(made.values())


def those_that_are_new(lexicon: Lexicon, puns: Collection[tuple[str, ...]]) -> set[tuple[str, ...]]:
    """Each is given as its pieces. A listed word is offered as itself, and a hidden one must not return this way."""
    stored = {entry.letters for entry in lexicon.stored({piece for pieces in puns for piece in pieces})}
    offered = set(lexicon.offered(stored))
    withheld, rudeness = stored - offered, marks_of(ENGLISH).rudeness
    return {
        pieces
        for pieces in puns
        if not offered.issuperset(pieces) and withheld.isdisjoint(pieces) and not rudeness(" ".join(pieces))
    }


def change_of_sound(pun: MadeUp) -> int:
    """How far the word put in is from the part of the other that it is nearest to. English only."""
    insert, bent = tokens_for(pun.insert)[0], tokens_for(pun.bent)[0]
    if UNKNOWN_TOKEN in (insert, bent):
        return _UNHEARD
    sounds = english_sounds()
    return min(distance_to_a_part(said, meant) for said in sounds.of(insert) for meant in sounds.of(bent))


def _spans(size: int) -> Iterator[Span]:
    """Where in one slot the word put in may stand. It leaves something of the other, and touches an end."""
    for length in range(_SHORTEST_INSERT, min(size - 2, _LONGEST_INSERT) + 1):
        yield from ((0, length), (size - length, size))


def _inserts(known: Lexicon, pool: str, size: int, clock: Clock) -> Inserts:
    """The words that the pool can make, by length and by the skeleton of what they may stand in for."""
    inserts = defaultdict(list)
    for _, entry in known.within(pool, 0, range(_SHORTEST_INSERT, min(size, _LONGEST_INSERT + 1)), clock.expired):
        token = tokens_for(entry.letters)[0] if known.language.code == "en" else UNKNOWN_TOKEN
        heard = [] if token == UNKNOWN_TOKEN else [skeleton(sounds) for sounds in english_sounds().of(token)]
        shapes = {spelled_skeleton(entry.letters), *heard}
        # Its last consonant may be an extra, as in `ant-chovies`.
        for shape in sorted(shapes | {shape[:-1] for shape in shapes}):
            if shape and entry.kind == "word":
                inserts[shape, len(entry.letters)].append(_Insert(entry.letters, rarity(entry) // 2))
    return inserts


class _Respeller:
    """Thousands of words start or end alike, so what fits between a head and a tail is worked out once."""

    def __init__(self, pool: str, size: int, places: list[Span], inserts: Inserts) -> None:
        self._pool, self._size, self._places, self._inserts = pool, size, places, inserts
        self._letters_left = cache(self._left_beside)
        self._fitting = cache(self._inserts_from)

    def respellings(self, word: str) -> Iterator[tuple[str, _Insert]]:
        opening, closing = len(word) - len(word.lstrip(self._pool)), len(word.rstrip(self._pool))
        for start, end in self._places:
            resumes = len(word) - (self._size - end)
            # What is kept must come from the pool, which one test of its letters rules out for most words.
            if resumes - start < 2 or start > opening or resumes < closing:
                continue
            head, tail, shape = word[:start], word[resumes:], spelled_skeleton(word[start:resumes])
            if (shape, end - start) in self._inserts and (left := self._letters_left(head + tail)) is not None:
                for insert in self._fitting(shape, end - start, left):
                    yield head + insert.letters + tail, insert

    def _left_beside(self, kept: str) -> str | None:
        return None if lacking(kept, self._pool) else lacking(self._pool, kept)

    def _inserts_from(self, shape: str, length: int, left: str) -> list[_Insert]:
        has_each = set(left).issuperset  # Far quicker than `lacking`, and it rules out most.
        listed = self._inserts[shape, length]
        return [each for each in listed if has_each(each.letters) and not lacking(each.letters, left)]
