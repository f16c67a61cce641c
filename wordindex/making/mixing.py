"""Mixing a word's letters, and measuring how well that hides it.

A solver looks for letters that go together. PLANET has five pairs of neighbours: ETANPL keeps three of them and is
easy, and TNLEPA keeps none and is hard.
"""

from collections.abc import Callable, Iterable
from itertools import pairwise

from wordindex.making.dice import Dice
from wordindex.making.difficulty import EASY, HARD, MEDIUM

# The share of its pairs of neighbours that a puzzle of each level keeps, at the least.
SHARE_KEPT = {EASY: 0.35, MEDIUM: 0.12, HARD: 0.0}
SHORTEST_MEASURED = 4  # A shorter word has too few orders to choose from.
_TRIES, _LAST_TRIES = 60, 300


def is_well_scrambled(scramble: str, word: str) -> bool:
    """At most one letter stays, and not the first. No three stay in a row, forwards or backwards."""
    if scramble[0] == word[0] or sum(map(str.__eq__, scramble, word)) > 1:
        return False
    runs = (word[place : place + 3] for place in range(len(word) - 2))
    return not any(run in scramble or run[::-1] in scramble for run in runs)


def misspellings(word: str) -> set[str]:
    """The word backwards, and with each two neighbours swapped. A reader sees the word in any of them."""
    swapped = (word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(len(word) - 1))
    return {word[::-1], *swapped}


def pairs_kept(scramble: str, word: str) -> int:
    own, kept = list(pairwise(word)), 0
    for pair in pairwise(scramble):
        if pair in own:
            own.remove(pair)
            kept += 1
    return kept


def level_of(scrambles: Iterable[tuple[str, str]]) -> str:
    """Of a puzzle, given as each scramble and its word."""
    measured = [(scramble, word) for scramble, word in scrambles if len(word) >= SHORTEST_MEASURED]
    kept, pairs = sum(pairs_kept(*each) for each in measured), sum(len(word) - 1 for _, word in measured)
    return next(level for level, share in SHARE_KEPT.items() if kept >= share * pairs)


def mixed(word: str, pairs: int, is_allowed: Callable[[str], bool], dice: Dice) -> str | None:
    """The allowed scramble that comes nearest to keeping that many pairs."""
    best, least_miss = None, len(word)
    for attempt in range(_TRIES):
        text = "".join(dice.shuffled(_pieces(word, pairs if attempt % 4 < 3 else 0, dice)))
        if not is_well_scrambled(text, word):
            continue
        miss = abs(pairs_kept(text, word) - pairs)
        if miss < least_miss and is_allowed(text):  # The slowest test comes last.
            if not miss:
                return text
            best, least_miss = text, miss
    return best or _least_in_place(word, is_allowed, dice)


def _pieces(word: str, pairs: int, dice: Dice) -> list[str]:
    """The word cut into single letters, but for that many pairs."""
    pairs = min(pairs, len(word) // 2)
    pieces, start = [], 0
    for length in dice.shuffled([2] * pairs + [1] * (len(word) - 2 * pairs)):
        pieces.append(word[start : start + length])
        start += length
    return pieces


def _least_in_place(word: str, is_allowed: Callable[[str], bool], dice: Dice) -> str | None:
    """For a word that is too short, or repeats too many letters, to be scrambled well.

    The word backwards, or with its end moved to the front, is the last resort.
    """

    def in_place(text: str) -> int:
        return sum(mixed == own for mixed, own in zip(text, word, strict=True))

    texts = dict.fromkeys("".join(dice.shuffled(word)) for _ in range(_LAST_TRIES))
    allowed = (text for text in texts if in_place(text) <= len(word) // 2 and is_allowed(text))
    return min(allowed, key=lambda text: (text == word[::-1] or text in word * 2, in_place(text)), default=None)
