"""The answers that a Jumble may spell if the setter gives none, each with its caption."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from wordindex.core.languages import ENGLISH
from wordindex.core.letters import words_of
from wordindex.data.idioms import idioms
from wordindex.lexicon import everyday
from wordindex.lexicon.content_words import content_headwords
from wordindex.lexicon.vocabulary import DEFAULT_COUNTRY, Vocabulary
from wordindex.making.setter import Setter
from wordindex.puzzles.jumble.answers import Solution, parse_solution
from wordindex.puzzles.jumble.riddles import riddles_for
from wordindex.store.model import DECENT

_KNOWN_LENGTHS = range(8, 14)
_BOOK_LENGTHS, _THEME_LENGTHS = range(7, 14), range(6, 17)
_IDIOM_LENGTHS = range(7, 17)
_KNOWN_PHRASE = 2.4  # A phrase is rarer than its words, and still known.
# An English phrase with one of these is a saying, and not the name of a thing.
_SMALL_WORDS = frozenset("a all and as at by for in it no of off on out over the to up with".split())


class Captioned(NamedTuple):
    solution: Solution
    caption: str | None
    is_usual: bool = False  # It is a riddle or, in a language that has none, a clue.


def riddle_answers(setter: Setter) -> Iterator[Captioned]:
    for riddle in riddles_for(setter):
        yield Captioned(parse_solution(riddle.answer, setter.lexicon.language), riddle.caption, is_usual=True)


def other_answers(setter: Setter) -> Iterator[Captioned]:
    """Idioms, the index's sayings, its other phrases and then long words. The caption is the meaning, if any."""
    readers, language = setter.vocabulary.readers, setter.lexicon.language
    # One country's spellings even where clues may have both, or humor and humour would each be an answer.
    readers = readers._replace(country=readers.country or DEFAULT_COUNTRY)
    vocabulary = Vocabulary(setter.lexicon, readers, setter.theme_words)
    has_only_a_book = language != ENGLISH and readers.band
    others = _from_the_book(setter) if has_only_a_book else _from_the_index(setter)
    for forms in chain(_idioms(setter), ([spelling] for spelling in others)):
        setter.clock.check()
        for form in forms:
            solution = parse_solution(form, language)
            if vocabulary.among(solution.words).keys() == {*solution.words}:
                meaning = setter.clue(form)
                if has_only_a_book and not meaning:
                    continue
                yield Captioned(solution, meaning and meaning[0].upper() + meaning[1:], bool(has_only_a_book))
                break


def _idioms(setter: Setter) -> Iterator[list[str]]:
    """The forms of each that fill a Jumble's boxes."""
    if setter.lexicon.language.code == "en":
        for idiom in setter.dice.shuffled([idiom for idiom in idioms() if not idiom.unfit]):
            yield [form for form in idiom.forms if sum(map(str.isalpha, form)) in _IDIOM_LENGTHS]


def _from_the_book(setter: Setter) -> Iterator[str]:
    """Puns do not translate, so the answer is a long word that has a clue of its own. The theme's come first."""
    language = setter.lexicon.language
    yield from setter.dice.shuffled([text for word, text in setter.theme_words.items() if len(word) in _THEME_LENGTHS])
    words = {word: text for length in _BOOK_LENGTHS for word, text in setter.familiar(length).items()}
    yield from setter.dice.shuffled([text for word, text in words.items() if word in content_headwords(language)])


def _from_the_index(setter: Setter) -> Iterator[str]:
    dice, is_english = setter.dice, setter.lexicon.language.code == "en"
    phrases = setter.lexicon.but(phrases=True, min_frequency=_KNOWN_PHRASE)
    lengths = dice.shuffled(_KNOWN_LENGTHS)

    def of_length(length: int, sayings: bool) -> Iterator[str]:
        spaced = [
            entry.spelling
            for entry in phrases.matches("?" * length, setter.clock.expired)
            if " " in entry.spelling and entry.rude == DECENT and not (is_english and everyday.idiom(entry.letters))
        ]
        yield from dice.shuffled([each for each in spaced if _SMALL_WORDS.isdisjoint(words_of(each)) != sayings])

    def long_words(length: int) -> Iterator[str]:
        yield from dice.shuffled(list(setter.familiar(length).values()))

    for sources in (
        [of_length(length, sayings=True) for length in lengths],
        [of_length(length, sayings=False) for length in lengths],
        [long_words(length) for length in lengths],
    ):
        # One of each length in turn. A length is fetched only when its turn comes, since most batches are of one.
        while sources:
            source = sources.pop(0)
            if spelling := next(source, None):
                sources.append(source)
                yield spelling
