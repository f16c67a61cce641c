"""What the bundled data says of spellings: which may give offence, and who knows which."""

from collections import defaultdict
from functools import cache

from wordindex import data
from wordindex.core.languages import Language
from wordindex.core.letters import fold, lower, words_of
from wordindex.data import book
from wordindex.store.model import DECENT, RISKY, RUDE

_RUDENESS = {"rude": RUDE, "risky": RISKY, "grim": DECENT, "decent": DECENT}
_STEM = "*"


class Marks:
    """One language's `rude.txt`, whose headings are rude, risky, grim and decent. data/README.md has its rules."""

    def __init__(self, language: Language) -> None:
        self._language = language
        written = data.rude_words(language.code)
        words = {word: heading for word, heading in written.items() if not word.endswith(_STEM)}
        # The rudest comes last, and so wins where several have the same letters.
        mildest_first = sorted(words.items(), key=lambda each: _RUDENESS[each[1]])
        bare = {fold(word, language): heading for word, heading in mildest_first if heading != "decent"}
        self._words = bare | words
        self.stems = {fold(word[:-1], language): heading for word, heading in written.items() if word not in words}
        self._stem_lengths = sorted(set(map(len, self.stems)), reverse=True)
        # The letters of each marked word and stem.
        self.letters = {each for each in [*bare, *self.stems] if self.heading(each) != "decent"}

    def heading(self, word: str) -> str:
        """Of one word. An entry in small letters leaves a name alone, unless any noun may have a capital."""
        if not self._language.capital_marks_name:
            word = lower(word, self._language)
        if word in self._words:
            return self._words[word]
        if self.stems and not word[:1].isupper():
            letters = fold(word, self._language)
            for length in self._stem_lengths:
                if letters[:length] in self.stems:
                    return self.stems[letters[:length]]
        return "decent"

    def rudeness(self, spelling: str) -> int:
        """A phrase is as rude as its rudest word. An apostrophe makes another word: `who're` is decent."""
        return max(_RUDENESS[self.heading(word)] for word in self.parts_of(spelling))

    def parts_of(self, spelling: str) -> list[str]:
        """The words that a phrase is judged by. One that has an entry of its own, as cul-de-sac does, stays whole."""
        return [spelling] if spelling in self._words else words_of(spelling)


marks_of = cache(Marks)


@cache
def words_by_band(language: str) -> dict[tuple[int, str | None], list[str]]:
    """The book's words and forms under each age and country. One that is on several lines takes the youngest."""
    found: dict[str, tuple[int, str | None]] = {}
    for word, age, country in book.banded_words(language):
        if word in found:
            other_age, other_country = found[word]
            found[word] = min(age, other_age), country if country == other_country else None
        else:
            found[word] = age, country
    by_band = defaultdict(list)
    for word, band in found.items():
        by_band[band].append(word)
    return by_band
