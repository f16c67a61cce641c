"""Which sense a list means by its words: among solid, liquid and gas, volume is not how loud a sound is.

A list is set beside each field, which is a unit of a school subject or a written topic. A field applies if it has
enough of the list's words, or if its whole subject has, or if the user named it. A word takes its meaning from the
field that applies, has that word, and has most of the others.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

from wordindex.core.languages import ENGLISH, Language
from wordindex.data.subjects import Subject, subjects
from wordindex.data.topics import topic_meanings, written_topics
from wordindex.lexicon.everyday import singulars
from wordindex.lexicon.topics import check_topic, name_key, no_such_topic, topic_named

_FEWEST = 3
# Of the list's words. Spelling lists reach a topic's share by chance more often, since topics are full of short words.
_SHARE_IN_A_UNIT, _SHARE_IN_A_TOPIC, _SHARE_IN_A_SUBJECT = 0.35, 0.45, 0.55


class _Field(NamedTuple):
    names: list[str]
    subject: list[str]  # Its names. A topic has none.
    words: Mapping[str, str]  # Each with its meaning, which is empty where the everyday one is right.


def senses_of(spellings: Iterable[str], topic: str | None, language: Language) -> dict[str, str]:
    """The meanings, by headword in small letters, that are not the everyday ones."""
    if language != ENGLISH:  # It has no subjects, and few words whose sense a topic changes.
        name = topic_named(topic, language).names[0] if topic else None
        return {word.lower(): text for (own, word), text in topic_meanings(language.code).items() if own == name}
    words, fields = {_headword(spelling.lower()) for spelling in spellings}, _fields()
    had = [field.words.keys() & words for field in fields]
    applying = _named(topic) if topic else _told(had, len(words))
    named_unit = {at for at in applying if topic and name_key(topic) in map(name_key, fields[at].names)}
    in_subject = Counter(fields[at].subject[0] for at in applying if fields[at].subject for _ in had[at])

    def fit(at: int) -> tuple[bool, int, int]:
        subject = fields[at].subject
        return at in named_unit and bool(subject), len(had[at]), in_subject[subject[0]] if subject else 0

    senses: dict[str, str] = {}
    for at in sorted(applying, key=fit, reverse=True):
        for word in had[at]:
            senses.setdefault(word, fields[at].words[word])
    return {word: meaning for word, meaning in senses.items() if meaning}


def check_subject(topic: str, language: Language) -> None:
    """Refuses a name that no field and no subject has."""
    check_topic(topic, language)
    senses_of([], topic, language)


def _headword(word: str) -> str:
    return word if word in _vocabulary() else next(filter(_vocabulary().__contains__, singulars(word)), word)


def _told(had: list[set[str]], size: int) -> list[int]:
    """The places of the fields that apply, by the words of the list that each has."""
    fields = _fields()

    def is_enough(words: set[str], share: float) -> bool:
        return len(words) >= max(_FEWEST, share * size)

    by_subject: dict[str, set[str]] = {}
    for field, words in zip(fields, had, strict=True):
        for name in field.subject:  # Three subjects share the name science.
            by_subject.setdefault(name, set()).update(words)
    own = [
        at
        for at, words in enumerate(had)
        if is_enough(words, _SHARE_IN_A_UNIT if fields[at].subject else _SHARE_IN_A_TOPIC)
    ]
    names = {name for name, words in by_subject.items() if is_enough(words, _SHARE_IN_A_SUBJECT)}
    return _with_their_subjects(own, names)


def _named(topic: str) -> list[int]:
    key, fields = name_key(topic), _fields()
    own = [at for at, field in enumerate(fields) if key in map(name_key, field.names)]
    names = {name for subject in subjects() for name in subject.names if name_key(name) == key}
    if not own and not names:
        raise no_such_topic(topic, ENGLISH, [name for subject in subjects() for name in subject.names])
    return _with_their_subjects(own, names)


def _with_their_subjects(places: list[int], names: set[str]) -> list[int]:
    fields = _fields()
    names = names | {name for at in places for name in fields[at].subject[:1]}
    return [at for at, field in enumerate(fields) if at in places or not names.isdisjoint(field.subject)]


@cache
def _fields() -> list[_Field]:
    meanings = topic_meanings("en")
    topics = [
        _Field(topic.names, [], {word.lower(): meanings.get((topic.names[0], word), "") for word in topic.words})
        for topic in written_topics("en")
    ]
    return [field for subject in subjects() for field in _units(subject)] + topics


def _units(subject: Subject) -> list[_Field]:
    first = {word: meaning for unit in reversed(subject.units) for word, meaning in unit.words.items() if meaning}
    return [
        _Field(
            unit.names, subject.names, {word: meaning or first.get(word, "") for word, meaning in unit.words.items()}
        )
        for unit in subject.units
    ]


@cache
def _vocabulary() -> frozenset[str]:
    return frozenset(word for field in _fields() for word in field.words)
