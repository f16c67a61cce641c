"""A made Jumble, as it is saved, printed and played."""

import re
from dataclasses import dataclass

from wordindex.core.clock import Check
from wordindex.core.languages import Language
from wordindex.core.letters import letters_of, sorted_key
from wordindex.core.messages import Message
from wordindex.puzzles.jumble.answers import boxed_words, fills, parse_solution
from wordindex.puzzles.jumble.notation import parse_answer, parse_clues
from wordindex.puzzles.jumble.rules import circled_letters


@dataclass(frozen=True, kw_only=True)
class MadeJumble:
    kind: str = "jumble"
    difficulty: str | None = None
    clues: list[str]
    clue_words: list[str]
    answer: str
    solution: str
    caption: str | None = None

    def called_for(self) -> list[str]:
        return [*self.clue_words, *re.findall(r"[\w']+", self.solution)]

    def fault(self, language: Language, check: Check) -> Message | None:
        clues = parse_clues(self.clues, [], language)
        words = [letters_of(word, language) for word in self.clue_words]
        if [sorted_key(word) for word in words] != [sorted_key(clue.letters) for clue in clues]:
            return Message("other_letters", "Its clue words do not have the letters of its scrambles.")
        circled = "".join(circled_letters(word, clue.circled) for word, clue in zip(words, clues, strict=True))
        layout = parse_answer(self.answer, len(circled), language)
        boxed = boxed_words(parse_solution(self.solution, language), layout)
        if sorted_key("".join(boxed)) != sorted_key(circled) or not fills(boxed, layout):
            template = "Its circled letters and its boxes do not make {solution:quoted}."
            return Message("other_letters", template, solution=self.solution)
        return None
