"""Which riddles a batch may use, and which of them first."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from wordindex.core.letters import fold
from wordindex.data.riddles import Riddle, riddles
from wordindex.data.topics import school_topics
from wordindex.making.difficulty import EASY, HARD, MEDIUM
from wordindex.making.setter import Setter
from wordindex.store.model import BANDS

_NOT_FOR_THE_NURSERY = 11  # The first band that suits readers whose age is not given.
_SHARE_OF_THEME = 0.25  # A topic that has so many of the theme's words is what the theme is about.
_MOST_MENTIONS = 2
_WORD = re.compile("[a-z']+")
_ROOT = re.compile(r"\b[a-z]{4}")  # Of an answer's word: pres, in both pressed and pressing.
_STRIKING = re.compile("[a-z]{9,}")  # A caption's word that is remembered, such as scarecrow.


def riddles_for(setter: Setter) -> Iterator[Riddle]:
    """Each that the readers can solve, once: first by the theme, then by the difficulty, and then the best."""
    if setter.lexicon.language.code != "en":
        return
    band = setter.vocabulary.readers.band
    bands = [each for each in BANDS if each <= (band or each) and (setter.has_an_age or each >= _NOT_FOR_THE_NURSERY)]
    first = {None: bands[-2:], EASY: bands[-3:-1] or bands, MEDIUM: bands[-2:], HARD: bands[-1:]}  # At each level.
    left = setter.dice.shuffled([riddle for riddle in riddles() if riddle.age in bands])
    topic = _topic_of(setter)
    fit = {riddle.caption: _fit(riddle, topic, setter) for riddle in left}

    def rank(riddle: Riddle) -> tuple[int, bool, bool]:
        return fit[riddle.caption], riddle.age in first[setter.difficulty], riddle.is_one_of_the_best

    while left:
        level = setter.difficulty
        left.sort(key=rank)
        echoes = _echoes(reversed(left))
        left.sort(key=lambda riddle: (rank(riddle), -echoes[riddle.caption]))
        while left and setter.difficulty == level:
            if _has_fit_words(riddle := left.pop(), setter):
                yield riddle


def _echoes(in_order: Iterable[Riddle]) -> dict[str, int]:
    """By caption, how many before it play on the same word or have the same scene. Those with few come first."""
    echoes, uses = {}, Counter[str]()
    for riddle in in_order:
        words = {*_ROOT.findall(riddle.answer), *_STRIKING.findall(riddle.caption)}
        echoes[riddle.caption] = max(map(uses.__getitem__, words), default=0)
        uses.update(words)
    return echoes


def _topic_of(setter: Setter) -> str | None:
    """Of the riddles' topics, the theme's own, or the one that has most of its words: pets, for dogs."""
    if not setter.theme:
        return None
    names = {name for riddle in riddles() for name in riddle.topics}
    if setter.theme.topic in names:
        return setter.theme.topic
    theme = setter.theme.words.keys()
    shared = Counter(
        {topic.names[0]: len(theme & topic.words.keys()) for topic in school_topics("en") if topic.names[0] in names}
    )
    [(name, count)] = shared.most_common(1)
    return name if count >= _SHARE_OF_THEME * len(theme) else None


def _fit(riddle: Riddle, topic: str | None, setter: Setter) -> int:
    """A point for each theme word that it mentions, and as much as all those for its topic."""
    if not setter.theme:
        return 0
    words = _WORD.findall(f"{riddle.caption} {riddle.answer}".lower())
    mentions = len(setter.theme.words.keys() & {form for word in words for form in (word, word.rstrip("'s"))})
    if setter.theme.topic in riddle.topics:
        return 2 * _MOST_MENTIONS + mentions
    return _MOST_MENTIONS * (topic in riddle.topics) + min(mentions, _MOST_MENTIONS)


def _has_fit_words(riddle: Riddle, setter: Setter) -> bool:
    """No word is rude, and the readers know each one that goes in the boxes, unless it is a pun."""
    language = setter.lexicon.language
    shown = " ".join(_WORD.findall(f"{riddle.caption} {riddle.answer}".lower()))
    boxed = {fold(word, language) for word in _WORD.findall(re.sub(r'".*?"|\(.*?\)', " ", riddle.answer.lower()))}
    return not setter.decency.is_rude(shown) and setter.vocabulary.among(boxed).keys() == boxed
