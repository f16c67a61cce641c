"""Strands: words of four letters or more that use every tile once, one of which touches two opposite sides.

That one may be several words run together, and those may be shorter. So the board is first tiled with single words, and
then each tiling is searched for a run of them that spans it and takes in every short one. The covers are ranked by how
familiar their words are, how near to the clue, and how near to each other.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from wordindex.core import limits
from wordindex.core.clock import Check
from wordindex.core.errors import InputError
from wordindex.core.messages import Message
from wordindex.core.typed_words import named
from wordindex.lexicon.lexicon import Lexicon
from wordindex.puzzles.grid.cover_costs import A_CROSSING, SHORTEST, CoverCosts
from wordindex.puzzles.grid.question import Question
from wordindex.puzzles.grid.results import Cover, CoverWord
from wordindex.puzzles.grid.rules import BLANK_TILE, HOLE, Cell, places_of, tiles_of, touching
from wordindex.puzzles.grid.tiling import tilings
from wordindex.puzzles.grid.tracing import every_path
from wordindex.solving.trie import Trie, WordsInMemory

_MOST_RUN_TOGETHER = 4
_WIDTH = 3_000
_JUDGED = 300  # Covers, of which the best are shown.


class _Piece(NamedTuple):
    word: str
    paths: list[list[Cell]]  # Each over the same tiles.


class _Found(NamedTuple):
    spanning: list[str]
    path: list[Cell]
    others: list[_Piece]


def covers(
    lexicon: Lexicon, question: Question, clue: str | None, count: int | None, check: Check
) -> list[Cover] | Message:
    """The best first. `count` is how many words each has, with the one that spans."""
    board, tiles = _Board(question), tiles_of(question.board)
    limits.check(len(tiles), limits.COVER_TILES, "A board to cover", "tiles", "board")
    if question.rules.straight or question.rules.reuse_tiles or BLANK_TILE in tiles:
        raise InputError.of(
            "bad_option", "<cover> takes no blank tile, and neither <straight> nor <reuse_tiles>.", "cover"
        )
    rules, given = question.rules._replace(min_length=2), question.to_find
    paths: dict[tuple[str, int], list[list[Cell]]] = defaultdict(list)
    for trie in (lexicon.kept(Trie), Trie(WordsInMemory(given))):
        for word, path in every_path(question.board, trie, rules, check):
            paths[word, sum(1 << cell for cell in path)].append(path)
            limits.check(len(paths), limits.COVER_PLACES, "The board", "places for words", "board")
    if missing := [spelling for word, spelling in given.items() if all(word != own for own, _ in paths)]:
        return Message("no_path", "The board does not have {words:or}.", words=named(missing))
    costs = CoverCosts(lexicon, {word for word, _ in paths}, given, clue)
    masks = [mask for word, mask in paths if word in costs.spellings]
    pieces = [_Piece(word, own) for (word, _), own in paths.items() if word in costs.spellings]
    holes = [1 << cell for cell, tile in enumerate(tiles) if tile == HOLE]
    around = [
        sum(1 << other for other in others) | (tile == HOLE) << cell
        for cell, (others, tile) in enumerate(zip(board.around, tiles, strict=True))
    ]
    most = min((count or len(tiles)) + _MOST_RUN_TOGETHER - 1, len(tiles) // 3 + 1) + len(holes)
    own_costs = [*(costs.of_word(piece.word) for piece in pieces), *[0.0] * len(holes)]
    found: dict[frozenset[str], tuple[float, _Found]] = {}
    for tiling in tilings([*masks, *holes], own_costs, around, most, _WIDTH, check):
        check()
        chosen = [pieces[place] for place in tiling if place < len(pieces)]
        words = [piece.word for piece in chosen]
        if len(set(words)) == len(words) and given.keys() <= set(words):
            for each in board.with_a_spanning_word(chosen, count):
                others = [piece.word for piece in each.others]
                cost = costs.of_cover(each.spanning, others) + A_CROSSING * board.crossings(each)
                key = frozenset(["".join(each.spanning), *others])
                found[key] = min(found.get(key, (cost, each)), (cost, each), key=lambda pair: pair[0])
        if len(found) >= _JUDGED:
            break
    ranked = [each for _, each in sorted(found.values(), key=lambda pair: pair[0])]
    return [board.published(each, costs.spellings) for each in ranked] or _why_none(count, bool(given))


class _Board:
    def __init__(self, question: Question) -> None:
        self._height, self._width = len(question.board), len(question.board[0])
        self._places = places_of(question.board)
        self.around = touching(self._height, self._width, question.rules.diagonals)

    def with_a_spanning_word(self, pieces: list[_Piece], count: int | None) -> Iterator[_Found]:
        short = {piece.word for piece in pieces if len(piece.word) < SHORTEST}
        possible = range(max(len(short), 1), _MOST_RUN_TOGETHER + 1)
        sizes = [size for size in possible if not count or size == len(pieces) - count + 1]
        runs = [([piece.word], path) for piece in pieces for path in piece.paths] if sizes else []
        while runs:
            words, path = runs.pop()
            if len(words) in sizes and short <= set(words) and len(path) >= SHORTEST and self._spans(path):
                yield _Found(words, path, [piece for piece in pieces if piece.word not in words])
            if len(words) + max(len(short.difference(words)), 1) <= sizes[-1]:
                runs += [
                    ([*words, piece.word], [*path, *more])
                    for piece in pieces
                    if piece.word not in words
                    for more in piece.paths
                    if more[0] in self.around[path[-1]]
                ]

    def crossings(self, found: _Found) -> int:
        """Two slanting steps cross if they have the same middle."""
        paths = [found.path, *(min(piece.paths, key=lambda path: len(self._slants(path))) for piece in found.others)]
        middles = [middle for path in paths for middle in set(self._slants(path))]
        return len(middles) - len(set(middles))

    def published(self, found: _Found, spellings: dict[str, str]) -> Cover:
        def word(spelling: str, path: Sequence[Cell], spans: bool = False) -> CoverWord:
            return CoverWord(spelling, [self._places[cell] for cell in path], spans)

        spanning = word(" ".join(map(spellings.__getitem__, found.spanning)), found.path, spans=True)
        return Cover([spanning, *(word(spellings[piece.word], piece.paths[0]) for piece in found.others)])

    def _slants(self, path: list[Cell]) -> list[int]:
        return [
            one + other
            for one, other in pairwise(path)
            if one % self._width != other % self._width and one // self._width != other // self._width
        ]

    def _spans(self, path: list[Cell]) -> bool:
        rows, columns = {cell // self._width for cell in path}, {cell % self._width for cell in path}
        return len(rows) == self._height or len(columns) == self._width


def _why_none(count: int | None, has_given: bool) -> Message:
    advice = "".join(f"[, or drop <{name}>]" for name, given in (("word_count", count), ("find", has_given)) if given)
    template = "Found no words that use every tile. One may be missing from the list; check the letters" + advice + "."
    return Message("no_cover", template)
