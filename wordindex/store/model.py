"""The index's vocabulary, shared by the reader and the writers."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wordindex.languages import Language
from wordindex.letters import lower

APPLICATION_ID = int.from_bytes(b"WIDX")
# Every revision in migrations/, oldest first. Kept here so that a query need not import Alembic.
REVISIONS = ("0001",)

# words.tier: who is offered the word.
ORDINARY, WITH_NAMES, HIDDEN = 0, 1, 2

# words.kind
WORD, PHRASE, NAME, ABBREVIATION, CONTRACTION = "word", "phrase", "name", "abbreviation", "contraction"
TIER_OF_KIND = {WORD: ORDINARY, PHRASE: ORDINARY} | dict.fromkeys((NAME, ABBREVIATION, CONTRACTION), WITH_NAMES)

# stopwords.origin
DEFAULT, FILE, OWN = "default", "file", "own"

# edits.target and edits.action
WORDS, STOPWORDS = "words", "stopwords"
ADD, REMOVE = "add", "remove"


class Entry(NamedTuple):
    """One spelling in the index."""

    letters: str
    spelling: str
    kind: str
    frequency: float  # Zipf: 3 is once in a million words, 6 once in a thousand, 0 unknown.
    tier: int


class WordChoice(NamedTuple):
    """Which words one question may use."""

    names: bool = False
    min_frequency: float = 0
    hidden: bool = False  # Stopwords and removed words too, to explain why nothing else fits.

    @property
    def tiers(self) -> set[int]:
        wanted = {ORDINARY: True, WITH_NAMES: self.names, HIDDEN: self.hidden}
        return {tier for tier, taken in wanted.items() if taken}

    def among(self, entries: Iterable[Entry]) -> list[Entry]:
        tiers = self.tiers
        return [entry for entry in entries if entry.tier in tiers and entry.frequency >= self.min_frequency]


EVERY_WORD = WordChoice(names=True, hidden=True)


def same_spelling(first: str, second: str, language: Language) -> bool:
    return lower(first, language) == lower(second, language)


def meant_by(text: str, group: Sequence[Entry], language: Language) -> list[Entry]:
    """Which of the spellings that share its letters a typed word stands for.

    `cote` means cote and not côté. If there is no such spelling, bare `cafe` still reaches café.
    """
    exact = [entry for entry in group if same_spelling(entry.spelling, text, language)]
    return exact or [entry for entry in group if entry.letters == lower(text, language)]


def stopped_by(stopword: str, origin: str, group: Sequence[Entry], language: Language) -> list[Entry]:
    if origin == DEFAULT:  # Nobody typed these, so they get no benefit of the doubt.
        return [entry for entry in group if same_spelling(entry.spelling, stopword, language)]
    return meant_by(stopword, group, language)
