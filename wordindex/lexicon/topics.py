"""The words of a subject. Only a written topic has any: the words nearest in meaning to `girls` are fit for nobody."""

import difflib
import re
from collections.abc import Collection
from functools import lru_cache

from wordindex.core import limits
from wordindex.core.errors import InputError
from wordindex.core.languages import ENGLISH, LANGUAGES, Language
from wordindex.core.letters import fold, without_article, words_of
from wordindex.data.topics import WrittenTopic, school_topics, written_topics
from wordindex.lexicon.lexicon import Lexicon
from wordindex.lexicon.vocabulary import DEFAULT_COUNTRY, Readers, Vocabulary
from wordindex.store.model import BANDS, band_for

_SMALL_WORDS = frozenset("a about all an and at for from in into my of on our the to topic under words".split())
_SUGGESTIONS = 3
_SPELT_ALIKE = 0.85
_NEAR = 450  # In thousandths of a cosine. A further topic is seldom on the subject.
_TYPICAL_WORDS = 5  # A topic is as near to a subject as this many of its words are.
_OWN_WORDS = "[ For words of your own, give a maker or a sheet <theme> or <theme_text>.]"


def topic_named(subject: str, language: Language) -> WrittenTopic:
    check_topic(subject, language)
    if not (written := _topic_like(subject, language)):
        raise no_such_topic(subject, language)
    return written


def words_of_topic(subject: str, lexicon: Lexicon) -> list[str]:
    """Those that a maker could take, in either country."""
    band = None if lexicon.why_no_ages() else band_for(lexicon.choice.age or BANDS[-1])
    return list(Vocabulary(lexicon, Readers(band)).of_topic(topic_named(subject, lexicon.language)).values())


def heading_for(name: str, language: Language, country: str | None) -> str:
    """A written topic's name as a country prints it. Any other name is the user's, and stays as it is."""
    if not (topic := written_topic(name, language)):
        return name
    words = (topic.printed.get(country or DEFAULT_COUNTRY) or topic.printed.get("title", name)).split()
    is_a_title = language == ENGLISH
    return " ".join(
        word[0].upper() + word[1:] if not at or (is_a_title and word not in _SMALL_WORDS) else word
        for at, word in enumerate(words)
    )


def written_topic(name: str, language: Language) -> WrittenTopic | None:
    """By its own name only, as a made puzzle has it."""
    return next((topic for topic in written_topics(language.code) if topic.names[0] == name), None)


def language_with_topic(subject: str, usual: Language) -> Language:
    """The usual one, unless only another has a topic of just that name, as Spanish has animales."""
    if _topic_like(subject[: limits.TITLE_CHARACTERS], usual):
        return usual
    typed = " ".join(subject.lower().split())
    having = (each for each in LANGUAGES.values() if any(typed == topic.names[0] for topic in school_topics(each.code)))
    return next((each for each in having if each != ENGLISH), usual)


def check_topic(subject: str, language: Language) -> None:
    if not school_topics(language.code):
        template = "There are no topics in {language}[; give <theme> a list of words]."
        raise InputError.of("no_topic", template, "topic", language=language.name)
    limits.check(len(subject), limits.TITLE_CHARACTERS, "The topic", "characters", "topic")


def no_such_topic(subject: str, language: Language, school_subjects: Collection[str] = ()) -> InputError:
    """Beside a list of words, a school subject may be named too."""
    alike = difflib.get_close_matches(subject.lower(), school_subjects, 1, _SPELT_ALIKE)
    nearest = list(dict.fromkeys([*alike, *_nearest_topics(subject, language)]))
    template = "There is no topic {subject:quoted}; " + ("try {others:or}." if nearest else "some are {others:and}.")
    template += " Or leave it out, and it is told from the words." if school_subjects else _OWN_WORDS
    others = nearest or [topic.names[0] for topic in school_topics(language.code)[:_SUGGESTIONS]]
    return InputError.of("no_topic", template, "topic", subject=subject, others=others)


def _main_words(subject: str) -> list[str]:
    spelled_out = re.sub(r"['’]s?\b", "", subject).replace("&", " and ")
    words = [fold(word, ENGLISH) for word in words_of(re.sub(r"[,.!?:/\"]", " ", spelled_out))]
    return [word for word in words if word and word not in _SMALL_WORDS]


@lru_cache(maxsize=4_096)  # Each puzzle of a sheet compares its topic with every written name.
def name_key(name: str) -> str:
    """What two ways of typing one name share: The Oceans is ocean."""
    return "".join(re.sub("(ies|ie|y)$|(?<=[xh])es$|(?<=o)es?$|(?<=[^s])s$", "", word) for word in _main_words(name))


def _topic_like(subject: str, language: Language) -> WrittenTopic | None:
    def key_of(name: str) -> str:
        return name_key(without_article(name, language) if language != ENGLISH else name)

    named = [(name, topic) for topic in written_topics(language.code) for name in topic.names]
    typed = " ".join(subject.lower().split())
    exact, key = next((topic for name, topic in named if name.lower() == typed), None), key_of(typed)
    return exact or next((topic for name, topic in named if key and key_of(name) == key), None)


def _nearest_topics(subject: str, language: Language) -> list[str]:
    """Those with a name that is spelt like it, then those that have it as a word, and then those near in meaning."""
    words, topics = _main_words(subject), written_topics(language.code)
    own_name = {name.lower(): topic.names[0] for topic in topics for name in topic.names}
    alike = difflib.get_close_matches(" ".join(words), own_name, _SUGGESTIONS, _SPELT_ALIKE)
    singulars = {*words, *(word.removesuffix("s") for word in words)}
    having = [
        topic.names[0] for topic in topics if singulars.intersection(map(str.lower, [*topic.names, *topic.words]))
    ]
    near = _near_in_meaning(words) if language == ENGLISH else []
    having.sort(key=lambda name: near.index(name) if name in near else len(near))
    return list(dict.fromkeys([*map(own_name.__getitem__, alike), *having, *near]))[:_SUGGESTIONS]


def _near_in_meaning(words: list[str]) -> list[str]:
    from wordindex.lexicon.vectors import english_vectors  # NumPy is slow to import.

    def nearness(topic: WrittenTopic) -> int:
        to_each = english_vectors().table(words, map(str.lower, topic.words)).mean(axis=0)
        return int(sum(sorted(to_each)[-_TYPICAL_WORDS:]) / _TYPICAL_WORDS)

    ranked = sorted((-nearness(topic), topic.names[0]) for topic in written_topics("en")) if words else []
    return [name for distance, name in ranked if -distance >= _NEAR]
