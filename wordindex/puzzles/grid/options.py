"""What may be asked about a board."""

from typing import Annotated, TypedDict

from wordindex.core.arguments import Label, Option, PathLike, Words
from wordindex.core.options import HintOptions, MakerOptions, SolverOptions, TimedOptions, VocabularyOptions


class HouseRules(TypedDict, total=False):
    """Solving, making, checking and hinting all keep to these."""

    min_length: Annotated[int, Option("The shortest word allowed.", "N", 3, least=1)]
    no_diagonals: Annotated[bool, Option("Tiles touch only side to side.")]
    reuse_tiles: Annotated[bool, Option("A path may come back to a tile.")]
    scoring: Annotated[
        PathLike, Option("boggle, letters (a point each), or a file of points by length or letter.", "HOW", "boggle")
    ]


class BoardRules(HouseRules, total=False):
    """For a board that is typed in."""

    qu: Annotated[bool, Option("Read every q as Qu.")]
    straight: Annotated[bool, Option("A word search: a path keeps one direction.")]
    find: Annotated[Words, Option("Only this word counts, in the index or not. Repeatable.", "WORD")]


class SolveGrid(BoardRules, SolverOptions, total=False):
    cover: Annotated[bool, Option("Strands: words that use every tile once. --find then fixes a word.")]
    clue: Annotated[str | None, Option("The theme of a board to cover.", "TEXT")]
    word_count: Annotated[int | None, Option("How many words cover it, with the one that spans.", "N", least=1)]


class MakeGrid(HouseRules, MakerOptions, total=False):
    size: Annotated[Label, Option("Rows and columns.", "4x4", "4x4")]
    min_words: Annotated[int | None, Option("The board has at least N words.", "N")]
    max_words: Annotated[int | None, Option("And at most N.", "N", least=1)]
    include: Annotated[Words, Option("Hide this word in it. Repeatable.", "WORD")]
    blanks: Annotated[int, Option("How many tiles are blank.", "N", 0)]


class CheckGrid(BoardRules, TimedOptions, total=False):
    file: Annotated[PathLike | None, Option("Read the words from a file; - is stdin.", "FILE", over_http=False)]


class HintGrid(BoardRules, HintOptions):
    pass


class PlayGrid(BoardRules, VocabularyOptions):
    pass
