"""Choosing a Jumble's clue words and their circles.

For the answer DOG DAYS and two clues, the first word has to hold four of its seven letters. G is the scarcest among
familiar words, so that word must have a G: DINGY holds D, G and Y but is one short, and GOODY holds enough. The second
word then has to hold all that is left. Scarce letters go first so that the last word has common ones to hold.
"""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice

from wordindex.core.languages import ENGLISH
from wordindex.core.letters import lacking
from wordindex.data import poor_words
from wordindex.making.difficulty import LEVELS
from wordindex.making.setter import Setter
from wordindex.puzzles.jumble.difficulty import LONGEST_THEME_WORD
from wordindex.puzzles.jumble.phrases import Captioned
from wordindex.puzzles.jumble.rules import circled_letters
from wordindex.store.model import SET_PHRASE, Entry

Circles = dict[str, list[int]]  # Each clue's word, with its circled positions.
_Circled = tuple[str, list[int]]
_SHORTEST_THEME_WORD = 4
_RESTING_PUZZLES = 4  # A large theme's word waits for so many before it is a clue again.
_LARGE_THEME = 30  # A smaller one is a list to be practised, and has too few words to rest any.
_ENOUGH_WORDS = 500
_FORM = re.compile("([^s]s|[^e]ed|[aeiouy].*ing)$")
_CHOICES = 8  # Words that would do as a clue, among which to look for a fresh one of the right level.
_RARE = 2.8  # A Zipf value. Readers know docent and flagon when they see them, but would not think of them.
_RARE_FAULTS = _LEVEL_FAULTS = 2  # Each earlier use of a word is one fault.
_WORDS_SAMPLED = 200  # To tell which letters are scarce.


class ClueChooser:
    def __init__(self, setter: Setter, made: Sequence[frozenset[str]]) -> None:
        """`made` has the clue words of each puzzle so far, and grows with the batch."""
        self._setter, self._dice, self._made = setter, setter.dice, made
        self._offered: dict[tuple[int, str | None], list[str]] = {}  # By length and difficulty.
        self._has_one_solution: dict[str, bool] = {}

    def choose(self, answer: Captioned, lengths: list[int], themed: int) -> Circles | None:
        """Words of these lengths whose circles spell the answer. The first `themed` are looked for in the theme."""
        usual = Counter("".join(self._words(lengths[0])[:_WORDS_SAMPLED]))
        chosen: Circles = {}
        left = answer.solution.letters

        def supply(letter: str) -> float:
            return usual[letter] / left.count(letter)

        for number, length in enumerate(reversed(lengths)):
            quota = math.ceil(len(left) / (len(lengths) - number))
            scarcest = min(sorted(set(left)), key=supply)
            candidates = self._candidates(length, scarcest, with_theme=number < themed)
            clues = self._circled((word for word in candidates if word not in chosen), left, quota, supply, answer)
            if not (clue := self._best_of(islice(clues, _CHOICES))):
                return None
            word, circles = clue
            chosen[word] = circles
            left = lacking(left, circled_letters(word, circles))
        return chosen

    def letters_seen(self) -> set[str]:
        """Those of every word that has been on offer as a clue."""
        return {letter for words in self._offered.values() for word in words for letter in word}

    def _best_of(self, clues: Iterator[_Circled]) -> _Circled | None:
        """The first with a word of the theme, or a common word of the level wanted that no puzzle has had yet."""
        setter, best, fewest_faults = self._setter, None, math.inf
        for word, circles in clues:
            is_rare = (setter.lexicon.derived([word], _frequency)[word] or 0) < _RARE
            faults = setter.uses[word] + _RARE_FAULTS * is_rare
            if setter.difficulty:
                faults += _LEVEL_FAULTS * abs(setter.word_levels([word])[word] - LEVELS.index(setter.difficulty))
            if not faults or word in setter.theme_words:
                return word, circles
            if faults < fewest_faults:
                best, fewest_faults = (word, circles), faults
        return best

    def _candidates(self, length: int, letter: str, with_theme: bool) -> Iterator[str]:
        theme = self._setter.unused_first(self._setter.theme_words) if with_theme else []
        resting = frozenset().union(*self._made[-_RESTING_PUZZLES:]) if len(theme) > _LARGE_THEME else ()
        longest = LONGEST_THEME_WORD[self._setter.difficulty]
        yield from (word for word in theme if _SHORTEST_THEME_WORD <= len(word) <= longest and word not in resting)
        words = self._words(length)
        first = self._dice.below(len(words))
        yield from (word for word in chain(words[first:], words[:first]) if letter in word)

    def _circled(
        self, words: Iterator[str], left: str, quota: int, supply: Callable[[str], float], answer: Captioned
    ) -> Iterator[_Circled]:
        """Each fair word that holds `quota` of the letters left, with circles on the scarcest of them."""
        for word in words:
            shared = lacking(word, lacking(word, left))
            if len(shared) >= quota and len(word) > quota and self._is_fair(word, answer):
                # A little chance in the order, so that another attempt circles other letters.
                wanted = sorted(shared, key=lambda letter: supply(letter) * self._dice.choice((3, 4, 5)))
                circles = self._places(word, wanted[:quota])
                shows_a_word = quota > 2 and circled_letters(word, circles) in answer.solution.words
                if not shows_a_word:
                    yield word, circles

    def _places(self, word: str, letters: list[str]) -> list[int]:
        circles: list[int] = []
        for letter in letters:
            places = [place for place, own in enumerate(word, 1) if own == letter and place not in circles]
            circles.append(self._dice.choice(places))
        return sorted(circles)

    def _is_fair(self, word: str, answer: Captioned) -> bool:
        if any(_gives_away(word, part) for part in answer.solution.words) or word in (answer.caption or "").lower():
            return False
        if word not in self._has_one_solution:
            rivals = self._setter.lexicon.unfiltered().anagrams(word)
            self._has_one_solution[word] = all(
                entry.letters == word for entry in rivals if entry.listed and entry.kind != SET_PHRASE
            )
        return self._has_one_solution[word]

    def _words(self, length: int) -> list[str]:
        key = length, self._setter.difficulty
        if key not in self._offered:
            self._offered[key] = self._dice.shuffled(self._best_words(length))
        return self._offered[key]

    def _best_words(self, length: int) -> list[str]:
        """As in the paper, hard words, poor ones, plurals and forms of verbs are left out, if that leaves enough."""
        setter = self._setter
        if setter.lexicon.language == ENGLISH:
            for vocabulary in filter(None, (setter.easier_vocabulary(), setter.vocabulary)):
                words = vocabulary.of_length(length, setter.clock.expired)
                plain = [word for word in words if not _FORM.search(word) and word not in poor_words(ENGLISH.code)]
                if len(plain) > _ENOUGH_WORDS:
                    return plain
        return list(setter.familiar(length))


def _frequency(entry: Entry) -> float:
    return entry.frequency


def _gives_away(clue: str, part: str) -> bool:
    """Whether a clue holds a word of the answer, is held by one, or starts as one does."""
    return (len(part) > 2 and part in clue) or clue in part or clue[:4] == part[:4]
