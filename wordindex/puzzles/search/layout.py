"""Laying words along straight lines, so that they cross, and filling the cells between them.

A word goes in the direction that the fewest words have, and across a word that is there already if it can. Then every
line is read. A word whose letters help to spell a rude word, or a second copy of a listed one, is laid again. The
filler is read in the same way, and a letter of it that does harm is changed.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from wordindex.lexicon.decency import Decency
from wordindex.making.dice import Dice
from wordindex.puzzles.grid.rules import Cell
from wordindex.puzzles.search.lines import EMPTY, Direction, Lines

_RELAYINGS = 25
_REFILLS = 200
_SCATTER = 7919  # A prime above any number of cells, so that steps of it reach each cell once.


class Laying:
    def __init__(self, height: int, width: int, directions: Sequence[Direction], decency: Decency, dice: Dice):
        """The first of the `directions` is the one that the first word takes, if it fits."""
        self.height, self.width = height, width
        self.tiles = [EMPTY] * (height * width)
        self.paths: dict[str, range] = {}
        self.directions: dict[str, Direction] = {}
        self._allowed, self._decency, self._dice = directions, decency, dice
        self._cells_with: dict[str, list[Cell]] = defaultdict(list)
        self._lines_taken: set[tuple[Cell, int]] = set()  # Two words may cross, but not run along each other.

    def lay(self, words: Sequence[str]) -> list[str]:
        """Returns those that found no place."""
        waiting, left_out = sorted(words, key=len, reverse=True), []
        for relaying in range(_RELAYINGS + len(words)):
            # Some crossings always spell something, so a word that keeps being lifted stops looking for one.
            left_out += [word for word in waiting if not self._place(word, crossing=relaying < 3)]
            waiting = list(dict.fromkeys(self._last_word_on(cells) for cells in self._faults()))
            if not waiting:
                break
            self._lift(waiting)
        return left_out + waiting

    def fill(self, bag: Sequence[str]) -> bool:
        """Whether every empty cell got a letter that does no harm."""
        free = changing = [cell for cell, tile in enumerate(self.tiles) if tile == EMPTY]
        is_free = set(free).__contains__
        for _ in range(_REFILLS):
            for cell in changing:
                self.tiles[cell] = self._dice.choice(bag)
            changing = [self._dice.choice(list(filter(is_free, cells))) for cells in self._faults()]
            if not changing:
                return True
        return False

    def _place(self, word: str, crossing: bool) -> bool:
        taken = Counter(self.directions.values())
        allowed = self._dice.shuffled(self._allowed) if taken else self._allowed
        directions = sorted(allowed, key=taken.__getitem__)
        # Half of the directions are tried for a crossing. With them all, most words would run the same few ways.
        choices = [self._crossings(word, each) for each in directions[: len(directions) // 2 + 1] if crossing]
        choices += [self._anywhere(each) for each in directions]
        for places in choices:
            for row, column, direction in places:
                if path := self._path(word, row, column, direction):
                    self._write(word, path, direction)
                    return True
        return False

    def _crossings(self, word: str, direction: Direction) -> Iterator[tuple[int, int, Direction]]:
        down, right = direction
        for place in self._dice.shuffled(range(len(word))):
            for cell in reversed(self._cells_with[word[place]]):  # The latest first, which spreads the words out.
                yield cell // self.width - place * down, cell % self.width - place * right, direction

    def _anywhere(self, direction: Direction) -> Iterator[tuple[int, int, Direction]]:
        cells, first = len(self.tiles), self._dice.below(len(self.tiles))
        for step in range(cells):
            cell = (first + step * _SCATTER) % cells
            yield cell // self.width, cell % self.width, direction

    def _path(self, word: str, row: int, column: int, direction: Direction) -> range | None:
        (down, right), last = direction, len(word) - 1
        if not (0 <= row < self.height and 0 <= row + last * down < self.height):
            return None
        if not (0 <= column < self.width and 0 <= column + last * right < self.width):
            return None
        start, step = row * self.width + column, (down * self.width + right if last else 1)
        path, shared = range(start, start + len(word) * step, step), 0
        for cell, letter in zip(path, word, strict=True):
            if self.tiles[cell] != EMPTY:
                if self.tiles[cell] != letter or (cell, abs(step)) in self._lines_taken:
                    return None
                shared += 1
        return path if shared < len(word) else None

    def _write(self, word: str, path: range, direction: Direction) -> None:
        self.paths[word], self.directions[word] = path, direction
        for cell, letter in zip(path, word, strict=True):
            self.tiles[cell] = letter
            self._cells_with[letter].append(cell)
            self._lines_taken.add((cell, abs(path.step)))

    def _lift(self, words: list[str]) -> None:
        kept = [(word, path, self.directions[word]) for word, path in self.paths.items() if word not in words]
        self.tiles = [EMPTY] * len(self.tiles)
        for record in (self.paths, self.directions, self._cells_with, self._lines_taken):
            record.clear()
        for word, path, direction in kept:
            self._write(word, path, direction)

    def _faults(self) -> list[list[Cell]]:
        """The cells of each marked or listed word that is not wholly inside a word that was laid."""
        lines = Lines(self.tiles, self.width)
        copies = [
            cells
            for word, path in self.paths.items()
            for cells in lines.spelling(word)
            if cells[0] != path[0] or cells[-1] != path[-1]
        ]
        return [
            cells
            for cells in [*map(lines.cells, self._decency.marked_runs(lines.text)), *copies]
            if not any(all(cell in path for cell in cells) for path in self.paths.values())
        ]

    def _last_word_on(self, cells: list[Cell]) -> str:
        return next(word for word, path in reversed(self.paths.items()) if any(cell in path for cell in cells))
