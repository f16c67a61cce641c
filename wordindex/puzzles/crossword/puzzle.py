"""A made crossword, as it is saved, printed and played."""

from dataclasses import dataclass, field

from wordindex.core import limits
from wordindex.core.clock import Check
from wordindex.core.languages import Language
from wordindex.core.letters import letters_of, parts_of, reads_from_right
from wordindex.core.messages import Message

ACROSS, DOWN = DIRECTIONS = ("across", "down")
Square = tuple[int, int]  # Its row and column, counted from 1. The first column is the left in any language.


@dataclass(frozen=True)
class CrossedWord:
    word: str
    number: int
    direction: str
    path: list[list[int]]
    clue: str
    scrambled: str | None = None  # Its letters mixed, if they had to stand in for a clue.
    article: str | None = None

    @property
    def squares(self) -> list[Square]:
        return [(row, column) for row, column in self.path]

    @property
    def is_clued(self) -> bool:
        return self.clue != self.scrambled

    def clue_with_lengths(self, language: Language) -> str:
        """As crosswords give them: (3,4) for sea lion, and (1-3) for x-ray."""
        words = (parts_of(word, language) for word in self.word.split())
        return f"{self.clue} ({','.join('-'.join(str(len(part)) for part in parts) for parts in words if parts)})"


@dataclass(frozen=True, kw_only=True)
class MadeCrossword:
    kind: str = "crossword"
    difficulty: str | None = None
    rows: int
    columns: int
    words: list[CrossedWord]  # Those across and then those down, by number.
    given: list[list[int]] = field(default_factory=list)  # The squares whose letters are shown.
    topic: str | None = None

    def called_for(self) -> list[str]:
        return [each.word for each in self.words]

    def clues_by_word(self) -> dict[str, str | None]:
        return {each.word: each.clue if each.is_clued else None for each in self.words}

    def without_clues(self) -> list[str]:
        return [each.word for each in self.words if not each.is_clued]

    def letters(self, language: Language) -> dict[Square, str]:
        runs = (zip(each.squares, letters_of(each.word, language), strict=True) for each in self.words)
        return {square: letter for run in runs for square, letter in run}

    def given_squares(self) -> set[Square]:
        return {(row, column) for row, column in self.given}

    def fault(self, language: Language, check: Check) -> Message | None:
        limits.check(len(self.words), limits.PUZZLE_WORDS, "The puzzle", "words")
        limits.check(max(self.rows, self.columns), limits.CROSSWORD_SIDE, "The crossword", "rows or columns")
        if not self.words:
            return Message("no_words", "It has no words.")
        if astray := next((each.word for each in self.words if not self._is_on_its_path(each, language)), None):
            return Message("no_path", "The path of {word:quoted} does not hold it, or leaves the grid.", word=astray)
        letters = self.letters(language)
        for each in self.words:
            if "".join(map(letters.__getitem__, each.squares)) != letters_of(each.word, language):
                return Message("other_letters", "{word:quoted} crosses a word at another letter.", word=each.word)
        if sorted(sorted(each.squares) for each in self.words) != sorted(runs_in(set(letters))):
            return Message("stray_run", "It has a run of letters that is not one of its words.")
        numbered = {(each.number, each.squares[0]) for each in self.words}
        if not len(numbered) == len(dict(numbered)) == len({square for _, square in numbered}):
            return Message("bad_number", "Each square where words start needs a number of its own.")
        if any(len(square) != 2 for square in self.given) or self.given_squares() - letters.keys():
            return Message("no_square", "It gives a letter where there is no square.")
        return None

    def _is_on_its_path(self, each: CrossedWord, language: Language) -> bool:
        word = letters_of(each.word, language)
        if each.direction not in DIRECTIONS or not each.path or len(each.path[0]) != 2:
            return False
        (row, column), (down, right) = each.path[0], step_of(each.direction, reads_from_right(self.words[0].word))
        path = [[row + place * down, column + place * right] for place in range(len(word))]
        return each.path == path and all(0 < at <= self.rows and 0 < by <= self.columns for at, by in path)


def step_of(direction: str, is_leftward: bool) -> Square:
    """Across is to the left in Hebrew."""
    return (1, 0) if direction == DOWN else (0, -1 if is_leftward else 1)


def runs_in(squares: set[Square]) -> list[list[Square]]:
    """Every run of two or more, from the top or the left."""
    runs = []
    for down, right in ((0, 1), (1, 0)):
        for row, column in squares:
            if (row - down, column - right) not in squares:
                run = [(row, column)]
                while (following := (run[-1][0] + down, run[-1][1] + right)) in squares:
                    run.append(following)
                runs.append(run)
    return [run for run in runs if len(run) > 1]
