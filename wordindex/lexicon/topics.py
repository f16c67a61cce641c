"""The words of a subject: a written topic's, or else the word book's nearest in meaning."""

import difflib
import re
from collections.abc import Callable, Collection
from typing import NamedTuple

from wordindex import data, limits
from wordindex.data.topics import WrittenTopic, written_topics
from wordindex.errors import InputError
from wordindex.languages import LANGUAGES, Language
from wordindex.letters import fold, words_of
from wordindex.lexicon.content_words import content_headwords
from wordindex.messages import Message

_SMALL_WORDS = frozenset("a about all an and at for from in into my of on our the to topic under words".split())
_NEAR_WORDS, _FEWEST_WORDS = 40, 8
_NEAR = 330  # In thousandths of a cosine. Further words are seldom on the subject.
_SUGGESTIONS = 3


class Topic(NamedTuple):
    name: str | None  # Of the written topic, if the subject is one.
    words: list[str]  # The most typical first.
    notice: Message | None = None


def topic_of(subject: str, language: Language, usable: Callable[[list[str]], Collection[str]]) -> Topic:
    """`usable` keeps those of some words that the question allows."""
    if language.code != "en":
        template = "The topics are English, and the index is {language}[; give <theme> a list of words]."
        raise InputError.of("no_topic", template, "topic", language=language.name)
    limits.check(len(subject), limits.TITLE_CHARACTERS, "The topic", "characters", "topic")
    if written := _written_topic(subject):
        kept = usable(written.words)
        return Topic(written.names[0], [word for word in written.words if word in kept])
    near = _nearest_headwords(subject)
    if len(near) < _FEWEST_WORDS:
        template = "There is no topic {subject:quoted}; try {others:or}."
        raise InputError.of("no_topic", template, "topic", subject=subject, others=_suggestions(subject))
    kept = usable(near)
    template = "No topic is written for {subject:quoted}, so these are the words nearest to it in meaning. Read them."
    words = [word for word in near if word in kept][:_NEAR_WORDS]
    return Topic(None, words, Message("near_topic", template, subject=subject))


def _main_words(subject: str) -> list[str]:
    spelled_out = re.sub(r"['’]s?\b", "", subject).replace("&", " and ")
    words = [fold(word, LANGUAGES["en"]) for word in words_of(re.sub(r"[,.!?:/\"]", " ", spelled_out))]
    return [word for word in words if word and word not in _SMALL_WORDS]


def _key(name: str) -> str:
    """What two ways of typing one name share: The Oceans is ocean."""
    return "".join(re.sub("(ies|ie|y)$|(?<=[xh])es$|(?<=o)es?$|(?<=[^s])s$", "", word) for word in _main_words(name))


def _written_topic(subject: str) -> WrittenTopic | None:
    named = [(name, topic) for topic in written_topics() for name in topic.names]
    typed, key = " ".join(subject.lower().split()), _key(subject)
    exact = next((topic for name, topic in named if name == typed), None)
    return exact or next((topic for name, topic in named if key and _key(name) == key), None)


def _nearest_headwords(subject: str) -> list[str]:
    from wordindex.lexicon.vectors import english_vectors  # NumPy is slow to import.

    vectors, words = english_vectors(), _main_words(subject)
    if not words or not all(word in vectors and word not in data.rude_words("en") for word in words):
        return []
    headwords = sorted(content_headwords())
    nearness = vectors.table(words, headwords).sum(axis=0) // len(words)
    ranked = sorted(zip((-nearness).tolist(), headwords, strict=True))
    return [word for distance, word in ranked if -distance >= _NEAR]


def _suggestions(subject: str) -> list[str]:
    """The topics whose names are spelt most like it."""
    own_name = {name: topic.names[0] for topic in written_topics() for name in topic.names}
    alike = difflib.get_close_matches(" ".join(_main_words(subject)), own_name, 4 * _SUGGESTIONS, cutoff=0)
    return list(dict.fromkeys(own_name[name] for name in alike))[:_SUGGESTIONS]
