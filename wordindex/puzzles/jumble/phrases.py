"""The phrases that a Jumble may spell if the setter gives none."""

from collections.abc import Iterator

from wordindex.letters import words_of
from wordindex.puzzles.jumble.answers import Solution, parse_solution
from wordindex.puzzles.making import Setter
from wordindex.store.model import DECENT

_KNOWN_LENGTHS = range(8, 14)
_KNOWN_PHRASE = 2.4  # A phrase is rarer than its words, and still known.
# An English phrase with one of these is a saying, and not the name of a thing.
_SMALL_WORDS = frozenset("a all and as at by for in it no of off on out over the to up with".split())


def known_solutions(setter: Setter) -> Iterator[Solution]:
    """Sayings, then other phrases, and then long familiar words, each once."""
    language, dice = setter.lexicon.language, setter.dice
    phrases = setter.lexicon.but(phrases=True, min_frequency=_KNOWN_PHRASE)
    lengths = dice.shuffled(_KNOWN_LENGTHS)
    seen: set[str] = set()

    def of_length(length: int, sayings: bool) -> Iterator[str]:
        found = [
            entry.spelling for entry in phrases.matches("?" * length, setter.clock.expired) if entry.rude == DECENT
        ]
        spaced = [spelling for spelling in found if " " in spelling]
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
                solution = parse_solution(spelling, language)
                if solution.letters not in seen and setter.vocabulary.among(solution.words).keys() >= {*solution.words}:
                    seen.add(solution.letters)
                    yield solution
