"""Joining words into a criss-cross that is small and has many crossings.

    . w . .     Words are laid one at a time. A word that can cross twice goes next. Otherwise the longest one goes,
    c r a b     wherever it makes the box grow least. Then, over and over, a few words that hang by one crossing are
    . e . .     lifted and laid again, and the change is kept unless it is for the worse.

A set of squares is one integer, with a bit for each square of a frame. So every start for a word is tested at once, in
a few operations for each letter, and that is what lets a year of puzzles be made in seconds.
"""

import copy
import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from wordindex.core.clock import Check
from wordindex.making.dice import Dice

Size = tuple[int, int]  # Rows and columns.
Span = tuple[str, str, int]  # Two letters, and how far apart they are.
_LENGTH_NOISE = 3  # A word may go before one that is this much longer, so that tries differ.
_AREA_NOISE = 35  # And a place may be taken that makes the box so many squares larger than another would.
_LIFTED = range(4, 13)  # How many words, at a change.
_CHANGES_A_FRESH_START = 5
_PATIENCE = 6  # Times the usual number of changes.
_WORTH_OF_A_CROSSING, _USUAL_WORDS = 0.06, 15  # As a share of the box that is filled, among so many words.
_COST_OF_A_LONG_BOX = 0.004  # For each row or column past a square's.


class Laid(NamedTuple):
    word: str
    row: int  # These count from 0.
    column: int
    is_down: bool


class Layout(NamedTuple):
    laid: tuple[Laid, ...]
    rows: int
    columns: int

    def turned(self) -> "Layout":
        """With each word across that was down."""
        laid = tuple(Laid(each.word, each.column, each.row, not each.is_down) for each in self.laid)
        return Layout(laid, self.columns, self.rows)


def best_layout(words: Sequence[str], size: Size, changes: int, dice: Dice, check: Check) -> Layout:
    """Each word must fit `size` one way or the other. It tries for longer while some word is left out."""
    side = min(max(2 * max(map(len, words)), round(2.4 * math.sqrt(sum(map(len, words))))), 2 * max(size)) + 3

    def fresh() -> _Grid:
        return _Grid(side, size, dice).completed(words, check)

    best = fresh()
    for change in range(1, _PATIENCE * changes + 1):
        if change > changes and len(best.placed) == len(words):
            break
        grid = best.loosened().completed(words, check) if change % _CHANGES_A_FRESH_START else fresh()
        best = grid if grid.worth() >= best.worth() else best
    return best.layout()


@lru_cache(maxsize=1_000)
def _spans(word: str) -> frozenset[Span]:
    return frozenset((first, last, end - start) for (start, first), (end, last) in combinations(enumerate(word), 2))


def _squares_in(squares: int) -> Iterator[int]:
    while squares:
        yield (square := squares.bit_length() - 1)
        squares ^= 1 << square


class _Placed(NamedTuple):
    start: int
    step: int
    squares: int
    box: tuple[int, int, int, int]  # Top, left, bottom and right.


