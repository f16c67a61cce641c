"""Words that should not be in one puzzle, and clues that give each other away."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from wordindex.core.languages import Language
from wordindex.core.letters import fold
from wordindex.lexicon.everyday import own_line

NONE, DULL, MENTION, CLASH = range(4)  # How badly words go together.
_WORD = re.compile(r"[^\W\d_]+")
_ENDINGS = ("", "s", "es", "ed", "d", "ing", "n", "en", "er", "ers")
_SHORTEST_PART = 4
_FEWEST_LEFT = 4  # Words of a clue, once another answer is blanked out of it.
_MOST_ALIKE, _SHORTEST_HABIT = 2, 5
_STRIKING = 7  # A word of so many letters, such as Artemis, is noticed in even two clues.
_LONGEST_ENDING = 2  # Of the shorter of two words that have one root.


class _Text(NamedTuple):
    words: str  # Folded, with a space between each two.
    named: set[str]  # Its words, what each could be a form of, and each two together, as in sea lion.
    phrases: set[tuple[str, str]]  # Each two long words that have only short ones between them.
    habits: set[str]  # Its longest words, and its last two.


class Clashes:
    def __init__(self, language: Language, clue_of: Callable[[str], str | None]) -> None:
        """Words are given as their letters, here and to `clue_of`."""
        self._language, self._clue_of = language, cache(clue_of)
        self._clue = cache(lambda word: _read(self._clue_of(word) or "", language))
        self._forms = cache(lambda word: _forms_of(word, language))

    def between(self, word: str, other: str) -> int:
        """RAIN lies inside RAINBOW, VETO has the letters of VOTE, and gift and present are each other's clues."""
        mentions = self._is_in_clue(word, other) + self._is_in_clue(other, word)
        are_akin = word[:_SHORTEST_PART] == other[:_SHORTEST_PART]  # As grandma and grandmother are.
        do_echo = bool(self._clue(word).phrases & self._clue(other).phrases)  # Both have "dots and dashes".
        is_one_clue = self._clue_of(word) and self._clue_of(word) == self._clue_of(other)
        if word in other or other in word or sorted(word) == sorted(other) or is_one_clue or mentions == 2:
            return CLASH
        if mentions or are_akin or do_echo:
            return MENTION
        end_alike = word[-_SHORTEST_HABIT:] == other[-_SHORTEST_HABIT:]  # As maternal and paternal do.
        shared = self._clue(word).habits & self._clue(other).habits
        return DULL if end_alike or any(len(each) >= _STRIKING and each.isalpha() for each in shared) else NONE

    def among(self, word: str, chosen: Sequence[str]) -> int:
        """A third clue that says water, or ends in "for one", is dull."""
        worst = max((self.between(word, other) for other in chosen), default=NONE)
        habits = Counter(habit for other in chosen for habit in self._clue(word).habits & self._clue(other).habits)
        return max(worst, DULL if max(habits.values(), default=0) >= _MOST_ALIKE else NONE)

    def kept_apart(self, clues: Mapping[str, str | None], fixed: Mapping[str, str]) -> dict[str, str | None]:
        """For words that the user put together. Of two clues that name each other, one at least no longer does.

        The `fixed` ones are the user's own, and stay.
        """
        kept = dict(clues)
        for word in clues:
            for other in sorted(self._clue(word).named & clues.keys()):
                if word < other and word in self._clue(other).named:
                    ours = {own: named for own, named in ((word, other), (other, word)) if own not in fixed}
                    blanked = {own: self._without(named, kept[own] or "") for own, named in ours.items()}
                    usable = {own: text for own, text in blanked.items() if len(text.split()) >= _FEWEST_LEFT}
                    kept |= usable or dict.fromkeys(list(ours)[:1])
        return kept

    def _is_in_clue(self, word: str, clued: str) -> bool:
        """Dustpan, leaves, sled and bride give DUST, LEAF, BOBSLED and BRIDAL away too."""
        clue = self._clue(clued)
        if not clue.named.isdisjoint(self._forms(word)):
            return True
        if len(word) < _SHORTEST_PART or word[:_SHORTEST_PART] not in clue.words:
            return False
        return word in clue.words or any(_have_one_root(word, each, _SHORTEST_PART) for each in clue.words.split())

    def _without(self, named: str, clue: str) -> str:
        forms = {named + ending for ending in _ENDINGS}
        return _WORD.sub(lambda found: "___" if fold(found[0], self._language) in forms else found[0], clue)


def is_in_title(word: str, title: str, language: Language) -> bool:
    """Poetry gives POEM away, and Hiking HIKER."""
    words = _words_in(title, language)
    return word in "".join(words) or any(_have_one_root(word, each, _SHORTEST_PART - 1) for each in words)


def _have_one_root(word: str, other: str, shortest: int) -> bool:
    root = word[: max(shortest, min(len(word), len(other)) - _LONGEST_ENDING)]
    return len(root) >= shortest and other.startswith(root)


def _forms_of(word: str, language: Language) -> set[str]:
    """With the ends of it that could be words."""
    line = own_line(word, language)
    forms = (fold(form, language) for form in (line.forms if line else ()))
    ends = (word[start:] for start in range(2, len(word) - _SHORTEST_PART + 1))
    return {word, word.removesuffix("ing"), *forms, *ends}


def _words_in(text: str, language: Language) -> list[str]:
    return _WORD.findall(fold(re.sub("[ '-]", "\n", text), language))


@lru_cache(maxsize=4_096)  # The clues that were chosen are read again, to keep them apart.
def _read(clue: str, language: Language) -> _Text:
    words = _words_in(clue, language)
    runs = [*words, *map(str.__add__, words, words[1:])]
    named = {each.removesuffix(ending) for each in runs for ending in _ENDINGS}
    phrases = set(pairwise(each for each in words if len(each) >= _SHORTEST_PART))
    habits = {each for each in [*words, " ".join(words[-2:])] if len(each) >= _SHORTEST_HABIT}
    return _Text(" ".join(words), named, phrases, habits)
