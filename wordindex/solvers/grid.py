"""Letter grids (Boggle): every word that a path of touching tiles spells, using no tile twice.

The search walks a trie that is fetched from the index only where the board leads, and kept for the next board.
"""

from dataclasses import dataclass

from wordindex.errors import InputError, OutOfTime
from wordindex.solvers.board import HOLE, Board, parse_board
from wordindex.solvers.budget import Budget, Result
from wordindex.solvers.lexicon import Lexicon
from wordindex.store.reader import Reader

_POINTS = (0, 0, 0, 1, 1, 2, 3, 5, 11)
_FEW_WORDS = 24
_REMEMBERED_NODES = 400_000


@dataclass(frozen=True)
class GridWord:
    word: str
    score: int
    path: list[list[int]]  # [row, column] from 1.
    length: int


@dataclass(frozen=True)
class GridResult(Result):
    score: int  # Of every word found, shown or not.
    words: list[GridWord]
    total: int
    board: Board


class Node:
    """A prefix of some word in the index."""

    __slots__ = ("branches", "is_word", "longer", "prefix")

    def __init__(self, prefix: str, is_word: bool, longer: list[str] | None) -> None:
        self.prefix = prefix
        self.is_word = is_word
        self.longer = longer  # The words that go on from here, if they have been fetched.
        self.branches: dict[str, Node] | None = None


class Trie:
    """Holds hidden words too, so that one trie serves every choice of words."""

    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._root = Node("", False, None)
        self._size = 0

    def root(self) -> Node:
        if self._size > _REMEMBERED_NODES:
            self._root, self._size = Node("", False, None), 0
        return self._root

    def open(self, node: Node) -> dict[str, Node]:
        depth, words = len(node.prefix), node.longer
        if words is None and depth > 1:
            words = self._reader.starting(node.prefix, _FEW_WORDS)
            if len(words) == _FEW_WORDS:
                words = None
        branches: dict[str, Node] = {}
        if words is None:
            for first in self._reader.branches(node.prefix):
                branches[first[depth]] = Node(first[: depth + 1], len(first) == depth + 1, None)
        else:
            longer: list[str] = []
            for word in words:  # In order, so a prefix that is a word comes before its longer words.
                if word[depth] not in branches:
                    longer = []
                    branches[word[depth]] = Node(word[: depth + 1], len(word) == depth + 1, longer)
                if len(word) > depth + 1:
                    longer.append(word)
        node.branches, node.longer = branches, None
        self._size += len(branches)
        return branches

    def follow(self, node: Node | None, letters: str) -> Node | None:
        for letter in letters:
            if node is not None:
                node = (self.open(node) if node.branches is None else node.branches).get(letter)
        return node


def solve(
    lexicon: Lexicon, trie: Trie, budget: Budget[GridWord], text: str, qu: bool, min_length: int
) -> GridResult:
    if min_length < 1:
        raise InputError("bad_option", "--min-length must be 1 or more.", "min_length")
    board = parse_board(text, lexicon.language, qu)
    width = len(board[0])
    paths = _paths(board, trie, budget)
    traced = [letters for letters in paths if len(letters) >= min_length]
    spellings = lexicon.spellings(traced)
    ranked = sorted(
        (-len(letters), -entries[0].frequency, letters, entries[0].spelling)
        for letters in traced
        if (entries := spellings[letters])
    )
    words = [
        GridWord(
            spelling,
            _POINTS[min(len(letters), 8)],
            [[cell // width + 1, cell % width + 1] for cell in paths[letters]],
            len(letters),
        )
        for _, _, letters, spelling in ranked
    ]
    budget.take(words)

    def why_none() -> str:
        from wordindex.solvers import reasons

        if traced:
            return f"No word on the board is on offer: {reasons.why_absent(max(traced, key=len), lexicon)}"
        return f"No word of {min_length} or more letters can be traced on this board."

    return GridResult(
        sum(word.score for word in words),
        budget.items,
        len(words),
        board,
        complete=budget.complete,
        timed_out=budget.timed_out,
        reason=budget.reason(why_none),
    )


Step = tuple[str, str, int]  # A tile's first letter, its other letters and its cell.


def _steps(board: Board) -> list[list[Step]]:
    """For each cell, row by row, the tiles that touch it; and last, all tiles, for the first step."""
    height, width = len(board), len(board[0])
    tiles = [
        [(tile[0], tile[1:], row * width + column) for column, tile in enumerate(board[row])]
        for row in range(height)
    ]
    touching = [
        [
            step
            for near in tiles[max(row - 1, 0) : row + 2]
            for step in near[max(column - 1, 0) : column + 2]
            if step is not tiles[row][column]
        ]
        for row in range(height)
        for column in range(width)
    ]
    return [*touching, [step for row in tiles for step in row if step[0] != HOLE]]


def _paths(board: Board, trie: Trie, budget: Budget[GridWord]) -> dict[str, list[int]]:
    """The first path found for each word. No word has a hole's mark in it, so holes need no rule."""
    steps = _steps(board)
    paths: dict[str, list[int]] = {}
    path: list[int] = []

    def extend(branches: dict[str, Node], cell: int) -> None:
        if len(path) % 4 == 1:  # Often enough to stop in time, seldom enough to cost nothing.
            budget.check()
        for letter, more, following in steps[cell]:
            if letter in branches and following not in path:
                node: Node | None = branches[letter]
                if more:
                    node = trie.follow(node, more)
                if node is None:
                    continue
                path.append(following)
                if node.is_word and node.prefix not in paths:
                    paths[node.prefix] = path[:]
                onward = node.branches
                if onward is None:
                    onward = trie.open(node)
                if onward:
                    extend(onward, following)
                path.pop()

    root = trie.root()
    try:
        extend(root.branches or trie.open(root), -1)
    except OutOfTime:
        pass
    return paths
