"""Finding a spelling in the word book, as a headword or as a form, and among the idioms."""

from collections import defaultdict
from functools import cache

from wordindex.core.languages import LANGUAGES
from wordindex.core.letters import fold
from wordindex.data import book
from wordindex.data.book import Headword
from wordindex.data.idioms import Idiom, idioms, variants


def own_line(word: str) -> Headword | None:
    """The line of a lower-case word. An irregular form, such as mice, has one too."""
    return next((line for line in _lines_with(word) if line.word.lower() == word), None)


def headwords_of(form: str) -> list[Headword]:
    """Those of which a lower-case word is a form, the earliest learnt first: do and then doe, for does."""
    found = [line for line in _lines_with(form) if form in line.forms]
    own = own_line(form)
    # A form need not start as its headword does: went is not on the page of go.
    named = own_line(own.base) if own and own.base else None
    return sorted([named, *found] if named and named not in found else found, key=lambda line: line.age)


def singulars(word: str) -> list[str]:
    """What a word could be the plural of, whether or not the book has it. `means` has a meaning of its own."""
    if not word.endswith("s") or word.endswith("ss") or (own_line(word) and not headwords_of(word)):
        return []
    return [word[:-1], *([word[:-2], word[:-3] + "y"] if word.endswith("es") else [])]


def idiom(letters: str) -> Idiom | None:
    return _idioms_by_letters().get(letters)


def _lines_with(word: str) -> list[Headword]:
    return _page_by_spelling(word[:1]).get(word, [])


@cache
def _page_by_spelling(letter: str) -> dict[str, list[Headword]]:
    """A book of puzzles asks for thousands of clues, and a search of the page for each would take seconds."""
    found = defaultdict(list)
    for line in book.page(letter):
        for spelling in {line.word.lower(), *line.forms}:
            found[spelling].append(line)
    return found


@cache
def _idioms_by_letters() -> dict[str, Idiom]:
    written = {form: each for each in idioms() for form in each.forms}
    varied = {variant: each for form, each in written.items() for variant in variants(form)}
    return {fold(form, LANGUAGES["en"]): each for form, each in (varied | written).items()}
