"""Every word on a board at once, by walking the board and a trie together. `rules.path_of` is the plain version."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from wordindex.core import limits
from wordindex.core.clock import Check
from wordindex.core.errors import OutOfTime
from wordindex.puzzles.grid.rules import BLANK_TILE, Board, Cell, Path, Rules, next_cells, places_of, tiles_of, touching
from wordindex.solving.trie import Node, Trie, letter_bits

# Often enough to stop in time, seldom enough to cost nothing.
_DEPTHS_TIMED = frozenset({1, *range(6, limits.WORD_LETTERS, 3)})


def first_paths(board: Board, trie: Trie, rules: Rules, check: Check) -> dict[str, Path]:
    """The first path found for each word, until time is up. No word has a hole's mark, so holes need no rule."""
    tiles = tiles_of(board)
    if rules.reuse_tiles or rules.straight or BLANK_TILE in tiles:
        return _by_house_rules(board, trie, rules, check)
    around, places, min_length = (
        touching(len(board), len(board[0]), rules.diagonals),
        places_of(board),
        rules.min_length,
    )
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


def _by_house_rules(board: Board, trie: Trie, rules: Rules, check: Check) -> dict[str, Path]:
    """The same with blanks, reused tiles or straight paths. It is slower, so other boards do not use it."""
    around = touching(len(board), len(board[0]), rules.diagonals)
    tiles, places = tiles_of(board), places_of(board)
    paths: dict[str, Path] = {}
    reuse_tiles = rules.reuse_tiles and not rules.straight
    tried: set[tuple[str, Cell]] = set()

    def extend(prefix: Node, path: list[Cell]) -> None:
        check()
        branches = prefix.branches or trie.open(prefix)
        for cell in next_cells(path, around, len(board[0]), rules.straight):
            tile = tiles[cell]
            if (cell in path and not reuse_tiles) or (tile != BLANK_TILE and tile[0] not in branches):
                continue
            for node in branches.values() if tile == BLANK_TILE else [trie.follow(prefix, tile)]:
                if reuse_tiles:
                    if (node.prefix, cell) in tried:
                        continue
                    tried.add((node.prefix, cell))
                if node.word_length >= rules.min_length and node.prefix not in paths:
                    paths[node.prefix] = [places[each] for each in [*path, cell]]
                extend(node, [*path, cell])

    with suppress(OutOfTime):
        extend(trie.root(), [])
    return paths


def every_path(board: Board, trie: Trie, rules: Rules, check: Check) -> Iterator[tuple[str, list[Cell]]]:
    """Each place where a word lies, with no tile used twice."""
    around, tiles = touching(len(board), len(board[0]), rules.diagonals), tiles_of(board)
    waiting: list[tuple[Node, list[Cell]]] = [(trie.root(), [])]
    while waiting:
        prefix, path = waiting.pop()
        if prefix.word_length >= rules.min_length:
            yield prefix.prefix, path
        if len(path) in _DEPTHS_TIMED:
            check()
        branches = prefix.branches or trie.open(prefix)
        for cell in reversed(next_cells(path, around, len(board[0]), rules.straight)):
            if tiles[cell] == BLANK_TILE and cell not in path:
                waiting += [(node, [*path, cell]) for node in branches.values()]
            elif tiles[cell][0] in branches and cell not in path:
                waiting.append((trie.follow(prefix, tiles[cell]), [*path, cell]))
