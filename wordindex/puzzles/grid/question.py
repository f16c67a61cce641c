"""What solving, checking and hinting first read: the board, its rules and the words to find on it."""

from typing import NamedTuple

from wordindex.core import limits
from wordindex.core.arguments import TypedBoard
from wordindex.core.clock import Check
from wordindex.core.languages import Language
from wordindex.core.letters import letters_of, lower
from wordindex.core.typed_words import parted
from wordindex.puzzles.grid.notation import parse_board, without_bank
from wordindex.puzzles.grid.options import BoardRules
from wordindex.puzzles.grid.rules import Board, Path, Rules
from wordindex.puzzles.grid.scoring import rules_of
from wordindex.puzzles.grid.tracing import first_paths
from wordindex.solving.trie import Trie, WordsInMemory


class Question(NamedTuple):
    board: Board
    rules: Rules
    to_find: dict[str, str]  # Letters and spelling. If there are none, any word of the index counts.

    def paths_to_find(self, check: Check) -> dict[str, Path]:
        return first_paths(self.board, Trie(WordsInMemory(self.to_find)), self.rules, check)


def question_of(typed: TypedBoard, options: BoardRules, language: Language) -> Question:
    rules = rules_of(options, language)._replace(straight=options["straight"])
    typed, bank = without_bank(typed) if isinstance(typed, str) and rules.straight else (typed, [])
    spellings = parted(options["find"]) or [lower(word, language) if word.isupper() else word for word in bank]
    limits.check(len(spellings), limits.WORDS_CHECKED, "The list to find", "words", "find")
    to_find = {letters_of(spelling, language, "find"): spelling for spelling in spellings}
    board = parse_board(typed, language, options["qu"])
    return Question(board, rules._replace(min_length=1) if to_find else rules, to_find)
