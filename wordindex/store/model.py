"""The index's vocabulary, shared by the reader and the writers."""

from collections.abc import Sequence
from typing import NamedTuple

from wordindex.core.languages import Language
from wordindex.core.letters import lower

APPLICATION_ID = int.from_bytes(b"WIDX")
# Every revision in migrations/, oldest first. Kept here so that a query need not import Alembic.
REVISIONS = ("0001", "0002", "0003", "0004")
# A checksum of the rude words, the stop list and the word book, which a test keeps up to date. An index with another
# value is marked again when it is opened.
MARKS = "514099311"

# words.tier: who is offered the word.
ORDINARY, WITH_NAMES, HIDDEN, WITH_PHRASES = 0, 1, 2, 3

# words.kind. A phrase comes from a user's list, and a set phrase from the bundled one.
WORD, PHRASE, NAME, ABBREVIATION, CONTRACTION = "word", "phrase", "name", "abbreviation", "contraction"
SET_PHRASE = "set phrase"
LORE = "lore"  # An answer to a clue, which no index holds.
TIER_OF_KIND = {
    WORD: ORDINARY,
    PHRASE: ORDINARY,
    NAME: WITH_NAMES,
    ABBREVIATION: WITH_NAMES,
    CONTRACTION: WITH_NAMES,
    SET_PHRASE: WITH_PHRASES,
}

# words.rude. A risky word has a common innocent sense beside a rude one.
DECENT, RISKY, RUDE = 0, 1, 2

# words.age: the age by which most readers know a word. The last stands for any newspaper reader.
BANDS = (6, 8, 11, 14)

FAMILIAR = 3.0  # The Zipf value from which most people know a word.

FREQUENCY_CREDIT = "Word frequencies are from wordfreq, by Robyn Speer, under CC BY-SA 4.0."

# stopwords.origin
DEFAULT, FILE, OWN = "default", "file", "own"

# edits.target and edits.action
WORDS, STOPWORDS, RUDE_WORDS = "words", "stopwords", "rude"
ADD, REMOVE = "add", "remove"


class Edit(NamedTuple):
    target: str
    action: str
    spelling: str


class WordList(NamedTuple):
    id: int
    name: str
    named: bool  # By the user, and so kept by a plain ingest.
    scored: bool
    size: int


class Entry(NamedTuple):
    """A row of `words`, as queries read it and edits write it. All but `listed` are named like their columns."""

    letters: str
    spelling: str
    kind: str
    frequency: float  # Zipf: 3 is once in a million words, 6 once in a thousand, 0 unknown.
    tier: int
    rude: int = DECENT
    own: bool = False  # The user added it.
    age: int | None = None  # Its band in the word book.
    country: str | None = None  # us or uk, if only one spells it so.
    listed: bool = True  # It is in one of the lists that the question chose.

    @property
    def suits_a_daily_game(self) -> bool:
        """Their editors take no rude word, name, abbreviation or phrase."""
        return self.rude != RUDE and self.tier == ORDINARY and self.kind == WORD

    def is_as_common_as(self, zipf: float) -> bool:
        return self.frequency >= zipf or self.own


class WordChoice(NamedTuple):
    """Which words a player may use in one question. `Reader._fill_in` has the test."""

    names: bool = False
    min_frequency: float = 0
    lists: tuple[str, ...] = ()
    clean: bool = False
    phrases: bool = False
    age: int | None = None
    everything: bool = False  # Whatever the rest says, to explain why nothing else fits.

    @property
    def is_clean(self) -> bool:
        """Nothing rude is for readers of a given age either."""
        return self.clean or bool(self.age)

    @property
    def tiers(self) -> set[int]:
        wanted = {ORDINARY: True, WITH_NAMES: self.names, WITH_PHRASES: self.phrases}
        return {tier for tier, taken in wanted.items() if taken}


def band_for(age: int) -> int:
    return max((band for band in BANDS if band <= age), default=BANDS[0])


def same_spelling(first: str, second: str, language: Language) -> bool:
    return lower(first, language) == lower(second, language)


def meant_by(text: str, group: Sequence[Entry], language: Language) -> list[Entry]:
    """Which of the spellings that share its letters a typed word stands for.

    `cote` means cote and not côté. If there is no such spelling, bare `cafe` still reaches café.
    """
    exact = [entry for entry in group if same_spelling(entry.spelling, text, language)]
    return exact or [entry for entry in group if entry.letters == lower(text, language)]


def stopped_by(stopword: str, origin: str, group: Sequence[Entry], language: Language) -> list[Entry]:
    if origin == DEFAULT:  # A default stopword hides its exact spelling only, and no accented one.
        return [entry for entry in group if same_spelling(entry.spelling, stopword, language)]
    return meant_by(stopword, group, language)
