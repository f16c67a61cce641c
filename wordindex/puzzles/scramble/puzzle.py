"""A made scramble, as it is saved, printed and played."""

from dataclasses import dataclass

from wordindex.core.clock import Check
from wordindex.core.languages import Language
from wordindex.core.letters import fold, letters_of, sorted_key
from wordindex.core.messages import Message


@dataclass(frozen=True)
class ScrambledWord:
    word: str
    scrambled: str
    clue: str | None = None
    first_letter: str | None = None  # Given only where the clue does not tell it from another word.


@dataclass(frozen=True, kw_only=True)
class MadeScramble:
    kind: str = "scramble"
    difficulty: str | None = None
    words: list[ScrambledWord]
    topic: str | None = None

    def called_for(self) -> list[str]:
        return [each.word for each in self.words]

    def fault(self, language: Language, check: Check) -> Message | None:
        for each in self.words:
            word = letters_of(each.word, language)
            if sorted_key(word) != sorted_key(letters_of(each.scrambled, language)):
                template = "{scrambled:quoted} does not have the letters of {word:quoted}."
                return Message("other_letters", template, scrambled=each.scrambled, word=each.word)
            if not word.startswith(fold(each.first_letter or "", language)):
                return Message("other_letters", "{word:quoted} does not start with its first_letter.", word=each.word)
        return None if self.words else Message("no_words", "It has no words.")
