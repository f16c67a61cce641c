"""The newspaper Jumble: GHUDO and YADIS are dough and daisy, whose circled letters make `dog days`.

Each way of reading the clues gives one pool of circled letters, and an answer uses up exactly one pool. Answers are
found by the rarity of their words; the leading ones are ranked again by word pairs, and then by the caption.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, islice, product
from typing import NamedTuple

from wordindex import limits
from wordindex.errors import InputError, quoted
from wordindex.letters import fold, lower, sorted_key
from wordindex.lexicon.lexicon import Lexicon
from wordindex.puzzles.jumble import puns
from wordindex.puzzles.jumble.notation import UNKNOWN, Clue, Layout, Slot
from wordindex.ranking.costs import cost_in_phrase, rarity
from wordindex.ranking.pairs import pairs_for
from wordindex.search.budget import Budget, Result
from wordindex.search.phrases import Phrase, Phrases, Word, slot_symbol
from wordindex.store import model

SHORTLIST = 3_000
CAPTION_SHORTLIST = 60
_POOLS_SHOWN = 24
# A setter's clue words are familiar but seldom the commonest, so their rarity counts for less than the answer's.
_CLUE_WEIGHT = 0.7
# How much the word costs still count beside the language model's.
_WEIGHT_BESIDE_CAPTION = 0.6

Judge = Callable[[Sequence[str]], list[float]]  # The cost of each phrase as the end of the caption.


@dataclass(frozen=True)
class JumbleClue:
    scrambled: str
    words: list[str]
    circled: list[int]
    letters: list[str]  # The circled letters of each of `words`.
    reason: str | None  # Why it has no solution.


@dataclass(frozen=True)
class JumbleAnswer:
    words: list[str]  # What goes in the boxes.
    clue_words: list[str]  # For a clue with no solution, its circles among question marks.
    phrase: str  # With the pre-printed words in place.
    unlisted: list[str]  # Those of `words` that are not in the list.


@dataclass(frozen=True)
class JumbleResult(Result):
    clues: list[JumbleClue]
    letters: list[str]  # The circled letters of the solved clues, under the likeliest readings.
    answers: list[JumbleAnswer]


class Reading(NamedTuple):
    """One way to solve one clue, or several."""

    cost: int
    words: tuple[str, ...]


def solve(
    lexicon: Lexicon,
    budget: Budget[JumbleAnswer],
    clues: list[Clue],
    layout: Layout | None,
    judge: Judge | None,
) -> JumbleResult:
    solved, choices = zip(*(_unscramble(clue, lexicon) for clue in clues), strict=True)
    unsolved = " ".join(clue.reason for clue in solved if clue.reason)
    gathered = product(*(dict.fromkeys(clue.letters) for clue in solved if clue.letters))
    letters = [pool for parts in islice(gathered, _POOLS_SHOWN) if (pool := "".join(parts))]
    if layout is None:
        reason = None if any(clue.words for clue in solved) else unsolved
    else:
        readings = _readings(clues, choices)
        budget.take(_answers(lexicon, budget, readings, layout, judge))
        shown = list(readings) if unsolved else letters
        pools = " or ".join(shown[:3]) + (" and others" if len(shown) > 3 else "")
        advice = "check the circles and lengths, or put quotes round the length of a pun"
        reason = budget.reason(lambda: f"{unsolved} No answer fits the circled letters ({pools}); {advice}.".strip())
    return JumbleResult(
        list(solved),
        letters,
        budget.items,
        complete=budget.complete,
        timed_out=budget.timed_out,
        reason=reason,
    )


def _unscramble(clue: Clue, lexicon: Lexicon) -> tuple[JumbleClue, dict[str, Reading]]:
    """The clue's words, and the best reading for each set of circled letters that they give."""
    if clue.as_is:
        words = [(clue.letters, lower(clue.scrambled, lexicon.language), 0)]
    else:
        words = [(entry.letters, entry.spelling, rarity(entry)) for entry in lexicon.anagrams(clue.letters)]
    circled = ["".join(letters[place - 1] for place in clue.circled) for letters, _, _ in words]
    choices: dict[str, Reading] = {}
    for letters, (_, spelling, cost) in zip(circled, words, strict=True):
        choices.setdefault(sorted_key(letters), Reading(round(_CLUE_WEIGHT * cost), (spelling,)))
    reason = None if words else _why_unsolved(clue, lexicon)
    return JumbleClue(clue.scrambled, [word[1] for word in words], list(clue.circled), circled, reason), choices


def _why_unsolved(clue: Clue, lexicon: Lexicon) -> str:
    from wordindex.lexicon import absence as reasons

    lead = f"The clue {quoted(clue.scrambled)} has no solution"
    if hidden := lexicon.reader.anagrams(clue.letters):
        return f"{lead}: {reasons.why_hidden(min(hidden, key=lambda entry: entry.tier), lexicon)}"
    return f"{lead} in the list; check its letters, or type the word and give --as-is."


