"""Which words a Wordle's answer is likely to be, and which guess tells them apart best.

A guess deals the answers into piles, one for each row of colours that it could get. A good guess leaves small piles,
and may itself be the answer. No list of past answers is used.
"""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from wordindex.core.clock import Clock
from wordindex.lexicon.inflected import regular_forms
from wordindex.lexicon.lexicon import Lexicon, commonest_first
from wordindex.puzzles.pattern.guesses import NextGuess
from wordindex.store.model import DECENT, RUDE, WORD, Entry

_SUGGESTIONS = 5
_MOST_ANSWERS, _MOST_PAIRS = 400, 400_000  # The likeliest answers stand for the rest, and guesses are the commonest.
_EVEN_CHANCE, _STEEPNESS = 2.3, 2.5  # A word of this Zipf value is as likely as not to be one that a setter would use.
_IN_THE_BOOK, _OUTSIDE_IT, _IF_A_FORM, _IF_UNFIT = 0.8, 0.6, 0.01, 0.05
_WORTH_A_GUESS = 0.2  # Against the likeliest answer's chance. Any other guess is a word that people know.
_KNOWN_GUESS, _EVERYDAY = 2.5, 4.0  # In Zipf. The book lacks some everyday words, such as death, for being grim.
_GUESSES_A_BIT = 0.25  # After the next one. A guess tells about four bits.
_LONGEST = 30  # Letters. A row of colours must fit in 64 bits.


def likeliest_first(lexicon: Lexicon, entries: Sequence[Entry]) -> dict[Entry, float]:
    """Each with its chance of being the answer, but for a constant. Plurals and past tenses follow the other words."""
    forms = regular_forms(lexicon, entries)

    def chance(entry: Entry) -> float:
        known = 1 / (1 + math.exp(_STEEPNESS * (_EVEN_CHANCE - entry.frequency)))
        is_everyday = entry.age or entry.own or entry.frequency >= _EVERYDAY
        known = max(known, _IN_THE_BOOK) if is_everyday else known * _OUTSIDE_IT
        return known * (_IF_A_FORM if entry.letters in forms else 1) * (1 if entry.suits_a_daily_game else _IF_UNFIT)

    def rank(entry: Entry) -> tuple[object, ...]:
        return entry.rude == RUDE, entry.letters in forms, chance(entry) < _IN_THE_BOOK, commonest_first(entry)

    return {entry: chance(entry) for entry in sorted(entries, key=rank)}


def next_guesses(lexicon: Lexicon, chances: dict[Entry, float], clock: Clock) -> list[NextGuess]:
    """With one or two answers left, they are the guesses. A rude word is never one."""
    by_letters = {entry.letters: entry for entry in reversed(chances)}
    answers = sorted(
        (entry for entry in chances if by_letters[entry.letters] is entry), key=lambda each: -chances[each]
    )
    if not answers or len(answers[0].letters) > _LONGEST:
        return []
    if len(answers) <= 2:
        answers = [entry for entry in chances if entry in answers]
    all_answers, answers = len(answers), answers[:_MOST_ANSWERS]
    least = _WORTH_A_GUESS * chances[answers[0]] if len(answers) > 2 else 0
    guesses = [entry for entry in answers if entry.rude != RUDE and chances[entry] >= least]
    if len(answers) > 2:
        guesses += [
            entry for entry in _known_words(lexicon, len(answers[0].letters), clock) if entry.letters not in by_letters
        ]
    if not (guesses := guesses[: _MOST_PAIRS // len(answers)]):
        return []
    weights = np.array([chances[entry] for entry in answers])
    further, left = _outlook(_colours(guesses, answers), weights / weights.sum(), 3 ** len(answers[0].letters) - 1)
    further += [0.03 * (not entry.age) for entry in guesses]  # Of two alike, the one that people know.
    best = np.argsort(further.round(6), kind="stable") if len(answers) > 2 else range(len(guesses))
    suggested = {guesses[at].letters: at for at in reversed(best[: 2 * _SUGGESTIONS])}
    places = [at for at in best[: 2 * _SUGGESTIONS] if at in suggested.values()][:_SUGGESTIONS]
    return [NextGuess(guesses[at].spelling, round(float(left[at]) * all_answers / len(answers), 1)) for at in places]


def _known_words(lexicon: Lexicon, length: int, clock: Clock) -> list[Entry]:
    """The commonest first. Plurals make poor guesses, and take a third of the time."""
    floor = max(_KNOWN_GUESS if lexicon.language.is_known else 0, lexicon.choice.min_frequency)
    found = lexicon.but(min_frequency=floor, names=False).matches("?" * length, clock.expired)
    known = [entry for entry in found if entry.rude == DECENT and entry.kind == WORD]
    forms = regular_forms(lexicon, known)
    return sorted((entry for entry in known if entry.letters not in forms), key=commonest_first)


def _colours(guesses: Sequence[Entry], answers: Sequence[Entry]) -> NDArray[np.int64]:
    """For each guess and answer, the row as a number in threes: 0 for grey, 1 for yellow and 2 for green."""
    guessed, hidden = (np.array([list(map(ord, each.letters)) for each in words]).T for words in (guesses, answers))
    places = range(len(guessed))
    missed = [guessed[at][:, None] != hidden[at] for at in places]
    rows = np.zeros(missed[0].shape, np.min_scalar_type(3 ** len(places)))
    for at in places:
        letter = guessed[at][:, None]
        # A letter is yellow while the answer has a copy that no green and no earlier tile has claimed.
        spare = np.zeros(rows.shape, np.int8)
        for other in places:
            spare += (letter == hidden[other]) & missed[other]
            if other < at:
                spare -= (letter == guessed[other][:, None]) & missed[other]
        rows = 3 * rows + np.where(missed[at], spare > 0, np.uint8(2))
    return rows.astype(np.int64)


def _outlook(
    rows: NDArray[np.int64], chances: NDArray[np.float64], all_green: int
) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """For each guess, about how many more it would take, and how many words it would leave."""
    if (
        all_green > rows.shape[1]
    ):  # Long words have too many rows to give each a pile, so only those that occur get one.
        order = np.argsort(rows, axis=1, kind="stable")
        rows, chances = np.take_along_axis(rows, order, axis=1), chances[order]
        piles = np.cumsum(np.diff(rows, prepend=rows[:, :1]) != 0, axis=1)
    else:
        piles, chances = rows, np.broadcast_to(chances, rows.shape)
    width = int(piles.max()) + 1
    numbers = (piles + width * np.arange(len(rows))[:, None]).ravel()

    def of_each_pile(values: NDArray[np.float64]) -> NDArray[np.float64]:
        sums = np.bincount(numbers, (values * (rows != all_green)).ravel(), width * len(rows))
        return sums.astype(np.float64).reshape(len(rows), width)

    share, size = of_each_pile(chances), of_each_pile(np.ones(rows.shape))
    with np.errstate(divide="ignore", invalid="ignore"):
        bits = np.nan_to_num(np.log2(share) - of_each_pile(chances * np.log2(chances)) / share, neginf=0)
        at_once = np.nan_to_num(of_each_pile(chances**2) / share**2)  # The chance that the guess after is right.
    further = share * (2 - at_once + _GUESSES_A_BIT * np.maximum(bits - 1, 0))
    return further.sum(axis=1), (share * size).sum(axis=1)
