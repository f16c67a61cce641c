"""Choosing a Jumble's clue words and their circles.

For the answer DOG DAYS and two clues, the first word has to hold four of its seven letters. G is the scarcest among
familiar words, so that word must have a G: DINGY holds D, G and Y but is one short, and GOODY holds enough. The second
word then has to hold all that is left. Scarce letters go first so that the last word has common ones to hold.
"""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain

from wordindex.letters import lacking
from wordindex.puzzles.jumble.answers import Solution
from wordindex.puzzles.jumble.rules import circled_letters
from wordindex.puzzles.making import Setter
from wordindex.store.model import SET_PHRASE

Circles = dict[str, list[int]]  # Each clue's word, with its circled positions.
_THEME_LENGTHS = range(4, 10)
_ENOUGH_WORDS = 500
_WORDS_SAMPLED = 200  # To tell which letters are scarce.


class ClueChooser:
    def __init__(self, setter: Setter) -> None:
        self._setter, self._dice = setter, setter.dice
        self._by_length: dict[int, list[str]] = {}
        self._has_one_solution: dict[str, bool] = {}

    def choose(self, solution: Solution, lengths: list[int], themed: int) -> Circles | None:
        """Words of these lengths whose circles spell the answer. The first `themed` are looked for in the theme."""
        usual = Counter("".join(self._words(lengths[0])[:_WORDS_SAMPLED]))
        chosen: Circles = {}
        left = solution.letters

        def supply(letter: str) -> float:
            return usual[letter] / left.count(letter)

        for number, length in enumerate(reversed(lengths)):
            quota = math.ceil(len(left) / (len(lengths) - number))
            scarcest = min(sorted(set(left)), key=supply)
            candidates = self._candidates(length, scarcest, with_theme=number < themed)
            clues = self._circled((word for word in candidates if word not in chosen), left, quota, supply, solution)
            if not (clue := next(clues, None)):
                return None
            word, circles = clue
            chosen[word] = circles
            left = lacking(left, circled_letters(word, circles))
        return chosen

    def letters_seen(self) -> set[str]:
        """Those of every word that has been on offer as a clue."""
        return {letter for words in self._by_length.values() for word in words for letter in word}

    def _candidates(self, length: int, letter: str, with_theme: bool) -> Iterator[str]:
        theme = self._dice.shuffled(list(self._setter.theme_words)) if with_theme else []
        yield from (word for word in theme if len(word) in _THEME_LENGTHS)
        words = self._words(length)
        first = self._dice.below(len(words))
        yield from (word for word in chain(words[first:], words[:first]) if letter in word)

    def _circled(
        self, words: Iterator[str], left: str, quota: int, supply: Callable[[str], float], solution: Solution
    ) -> Iterator[tuple[str, list[int]]]:
        """Each fair word that holds `quota` of the letters left, with circles on the scarcest of them."""
        for word in words:
            shared = lacking(word, lacking(word, left))
            if len(shared) >= quota and len(word) > quota and self._is_fair(word, solution):
                # A little chance in the order, so that another attempt circles other letters.
                wanted = sorted(shared, key=lambda letter: supply(letter) * self._dice.choice((3, 4, 5)))
                circles = self._places(word, wanted[:quota])
                shows_a_word = quota > 2 and circled_letters(word, circles) in solution.words
                if not shows_a_word:
                    yield word, circles

    def _places(self, word: str, letters: list[str]) -> list[int]:
        circles: list[int] = []
        for letter in letters:
            places = [place for place, own in enumerate(word, 1) if own == letter and place not in circles]
            circles.append(self._dice.choice(places))
        return sorted(circles)

    def _is_fair(self, word: str, solution: Solution) -> bool:
        if any(_gives_away(word, part) for part in solution.words):
            return False
        if word not in self._has_one_solution:
            rivals = self._setter.lexicon.unfiltered().anagrams(word)
            self._has_one_solution[word] = all(
                entry.letters == word for entry in rivals if entry.listed and entry.kind != SET_PHRASE
            )
        return self._has_one_solution[word]

    def _words(self, length: int) -> list[str]:
        if length not in self._by_length:
            words = list(self._setter.familiar(length))
            # As in the paper, plurals and past tenses are left out, if that leaves enough.
            plain = [word for word in words if not re.search("([^s]s|[^e]ed)$", word)]
            plenty = self._setter.lexicon.language.code == "en" and len(plain) > _ENOUGH_WORDS
            self._by_length[length] = self._dice.shuffled(plain if plenty else words)
        return self._by_length[length]


def _gives_away(clue: str, part: str) -> bool:
    """Whether a clue holds a word of the answer, is held by one, or starts as one does."""
    return (len(part) > 2 and part in clue) or clue in part or clue[:4] == part[:4]
