"""A made scramble, as it is saved, printed and played."""

from dataclasses import dataclass

from wordindex.core.clock import Check
from wordindex.core.languages import Language
from wordindex.core.letters import fold, letters_of, parts_of, sorted_key
from wordindex.core.messages import Message


@dataclass(frozen=True)
class ScrambledWord:
    word: str
    scrambled: str  # A phrase's has a space between its words.
    clue: str | None = None
    first_letter: str | None = None  # Given only where the clue does not tell it from another word.
    first_letters: str | None = None  # Where one is not enough, as for angel beside angle.
    article: str | None = None

    def given(self) -> str:
        return self.first_letters or self.first_letter or ""


@dataclass(frozen=True, kw_only=True)
class MadeScramble:
    kind: str = "scramble"
    difficulty: str | None = None
    words: list[ScrambledWord]
    topic: str | None = None

    def called_for(self) -> list[str]:
        return [each.word for each in self.words]

    def clues_by_word(self) -> dict[str, str | None]:
        return {each.word: each.clue for each in self.words}

    def without_clues(self) -> list[str]:
        return [each.word for each in self.words if not each.clue]

    def fault(self, language: Language, check: Check) -> Message | None:
        for each in self.words:
            word = letters_of(each.word, language)
            if sorted_key(word) != sorted_key(letters_of(each.scrambled, language)):
                template = "{scrambled:quoted} does not have the letters of {word:quoted}."
                return Message("other_letters", template, scrambled=each.scrambled, word=each.word)
            lengths = [list(map(len, parts_of(text, language))) for text in (each.scrambled, each.word)]
            if len(lengths[0]) > 1 and lengths[0] != lengths[1]:
                template = "{scrambled:quoted} does not break where {word:quoted} does."
                return Message("other_letters", template, scrambled=each.scrambled, word=each.word)
            if not word.startswith(fold(each.given(), language)):
                return Message("other_letters", "{word:quoted} does not start with its first_letter.", word=each.word)
        return None if self.words else Message("no_words", "It has no words.")
