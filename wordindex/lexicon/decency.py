"""May this be printed? The one test of all that a maker spells, on purpose or by chance.

A word that is asked for is refused only if it is rude: a list about gardens may have hoe. But letters that fall
together by chance, in a scramble, a run of circles or a search's filler, have no need to spell any marked word at all.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from wordindex.core.languages import ENGLISH
from wordindex.core.letters import fold, lower, sorted_key
from wordindex.lexicon.lexicon import Lexicon
from wordindex.store.marks import marks_of
from wordindex.store.model import ADD, REMOVE

_DOUBLED = re.compile(r"(.)\1+")
_VOWEL, _WORST_CONSONANTS = re.compile("[aeiou]"), re.compile("cnt|fck|^n.*g|ngg|ngr|nrg|sht|twt")
_PREFIX = 2  # Letters by which the marked words are looked up.


class Decency:
    """The bundled marks and the user's own, whether the index has those words or not. Get it by `lexicon.kept`."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._language, self._marks = lexicon.language, marks_of(lexicon.language)
        self._added, self._lifted = lexicon.marked_by_the_user(ADD), lexicon.marked_by_the_user(REMOVE)

    def is_rude(self, spelling: str) -> bool:
        """Boxes show letters only, so capitals excuse no word, and `pen is` is as rude as what it spells."""
        return "rude" in self._headings(spelling)

    def is_grim(self, spelling: str) -> bool:
        return "grim" in self._headings(spelling)

    @cached_property
    def rude_letters(self) -> set[str]:
        """Of every rude word and stem."""
        return set(filter(self.is_rude, self._marks.letters)) | self._added

    def marked_runs(self, letters: str) -> Iterator[range]:
        """Where a marked word lies in some letters."""
        by_prefix = self._by_prefix
        for start in range(len(letters)):
            words = by_prefix.get(letters[start : start + _PREFIX])
            if words and letters.startswith(words, start):  # One test of them all rules out nearly every place.
                yield from (range(start, start + len(word)) for word in words if letters.startswith(word, start))

    def may_be_printed(self, letters: str) -> bool:
        """Of letters that fell together by chance. A doubled letter does not hide a word."""
        return not any(any(self.marked_runs(text)) for text in {letters, _DOUBLED.sub(r"\1", letters)})

    def may_be_a_scramble(self, letters: str) -> bool:
        """A solver looks for a word in it, and sees the worst ones even with the wrong vowels."""
        return self.may_be_printed(letters) and not _WORST_CONSONANTS.search(_VOWEL.sub("", letters))

    def has_a_rude_anagram(self, letters: str) -> bool:
        return sorted_key(letters) in self._rude_keys

    def start_of(self, word: str, length: int) -> str:
        """The first letters of a word, for a hint. A start that is itself a marked word gets more of them."""
        while length < len(word) and word[:length] in self._by_prefix.get(word[:_PREFIX], ()):
            length += 1
        return word[:length]

    @cached_property
    def _rude_keys(self) -> set[str]:
        return set(map(sorted_key, self.rude_letters))

    @cached_property
    def _by_prefix(self) -> dict[str, tuple[str, ...]]:
        """Readers of any language know the English words. No single letter is barred, or nothing could be spelt."""
        found = defaultdict(list)
        for word in sorted(self._marks.letters | marks_of(ENGLISH).letters | self._added):
            if len(word) >= _PREFIX:
                found[word[:_PREFIX]].append(word)
        return {prefix: tuple(words) for prefix, words in found.items()}

    def _headings(self, spelling: str) -> Iterator[str]:
        for word in {spelling, *self._marks.parts_of(lower(spelling, self._language))}:
            letters = fold(word, self._language)
            if letters in self._added:
                yield "rude"
            elif letters not in self._lifted:
                yield self._marks.heading(lower(word, self._language))
                yield self._marks.heading(letters)
