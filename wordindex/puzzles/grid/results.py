"""What is found on a board."""

from dataclasses import dataclass, field

from wordindex.puzzles.grid.rules import Board, Path
from wordindex.solving.budget import Result


@dataclass(frozen=True, init=False)
class GridWord:
    word: str
    score: int
    path: Path
    length: int
    rude: bool

    def __init__(self, word: str, score: int, path: Path, length: int, rude: bool = False) -> None:
        # A frozen dataclass's own takes three times as long, and a board has hundreds of words.
        fields = self.__dict__
        fields["word"], fields["score"] = word, score
        fields["path"], fields["length"], fields["rude"] = path, length, rude


@dataclass(frozen=True)
class SearchWord(GridWord):
    paths: list[Path] = field(default_factory=list)  # Every place where it lies.


@dataclass(frozen=True)
class CoverWord:
    word: str  # One that spans has a space between the words that it runs together.
    path: Path
    spans: bool


@dataclass(frozen=True)
class Cover:
    words: list[CoverWord]  # The one that spans, and then the others from the top.


@dataclass(frozen=True)
class GridResult(Result):
    score: int  # Of every word found, shown or not.
    words: list[GridWord]
    total: int
    board: Board
    missing: list[str] = field(default_factory=list)  # The words to `find` that the board lacks.
    covers: list[Cover] = field(default_factory=list)
