"""What the games of one page share."""

import hashlib
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, Protocol

from wordindex.core.clock import Clock
from wordindex.core.letters import alphabetical, fold, in_case, is_letters, reads_from_right, upper, with_article
from wordindex.core.options import VocabularyOptions
from wordindex.lexicon.lexicon import Lexicon
from wordindex.lexicon.saying import translated
from wordindex.lexicon.vocabulary import Vocabulary, readers_of

Game = dict[str, Any]  # One puzzle, as JSON for its script.
# Latin, Greek, Cyrillic and Hebrew with their accents, and the ligatures that text copied from a PDF may have.
_CHARACTERS = (range(0x41, 0x600), range(0x1E00, 0x2000), range(0xFB00, 0xFB07))


class SharedTable(Protocol):
    def as_json(self) -> object: ...


class Looks(NamedTuple):
    has_word_bank: bool = False
    is_lower_case: bool = False


class Tables:
    def __init__(
        self,
        lexicon: Lexicon,
        options: VocabularyOptions,
        clock: Clock,
        sayings: dict[str, Any],
        looks: Looks | None = None,
    ) -> None:
        """`lexicon` is what a player may use, and `options` say what a hint may call for."""
        self.lexicon, self.language, self.options = lexicon, lexicon.language, options
        self.clock, self.check, self.sayings = clock, clock.check, sayings
        self.vocabulary = Vocabulary(lexicon, readers_of(lexicon, options))
        self.shared: dict[str, SharedTable] = {}  # By name. Each is sent once, however many games look in it.
        self._looks = looks or Looks()
        self._letters = set(lexicon.alphabet)

    def game(self, kind: str, rule: str, identities: Iterable[str], letters: Iterable[str], **fields: Any) -> Game:
        """Progress is kept under each of `identities`, which no option may change. The puzzle has these `letters`."""
        self._letters.update("".join(letters))
        keys = [hashlib.sha256(f"{kind} {each}".encode(errors="replace")).hexdigest()[:16] for each in identities]
        return {"kind": kind, "rule": rule, "keys": keys, **fields}

    def say(self, english: str, /, **values: object) -> str:
        return translated(self.sayings, english, values)

    def in_case(self, text: str) -> str:
        return in_case(text, self.language, self._looks.is_lower_case)

    def word_bank(self, articles: Mapping[str, str | None]) -> list[str]:
        """It is empty unless the sheet asks for one. `articles` has each word, with its article if it has one."""
        words = alphabetical(articles, self.language) if self._looks.has_word_bank else []
        return [with_article(self.in_case(word), articles[word]) for word in words]

    def alphabet(self) -> dict[str, Any]:
        """What each character that may be typed is played as, and how each letter is shown."""
        letters = sorted(filter(is_letters, self._letters))
        capitals = {letter: upper(letter, self.language) for letter in letters}
        typed = {*letters, *"".join(capitals.values()), *(chr(code) for codes in _CHARACTERS for code in codes)}
        folds = {char: fold(char, self.language) for char in sorted(typed)}
        is_leftward = reads_from_right(self.lexicon.alphabet[-1:])
        return {
            "folds": {char: played for char, played in folds.items() if played and set(played) <= capitals.keys()},
            "cased": {letter: self.in_case(letter) for letter in letters},
            "language": self.language.code if self.language.is_known else "und",
            "direction": "rtl" if is_leftward else "ltr",
        }
