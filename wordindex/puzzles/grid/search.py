"""Every word on a board at once, by walking the board and a trie together. `rules.path_of` is the plain version."""

from collections.abc import Iterable
from contextlib import suppress

from wordindex import limits
from wordindex.errors import OutOfTime
from wordindex.lexicon.lexicon import Check
from wordindex.puzzles.grid.rules import Board, Cell, Path, places_of, tiles_of, touching
from wordindex.search.trie import Node, Trie, letter_bits

# Often enough to stop in time, seldom enough to cost nothing.
_DEPTHS_TIMED = frozenset({1, *range(6, limits.WORD_LETTERS, 3)})


def first_paths(board: Board, trie: Trie, min_length: int, check: Check) -> dict[str, Path]:
    """The first path found for each word, until time is up. No word has a hole's mark, so holes need no rule."""
    around = touching(len(board), len(board[0]))
    tiles, places = tiles_of(board), places_of(board)
    # A cell's letter is blanked while the path stands on it.
    free, rests = [tile[0] for tile in tiles], [tile[1:] for tile in tiles]
    # Comparing these with a node's `next_letters` spares most dead ends a call.
    bits = [letter_bits(letter) for letter in free]
    letters_around = [0] * len(tiles)
    for cell, others in enumerate(around):
        for other in others:
            letters_around[cell] |= bits[other]
    paths: dict[str, Path] = {}
    path: Path = []

    def extend(prefix: Node, cells: Iterable[Cell], depth: int) -> None:
        if depth in _DEPTHS_TIMED:
            check()
        branches = prefix.branches or trie.open(prefix)
        for cell in cells:
            if free[cell] in branches:
                letter = free[cell]
                node = branches[letter]
                if rests[cell]:
                    node = trie.follow(node, rests[cell])
                if node.word_length >= min_length and node.prefix not in paths:
                    paths[node.prefix] = [*path, places[cell]]
                if node.next_letters & letters_around[cell]:
                    free[cell] = ""
                    path.append(places[cell])
                    extend(node, around[cell], depth + 1)  # noqa: F821 (it is deleted only after the search)
                    path.pop()
                    free[cell] = letter

    with suppress(OutOfTime):
        extend(trie.root(), range(len(tiles)), 0)
    del extend  # It refers to itself, which would leave all this for the garbage collector to find.
    return paths
