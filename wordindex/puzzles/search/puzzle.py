"""A made word search, as it is saved, printed and played."""

from dataclasses import dataclass
from itertools import pairwise

from wordindex.core.clock import Check
from wordindex.core.languages import Language
from wordindex.core.letters import letters_of
from wordindex.core.messages import Message
from wordindex.making.difficulty import HARD
from wordindex.puzzles.grid.notation import parse_board


@dataclass(frozen=True)
class HiddenWord:
    word: str
    path: list[list[int]]  # [row, column] from 1.
    clue: str | None = None
    article: str | None = None


@dataclass(frozen=True, kw_only=True)
class MadeSearch:
    kind: str = "search"
    difficulty: str | None = None
    board: str
    words: list[HiddenWord]
    topic: str | None = None

    def called_for(self) -> list[str]:
        return [each.word for each in self.words]

    def clues_by_word(self) -> dict[str, str | None]:
        return {each.word: each.clue for each in self.words}

    def without_clues(self) -> list[str]:
        return [each.word for each in self.words if not each.clue and self.shows_clues()]

    def shows_clues(self) -> bool:
        """In place of its words."""
        return self.difficulty == HARD and any(each.clue for each in self.words)

    def fault(self, language: Language, check: Check) -> Message | None:
        board = parse_board(self.board, language)
        tiles = {(row, column): tile for row, line in enumerate(board, 1) for column, tile in enumerate(line, 1)}
        for each in self.words:
            spelt = "".join(tiles.get((cell[0], cell[1]), "#") if len(cell) == 2 else "#" for cell in each.path)
            if spelt != letters_of(each.word, language) or not _is_straight(each.path):
                return Message("no_path", "{word:quoted} is not where its path says.", word=each.word)
        return None if self.words else Message("no_words", "It has no words.")


def _is_straight(path: list[list[int]]) -> bool:
    steps = {(after[0] - before[0], after[1] - before[1]) for before, after in pairwise(path)}
    return len(steps) <= 1 and all(max(abs(down), abs(right)) == 1 for down, right in steps)
