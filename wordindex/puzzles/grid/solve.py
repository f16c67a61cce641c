"""Letter grids (Boggle): every word that a path of touching tiles spells, using no tile twice.

The search walks a trie that is fetched from the index only where the board leads, and kept for the next board.
"""

from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, reduce
from itertools import chain, product
from operator import attrgetter, or_

from wordindex import limits
from wordindex.errors import InputError, OutOfTime
from wordindex.lexicon.lexicon import Lexicon
from wordindex.puzzles.grid.notation import Board, parse_board
from wordindex.search.budget import Budget, Result
from wordindex.store.model import Entry
from wordindex.store.reader import Reader

_POINTS = (0, 0, 0, 1, 1, 2, 3, 5) + (11,) * limits.WORD_LETTERS  # By length.
# Often enough to stop in time, seldom enough to cost nothing.
_DEPTHS_TIMED = frozenset({1, *range(6, limits.WORD_LETTERS, 3)})
Path = list[list[int]]  # [row, column] from 1.

_FEW_WORDS = 24
_REMEMBERED_NODES = 400_000


@dataclass(frozen=True, init=False)
class GridWord:
    word: str
    score: int
    path: Path
    length: int

    def __init__(self, word: str, score: int, path: Path, length: int) -> None:
        # The generated one takes three times as long, and a board has hundreds of words.
        fields = self.__dict__
        fields["word"], fields["score"] = word, score
        fields["path"], fields["length"] = path, length


@dataclass(frozen=True)
class GridResult(Result):
    score: int  # Of every word found, shown or not.
    words: list[GridWord]
    total: int
    board: Board


def _bit(letter: str) -> int:
    return 1 << ord(letter) % 30


class Node:
    """A prefix of some word in the index."""

    __slots__ = ("branches", "longer", "next_letters", "prefix", "word_length")

    def __init__(self, prefix: str, is_word: bool, longer: list[str] | None) -> None:
        self.prefix = prefix
        self.word_length = len(prefix) if is_word else 0
        self.longer = longer  # The words that go on from here, if they have been fetched.
        self.branches: dict[str, Node] | None = None
        # A bit for each letter that may follow, to spare most dead ends a call. All are set until it is opened.
        self.next_letters = -1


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
        node.branches, node.longer = branches, []
        node.next_letters = reduce(or_, map(_bit, branches), 0)
        self._size += len(branches)
        return branches

    def follow(self, node: Node, letters: str) -> Node:
        for letter in letters:
            node = (node.branches or self.open(node)).get(letter) or Node("", False, [])
        return node


def _listing(entry: Entry) -> tuple[float, str, str, int, int]:
    """What a word shows on any board, behind its rank: longest first, then commonest."""
    length = len(entry.letters)
    return -10 * length - entry.frequency, entry.letters, entry.spelling, _POINTS[length], length


def solve(lexicon: Lexicon, trie: Trie, budget: Budget[GridWord], text: str, qu: bool, min_length: int) -> GridResult:
    if min_length < 1:
        raise InputError("bad_option", "--min-length must be 1 or more.", "min_length")
    board = parse_board(text, lexicon.language, qu)
    paths = _paths(board, trie, budget, min_length)
    listings = lexicon.derived(paths, _listing)
    ranked = sorted(filter(None, map(listings.__getitem__, paths)))
    words = [GridWord(word, score, paths[letters], length) for _, letters, word, score, length in ranked]
    budget.take(words)

    def why_none() -> str:
        from wordindex.lexicon import absence as reasons

        if paths:
            return f"No word on the board is on offer: {reasons.why_absent(max(paths, key=len), lexicon)}"
        return f"No word of {min_length} or more letters can be traced on this board."

    return GridResult(
        sum(map(attrgetter("score"), words)),
        budget.items,
        len(words),
        board,
        complete=budget.complete,
        timed_out=budget.timed_out,
        reason=budget.reason(why_none),
    )


@lru_cache(maxsize=4)
def _touching(height: int, width: int) -> list[list[int]]:
    """For each cell, numbered row by row, the cells around it; and last, all cells, for the first step."""
    cells = list(product(range(height), range(width)))
    return [
        [
            down * width + across
            for down in range(max(row - 1, 0), min(row + 2, height))
            for across in range(max(column - 1, 0), min(column + 2, width))
            if (down, across) != (row, column)
        ]
        for row, column in cells
    ] + [list(range(len(cells)))]


def _paths(board: Board, trie: Trie, budget: Budget[GridWord], min_length: int) -> dict[str, Path]:
    """The first path found for each word. No word has a hole's mark in it, so holes need no rule."""
    touching = _touching(len(board), len(board[0]))
    tiles = list(chain.from_iterable(board))
    places = [[row, column] for row in range(1, len(board) + 1) for column in range(1, len(board[0]) + 1)]
    # A cell's letter is blanked while the path stands on it.
    free, rests = [tile[0] for tile in tiles], [tile[1:] for tile in tiles]
    bits = list(map(_bit, free))
    beside = [reduce(or_, map(bits.__getitem__, cells), 0) for cells in touching]
    paths: dict[str, Path] = {}
    path: Path = []

    def extend(prefix: Node, cell: int, depth: int) -> None:
        if depth in _DEPTHS_TIMED:
            budget.check()
        branches = prefix.branches or trie.open(prefix)
        for following in touching[cell]:
            if free[following] in branches:
                letter = free[following]
                node = branches[letter]
                if rests[following]:
                    node = trie.follow(node, rests[following])
                if node.word_length >= min_length and node.prefix not in paths:
                    paths[node.prefix] = [*path, places[following]]
                if node.next_letters & beside[following]:
                    free[following] = ""
                    path.append(places[following])
                    extend(node, following, depth + 1)  # noqa: F821 (it is deleted only after the search)
                    path.pop()
                    free[following] = letter

    with suppress(OutOfTime):
        extend(trie.root(), -1, 0)
    del extend  # It refers to itself, which would leave all this for the garbage collector to find.
    return paths