def _guesses(clue: Clue) -> dict[str, Reading]:
    """The circles of a clue with no solution may hold any of its letters."""
    _check_readings(math.comb(len(clue.letters), len(clue.circled)))
    guesses = {}
    for chosen in combinations(sorted(clue.letters), len(clue.circled)):
        placed = dict(zip(clue.circled, chosen, strict=True))
        word = "".join(placed.get(place + 1, UNKNOWN) for place in range(len(clue.letters)))
        guesses["".join(chosen)] = Reading(0, (word,))
    return guesses


def _readings(clues: list[Clue], choices: Sequence[dict[str, Reading]]) -> dict[str, Reading]:
    """Each pool of circled letters, with the likeliest reading of all the clues that gives it."""
    pools = {"": Reading(0, ())}
    for clue, own in zip(clues, choices, strict=True):
        own = own or _guesses(clue)
        _check_readings(len(pools) * len(own))
        merged: dict[str, Reading] = {}
        for pool, earlier in pools.items():
            for letters, reading in own.items():
                joined, key = (
                    Reading(earlier.cost + reading.cost, earlier.words + reading.words),
                    sorted_key(pool + letters),
                )
                merged[key] = min(joined, merged.get(key, joined))
        pools = merged
    return dict(sorted(pools.items(), key=lambda item: item[1]))


def _check_readings(count: int) -> None:
    if count > limits.READINGS:
        raise InputError(
            "too_large",
            f"The clues can be read in over {limits.READINGS:,} ways; solve some and give them with --as-is.",
            "clues",
        )


def _slot_words(lexicon: Lexicon, budget: Budget[JumbleAnswer], slots: list[Slot], pool: str) -> dict[str, list[Word]]:
    # Answers have names and contractions in them even when the clues do not. They cost more.
    wide = Lexicon(lexicon.reader, lexicon.shown._replace(tier=model.WITH_NAMES))
    lengths = [len(slot.pattern) for slot in slots]
    # The boxes show letters, so we're and were are one answer.
    by_length: dict[int, dict[str, Word]] = defaultdict(dict)
    for _, entry in wide.within(pool, 0, range(min(lengths), max(lengths) + 1), budget.expired):
        word, same = (
            Word("", entry.letters, entry.spelling, cost_in_phrase(entry)),
            by_length[len(entry.letters)],
        )
        same[entry.letters] = min(word, same.get(entry.letters, word), key=lambda word: (word.cost, word))
    # A slot typed out in full, with a word that the list lacks, is taken at its word.
    typed = {slot for slot in slots if UNKNOWN not in slot.pattern and not lexicon.reader.entries([slot.pattern])}
    made_up = puns.made_up_words(wide, pool, {len(slot.pattern) for slot in set(slots) - typed if slot.pun}, budget)
    words = defaultdict(list)
    for number, slot in enumerate(slots):
        fitting = list(by_length[len(slot.pattern)].values())
        if slot in typed:
            fitting = [Word("", slot.pattern, slot.pattern, 0, slot.pattern)]
        elif slot.pun:
            fitting = [*map(puns.in_quotes, fitting), *made_up[len(slot.pattern)]]
        symbol = slot_symbol(number)
        for word in fitting:
            if slot.fits(word.letters):
                words[sorted_key(word.letters) + symbol].append(word._replace(slot=symbol))
    return words


def _answers(
    lexicon: Lexicon,
    budget: Budget[JumbleAnswer],
    readings: dict[str, Reading],
    layout: Layout,
    judge: Judge | None,
) -> Iterator[JumbleAnswer]:
    slots = [slot for slot in layout if isinstance(slot, Slot)]
    symbols = "".join(map(slot_symbol, range(len(slots))))
    any_pool: Counter[str] = Counter()
    for pool in readings:
        any_pool |= Counter(pool)
    words = _slot_words(lexicon, budget, slots, "".join(any_pool.elements()))
    pools = [(pool + symbols, reading.cost) for pool, reading in readings.items()]
    batches = Phrases(words, lambda: pools, len(slots), budget.check).cheapest_first(SHORTLIST)

    def in_print(boxed: Sequence[str]) -> list[str]:
        filling = iter(boxed)
        return [next(filling) if isinstance(part, Slot) else part for part in layout]

    def answer(phrase: Phrase) -> JumbleAnswer:
        spellings = [word.spelling for word in phrase.words]
        unlisted = [word.spelling for word in phrase.words if word.resembles]
        clue_words = list(readings[phrase.pool.removesuffix(symbols)].words)
        return JumbleAnswer(spellings, clue_words, " ".join(in_print(spellings)), unlisted)

    def with_pairs(phrase: Phrase) -> Phrase:
        read_as = in_print([word.resembles or word.letters for word in phrase.words])
        bonus = pairs_for(lexicon.language).of_phrase([fold(word, lexicon.language) for word in read_as])
        return phrase._replace(cost=phrase.cost - bonus)

    leading = sorted(map(with_pairs, next(batches, [])))
    if judge and len(leading) > 1 and not budget.expired():
        judged = leading[:CAPTION_SHORTLIST]
        costs = judge([answer(phrase).phrase for phrase in judged])
        leading[:CAPTION_SHORTLIST] = sorted(
            phrase._replace(cost=round(cost + _WEIGHT_BESIDE_CAPTION * phrase.cost))
            for phrase, cost in zip(judged, costs, strict=True)
        )
    yield from map(answer, leading)
    for batch in batches:
        yield from map(answer, batch)
