"""Everything that the index knows about one word, and about itself."""

from dataclasses import dataclass

from wordindex.letters import letters_of, masks, sorted_key
from wordindex.lexicon import absence
from wordindex.lexicon.lexicon import Lexicon, commonest_first
from wordindex.store import model
from wordindex.store.reader import Reader


@dataclass(frozen=True)
class Spelling:
    spelling: str
    kind: str
    frequency: float
    source: str | None  # None for a word that the user added.
    hidden: str | None  # Why it is not offered.


@dataclass(frozen=True)
class LookupResult:
    word: str
    letters: str
    found: bool  # In the index, hidden or not.
    hidden: bool
    frequency: float | None
    spellings: list[Spelling]
    masked_keys: list[str]
    sorted_key: str
    neighbours: list[str]
    anagrams: list[str]
    near_misses: list[str]
    reason: str | None


@dataclass(frozen=True)
class IndexInfo:
    words: int  # Those that solvers offer by default.
    names: int
    hidden: int
    stopwords: int
    own_words: int
    language: str
    sources: list[str]
    db: str


def look_up(lexicon: Lexicon, word: str) -> LookupResult:
    letters = letters_of(word, lexicon.language, "word")
    group = sorted(lexicon.stored([letters]), key=commonest_first)
    offered = lexicon.choice.among(group)
    spellings = [
        Spelling(
            entry.spelling,
            entry.kind,
            round(entry.frequency, 2),
            lexicon.source(entry),
            None if entry in offered else absence.why_hidden(entry, lexicon),
        )
        for entry in group
    ]
    return LookupResult(
        word=word,
        letters=letters,
        found=bool(group),
        hidden=bool(group) and not offered,
        frequency=spellings[0].frequency if group else None,
        spellings=spellings,
        masked_keys=masks(letters),
        sorted_key=sorted_key(letters),
        neighbours=[entry.spelling for entry in lexicon.near(letters)],
        anagrams=[entry.spelling for entry in lexicon.anagrams(letters) if entry.letters != letters],
        near_misses=[] if group else absence.near_misses(letters, lexicon),
        reason=None if offered else absence.why_absent(word, lexicon),
    )


def describe(reader: Reader) -> IndexInfo:
    tiers = reader.count_by_tier()
    return IndexInfo(
        words=tiers.get(model.ORDINARY, 0),
        names=tiers.get(model.WITH_NAMES, 0),
        hidden=tiers.get(model.HIDDEN, 0),
        stopwords=len({spelling for spelling, _ in reader.stopwords()}),
        own_words=len(reader.edits(model.WORDS, model.ADD)),
        language=reader.language.code,
        sources=reader.sources(),
        db=str(reader.path),
    )
