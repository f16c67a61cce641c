"""The ways to solve the clues. Each gives one pool of circled letters, and an answer uses up exactly one pool."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from wordindex.core import limits
from wordindex.core.clock import Check
from wordindex.core.errors import InputError
from wordindex.core.letters import lower, sorted_key
from wordindex.core.messages import Message
from wordindex.lexicon.absence import why_all_hidden
from wordindex.lexicon.lexicon import Lexicon
from wordindex.puzzles.jumble.rules import CircledClue, circled_letters
from wordindex.ranking.costs import rarity
from wordindex.solving.slots import OPEN_BOX

# A setter's clue words are familiar but seldom the commonest, so none gains by being commoner than Zipf 3.3.
_LEAST_CLUE_COST = 570


@dataclass(frozen=True)
class JumbleClue:
    scrambled: str
    words: list[str]
    circled: list[int]
    letters: list[str]  # The circled letters of each of `words`.
    reason: str | None  # Why it has no solution.


class Reading(NamedTuple):
    """One way to solve one clue, or several."""

    cost: int
    words: tuple[str, ...]


ReadingsByPool = dict[str, Reading]  # Sorted circled letters, with the likeliest reading that gives them.


def unscramble(clue: CircledClue, lexicon: Lexicon) -> tuple[JumbleClue, ReadingsByPool]:
    if clue.as_is:
        words = [(clue.letters, lower(clue.scrambled, lexicon.language), 0)]
    else:
        words = [(entry.letters, entry.spelling, rarity(entry)) for entry in lexicon.anagrams(clue.letters)]
    circled = [circled_letters(letters, clue.circled) for letters, _, _ in words]
    pools: ReadingsByPool = {}
    for letters, (_, spelling, cost) in zip(circled, words, strict=True):
        pools.setdefault(sorted_key(letters), Reading(max(cost, _LEAST_CLUE_COST), (spelling,)))
    spellings = [spelling for _, spelling, _ in words]
    reason = None if words else _why_unsolved(clue, lexicon)
    return JumbleClue(clue.scrambled, spellings, list(clue.circled), circled, reason), pools


def pooled(clues: Sequence[CircledClue], pools_by_clue: Sequence[ReadingsByPool], check: Check) -> ReadingsByPool:
    """The pools of all the clues together, likeliest first."""
    pools = {"": Reading(0, ())}
    for clue, own in zip(clues, pools_by_clue, strict=True):
        own = own or _guesses(clue)
        _check_count(len(pools) * len(own))
        merged: ReadingsByPool = {}
        for pool, earlier in pools.items():
            check()
            for letters, reading in own.items():
                key = sorted_key(pool + letters)
                joined = Reading(earlier.cost + reading.cost, earlier.words + reading.words)
                merged[key] = min(joined, merged.get(key, joined))
        pools = merged
    return dict(sorted(pools.items(), key=lambda item: item[1]))


def _guesses(clue: CircledClue) -> ReadingsByPool:
    """The circles of a clue with no solution may hold any of its letters."""
    _check_count(math.comb(len(clue.letters), len(clue.circled)))
    guesses = {}
    for chosen in combinations(sorted(clue.letters), len(clue.circled)):
        placed = dict(zip(clue.circled, chosen, strict=True))
        word = "".join(placed.get(place + 1, OPEN_BOX) for place in range(len(clue.letters)))
        guesses["".join(chosen)] = Reading(0, (word,))
    return guesses


def _check_count(readings: int) -> None:
    if readings > limits.READINGS:
        template = "The clues can be read in over {limit:,} ways; solve some[ and mark them with <as_is>]."
        raise InputError.of("too_large", template, "clues", limit=limits.READINGS)


def _why_unsolved(clue: CircledClue, lexicon: Lexicon) -> Message:
    lead = "The clue {clue:quoted} has no solution"
    if hidden := lexicon.unfiltered().anagrams(clue.letters):
        return Message("unsolved_clue", lead + ": {cause}", clue=clue.scrambled, cause=why_all_hidden(hidden, lexicon))
    template = lead + " in the list; check its letters[, or type the word and mark it with <as_is>]."
    return Message("unsolved_clue", template, clue=clue.scrambled)


def letters_of_any(pools: Iterable[str]) -> str:
    """Each letter as often as the pool that has most of it."""
    most: Counter[str] = Counter()
    for pool in pools:
        most |= Counter(pool)
    return "".join(most.elements())
