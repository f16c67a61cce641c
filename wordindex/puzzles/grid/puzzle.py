"""A made board, as it is saved, printed and played."""

from dataclasses import dataclass, field

from wordindex.core.clock import Check
from wordindex.core.languages import Language
from wordindex.core.letters import fold, letters_of
from wordindex.core.messages import Message
from wordindex.core.typed_words import named
from wordindex.puzzles.grid.notation import parse_board
from wordindex.puzzles.grid.rules import Rules
from wordindex.puzzles.grid.scoring import SCORINGS
from wordindex.puzzles.grid.tracing import first_paths
from wordindex.solving.trie import Trie, WordsInMemory


@dataclass(frozen=True, kw_only=True)
class MadeGrid:
    kind: str = "grid"
    difficulty: str | None = None
    board: str
    total: int
    score: int
    words: list[str]  # As the solver lists them.
    familiar: list[str] = field(default_factory=list)  # Those of `words` that most people know.
    included: list[str] = field(default_factory=list)  # Those that were hidden on purpose.
    min_length: int = 3
    no_diagonals: bool = False
    reuse_tiles: bool = False
    clues: list[str | None] = field(default_factory=list)  # One for each of `included`.
    targets: list[int] = field(default_factory=list)  # A good, a great and an expert score, from `familiar`.

    def called_for(self) -> list[str]:
        return self.included

    def without_clues(self) -> list[str]:
        return [word for word, clue in zip(self.included, self.clues, strict=False) if not clue]

    def fault(self, language: Language, check: Check) -> Message | None:
        rules = Rules(self.min_length, not self.no_diagonals, self.reuse_tiles)
        words = {letters_of(word, language): word for word in [*self.words, *self.familiar, *self.included]}
        paths = first_paths(parse_board(self.board, language), Trie(WordsInMemory(words)), rules, check)
        check()
        if missing := [spelling for word, spelling in words.items() if word not in paths]:
            return Message("no_path", "By its rules, its board does not have {words:or}.", words=named(missing))
        if self.clues and len(self.clues) != len(self.included):
            return Message("other_clues", "It does not have a clue, or null, for each hidden word.")
        return None

    def scoring(self, language: Language) -> str | None:
        """The name of how it was scored, which its words and their total show. None if a file gave the points."""
        words = [fold(word, language) for word in self.words]
        return next((name for name, points in SCORINGS.items() if self.score == sum(map(points, words))), None)