class _Grid:
    def __init__(self, side: int, size: Size, dice: Dice) -> None:
        self._side, self._size, self._dice = side, size, dice
        row = ((1 << side - 2) - 1) << 1  # The frame's edge stays empty, so that no word wraps round it.
        self._frame = sum(row << side * number for number in range(1, side - 1))
        self.placed: dict[str, _Placed] = {}
        self._words_along = {1: 0, side: 0}  # The squares of the words across and down, by their step.
        self._letters: dict[str, int] = {}
        self._letter_at: dict[int, str] = {}
        self._filled, self._box = 0, (side, side, 0, 0)

    def worth(self) -> tuple[int, float]:
        top, left, bottom, right = self._box
        rows, columns = bottom - top + 1, right - left + 1
        crossings = _WORTH_OF_A_CROSSING * self._crossed().bit_count() * _USUAL_WORDS / len(self.placed)
        filled = self._filled.bit_count() / (rows * columns)
        return len(self.placed), filled + crossings - _COST_OF_A_LONG_BOX * abs(rows - columns)

    def completed(self, words: Sequence[str], check: Check) -> "_Grid":
        """Itself, with as many more of the words as can be joined."""
        waiting = [word for word in words if word not in self.placed]
        waiting.sort(key=lambda word: self._dice.below(_LENGTH_NOISE * 8) - 8 * len(word))
        if not self.placed:
            self._lay_in_the_middle(waiting.pop(0))
        while waiting and (word := self._lay_one_of(waiting)):
            check()
            waiting.remove(word)
        return self

    def loosened(self) -> "_Grid":
        """A copy without a few words, each of which had only one crossing, so that the rest are still joined."""
        grid = copy.copy(self)
        grid.placed, grid._words_along = dict(self.placed), dict(self._words_along)
        for _ in range(self._dice.choice(_LIFTED)):
            crossed = grid._crossed()
            if loose := [word for word, each in grid.placed.items() if (each.squares & crossed).bit_count() == 1]:
                lifted = grid.placed.pop(self._dice.choice(loose))
                grid._words_along[lifted.step] ^= lifted.squares
        grid._letter_at = dict(self._letter_at)
        grid._filled = grid._words_along[1] | grid._words_along[self._side]
        grid._letters = {letter: squares & grid._filled for letter, squares in self._letters.items()}
        tops, lefts, bottoms, rights = zip(*(each.box for each in grid.placed.values()), strict=True)
        grid._box = min(tops), min(lefts), max(bottoms), max(rights)
        return grid

    def layout(self) -> Layout:
        top, left, bottom, right = self._box
        laid = (Laid(word, each.box[0] - top, each.box[1] - left, each.step != 1) for word, each in self.placed.items())
        return Layout(tuple(sorted(laid)), bottom - top + 1, right - left + 1)

    def _crossed(self) -> int:
        return self._words_along[1] & self._words_along[self._side]

    def _lay_in_the_middle(self, word: str) -> None:
        side, (rows, columns) = self._side, self._size
        middle, start = side // 2, (side - len(word)) // 2
        if len(word) > columns or (len(word) <= rows and self._dice.below(2)):
            self._lay(word, start * side + middle, side)
        else:
            self._lay(word, middle * side + start, 1)

    def _lay_one_of(self, waiting: list[str]) -> str | None:
        """Returns the word, unless none of them can be joined."""
        open_to = {step: self._open_to(step) for step in self._words_along}
        gaps = {step: self._gaps(step, *squares) for step, squares in open_to.items()}
        for word in waiting:
            steps = [step for step in gaps if not gaps[step].isdisjoint(_spans(word))]
            if steps and self._lay_snugly(word, {step: self._starts(word, step, *open_to[step])[1] for step in steps}):
                return word
        for word in waiting:
            if self._lay_snugly(word, {step: self._starts(word, step, *open_to[step])[0] for step in open_to}):
                return word
        return None

    def _gaps(self, step: int, free: int, crossable: int) -> set[Span]:
        """Each two letters that a word could join. Few words have such a pair, and only those are tried."""
        gaps, reached, distance = set(), crossable << step & free, 1
        while reached:
            reached, distance = reached << step, distance + 1
            for end in _squares_in(reached & crossable):
                gaps.add((self._letter_at[end - distance * step], self._letter_at[end], distance))
            reached &= free
        return gaps

    def _open_to(self, step: int) -> tuple[int, int]:
        """For a word that runs by `step`: the empty squares with no letter beside them, and those that it may cross."""
        filled, aside = self._filled, self._side + 1 - step
        return self._frame & ~(filled | filled << aside | filled >> aside), filled & ~self._words_along[step]

    def _starts(self, word: str, step: int, free: int, crossable: int) -> tuple[int, int]:
        """Where the word could start and cross at least once, and at least twice."""
        fits = self._frame & ~(self._filled << step | self._filled >> step * len(word))
        once = twice = 0
        for place, letter in enumerate(word):
            if crossing := (self._letters.get(letter, 0) & crossable) >> place * step:
                twice |= once & crossing
                once |= crossing
            fits &= free | crossing
            free >>= step
        return fits & once, fits & twice

    def _lay_snugly(self, word: str, starts_by_step: dict[int, int]) -> bool:
        best, least = None, math.inf
        for step, starts in starts_by_step.items():
            for start in _squares_in(starts):
                top, left, bottom, right = self._box_with(len(word), start, step)
                rows, columns = bottom - top + 1, right - left + 1
                cost = rows * columns + abs(rows - columns) + self._dice.below(_AREA_NOISE)
                if cost < least and rows <= self._size[0] and columns <= self._size[1]:
                    best, least = (start, step), cost
        if best:
            self._lay(word, *best)
        return bool(best)

    def _box_with(self, length: int, start: int, step: int) -> tuple[int, int, int, int]:
        top, left, bottom, right = self._box
        (row, column), (last_row, last_column) = (
            divmod(start, self._side),
            divmod(start + step * (length - 1), self._side),
        )
        return min(top, row), min(left, column), max(bottom, last_row), max(right, last_column)

    def _lay(self, word: str, start: int, step: int) -> None:
        squares = 0
        for place, letter in enumerate(word):
            self._letter_at[start + place * step] = letter
            square = 1 << start + place * step
            self._letters[letter] = self._letters.get(letter, 0) | square
            squares |= square
        self._filled |= squares
        self._words_along[step] |= squares
        self._box = self._box_with(len(word), start, step)
        box = (*divmod(start, self._side), *divmod(start + step * (len(word) - 1), self._side))
        self.placed[word] = _Placed(start, step, squares, box)
