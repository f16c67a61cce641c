"""The rude words that a board spells. One that lies wholly inside a hidden word, as in class, does no harm."""

from collections.abc import Collection, Iterator

from wordindex.core.clock import Check
from wordindex.puzzles.grid.placing import Placing
from wordindex.puzzles.grid.rules import BLANK_TILE, Board, Cell, Rules, tiles_of, touching
from wordindex.puzzles.grid.tracing import first_paths
from wordindex.solving.trie import Trie, WordsInMemory


class RudePaths:
    def __init__(self, words: Collection[str], rules: Rules, check: Check) -> None:
        self._trie, self._rules, self._check = Trie(WordsInMemory(words)), rules._replace(min_length=1), check

    def on(self, board: Board, layout: Placing) -> list[list[Cell]]:
        """A path for each rude word."""
        first = first_paths(board, self._trie, self._rules, self._check)
        self._check()
        paths = []
        for rude, places in first.items():
            hosts = [set(path) for word, path in layout.paths.items() if rude in word or rude in word[::-1]]
            if not hosts:
                paths.append([(row - 1) * len(board[0]) + column - 1 for row, column in places])
                continue
            outside = (path for path in self._every_path(rude, board) if not any(host >= set(path) for host in hosts))
            if path := next(outside, None):
                paths.append(path)
        return paths

    def _every_path(self, word: str, board: Board) -> Iterator[list[Cell]]:
        tiles, around = tiles_of(board), touching(len(board), len(board[0]), self._rules.diagonals)

        def finish(path: list[Cell], rest: str) -> Iterator[list[Cell]]:
            if not rest:
                yield path
                return
            for cell in around[path[-1]] if path else range(len(tiles)):
                is_free = self._rules.reuse_tiles or cell not in path
                if is_free and (tiles[cell] == BLANK_TILE or rest.startswith(tiles[cell])):
                    yield from finish([*path, cell], rest[len(tiles[cell]) :])

        return finish([], word)
