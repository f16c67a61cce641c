"""Everything that the index knows about one word, and about itself."""

from dataclasses import dataclass

from wordindex.core.letters import letters_of, masks, sorted_key
from wordindex.lexicon import absence
from wordindex.lexicon.clues import clue_for
from wordindex.lexicon.lexicon import Lexicon, commonest_first
from wordindex.lexicon.meanings import Definition, definitions
from wordindex.store import model
from wordindex.store.reader import Reader


@dataclass(frozen=True)
class Spelling:
    spelling: str
    kind: str
    frequency: float
    source: str | None  # None for a word that the user added.
    hidden: str | None  # Why it is not offered.
    rude: bool
    lists: list[str]


@dataclass(frozen=True)
class LookupResult:
    word: str
    letters: str
    found: bool  # In the index, hidden or not.
    hidden: bool
    reason: str | None
    rude: bool
    frequency: float | None
    age: int | None  # Its band in the word book.
    clue: str | None
    definitions: list[Definition]
    lists: list[str]
    spellings: list[Spelling]
    masked_keys: list[str]
    sorted_key: str
    neighbours: list[str]
    anagrams: list[str]
    near_misses: list[str]


@dataclass(frozen=True)
class IndexInfo:
    words: int  # Those that solvers offer by default.
    names: int
    phrases: int
    hidden: int
    stopwords: int
    own_words: int
    language: str
    sources: list[str]
    lists: list[str]
    db: str
    credit: str | None  # Which must go with the index, if it is passed on.


def look_up(lexicon: Lexicon, word: str) -> LookupResult:
    letters = letters_of(word, lexicon.language, "word")
    group = sorted(lexicon.stored([letters]), key=commonest_first)
    offered = lexicon.entries([letters])
    meant = model.meant_by(word, group, lexicon.language)
    exact = [entry for entry in meant if entry.spelling == word]
    first = next(iter(exact or [entry for entry in meant if entry.age] or meant), None)
    spellings = [
        Spelling(
            entry.spelling,
            entry.kind,
            round(entry.frequency, 2),
            lexicon.source(entry),
            None if entry in offered else absence.why_hidden(entry, lexicon),
            entry.rude == model.RUDE,
            lexicon.lists_with(letters, entry.spelling),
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
        lists=lexicon.lists_with(letters),
        rude=any(entry.rude == model.RUDE for entry in exact or meant),
        definitions=definitions(lexicon, word) if group else [],
        age=first.age if first else None,
        clue=clue_for(lexicon, first.spelling) if first else None,
    )


def describe(reader: Reader) -> IndexInfo:
    tiers = reader.count_by_tier()
    return IndexInfo(
        words=tiers.get(model.ORDINARY, 0),
        names=tiers.get(model.WITH_NAMES, 0),
        hidden=tiers.get(model.HIDDEN, 0),
        stopwords=len({spelling for spelling, _ in reader.stopwords()}),
        own_words=len(reader.edited(model.WORDS, model.ADD)),
        language=reader.language.code,
        sources=reader.sources(),
        db=str(reader.path),
        phrases=tiers.get(model.WITH_PHRASES, 0),
        lists=[each.name for each in reader.lists],
        credit=reader.credit,
    )
