"""Words that should not be in one puzzle, and clues that give each other away."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from wordindex.core.languages import Language
from wordindex.core.letters import fold, sorted_key
from wordindex.lexicon.everyday import own_line

NONE, DULL, MENTION, CLASH = range(4)  # How badly words go together.
_WORD = re.compile(r"[^\W\d_]+")
_NAME = re.compile(r"[A-Z]\w*\.? \w+")  # Or its start, as in Route 66 and T. rex.
_ENDINGS = ("s", "es", "ed", "d", "ing", "n", "en", "er", "ers")
_SHORTEST_PART = 4
_FEWEST_LEFT = 4  # Words of a clue, once another answer is blanked out of it.
_SHORTEST_HABIT = 5
_STRIKING = 7  # A word of so many letters, such as Artemis, is noticed in even two clues.
_LONGEST_ENDING = 2  # Of the shorter of two words that have one root.


class _Answer(NamedTuple):
    letters: str
    key: str  # Its letters, sorted.
    forms: set[str]  # With the ends of it that could be words.
    clue: str  # Folded, with a space between each two words.
    named: set[str]  # The clue's words, what each could be a form of, and each two together, as in sea lion.
    phrases: set[tuple[str, str]]  # Each two long words of the clue that have only short ones between them.
    habits: set[str]  # The clue's longer words, and its last two.
    striking: set[str]


class Clashes:
    def __init__(self, language: Language, clue_of: Callable[[str], str | None]) -> None:
        """Words are given as their letters, here and to `clue_of`."""
        self._language = language
        self._answer = cache(lambda word: _answer(word, clue_of(word) or "", language))

    def between(self, word: str, other: str) -> int:
        """RAIN lies inside RAINBOW, VETO has the letters of VOTE, and gift and present are each other's clues."""
        one, two = self._answer(word), self._answer(other)
        mentions = self._is_given_away(one, two) + self._is_given_away(two, one)
        if word in other or other in word or one.key == two.key or one.clue == two.clue != "" or mentions == 2:
            return CLASH
        are_akin = word[:_SHORTEST_PART] == other[:_SHORTEST_PART]  # As grandma and grandmother are.
        if mentions or are_akin or one.phrases & two.phrases:  # Both may have "dots and dashes".
            return MENTION
        end_alike = word[-_SHORTEST_HABIT:] == other[-_SHORTEST_HABIT:]  # As maternal and paternal do.
        return DULL if end_alike or one.striking & two.striking else NONE

    def may_join(self, word: str, chosen: Sequence[str], worst: int) -> bool:
        """A third clue that says water, or ends in "for one", is dull."""
        if any(self.between(word, other) > worst for other in chosen):
            return False
        habits = self._answer(word).habits
        shared = [habit for other in chosen for habit in habits & self._answer(other).habits]
        return worst >= DULL or len(shared) == len(set(shared))

    def kept_apart(self, clues: Mapping[str, str | None], fixed: Mapping[str, str]) -> dict[str, str | None]:
        """For words that the user put together. Of two clues that name each other, one at least no longer does.

        The `fixed` ones are the user's own, and stay.
        """
        kept = dict(clues)
        for word in clues:
            for other in sorted(self._answer(word).named & clues.keys()):
                if word < other and word in self._answer(other).named:
                    ours = {own: named for own, named in ((word, other), (other, word)) if own not in fixed}
                    blanked = {own: self._without(named, kept[own] or "") for own, named in ours.items()}
                    usable = {own: text for own, text in blanked.items() if len(text.split()) >= _FEWEST_LEFT}
                    kept |= usable or dict.fromkeys(list(ours)[:1])
        return kept

    def _is_given_away(self, answer: _Answer, by: _Answer) -> bool:
        """Dustpan, leaves, sled and bride in a clue give DUST, LEAF, BOBSLED and BRIDAL away too."""
        word = answer.letters
        if not by.named.isdisjoint(answer.forms) or self._has_a_short_half_in(word, by.named):
            return True
        if len(word) < _SHORTEST_PART or word[:_SHORTEST_PART] not in by.clue:
            return False
        return word in by.clue or any(_have_one_root(word, each, _SHORTEST_PART) for each in by.clue.split())

    def _has_a_short_half_in(self, word: str, named: set[str]) -> bool:
        """As BEDTIME has bed. The word book is asked last, since each of its pages takes time to read."""
        cuts = [(word[:3], word[3:]), (word[-3:], word[:-3])] if len(word) > 6 else []
        return any(short in named and own_line(rest, self._language) for short, rest in cuts)

    def _without(self, named: str, clue: str) -> str:
        forms = {named, *(named + ending for ending in _ENDINGS)}
        return _WORD.sub(lambda found: "___" if fold(found[0], self._language) in forms else found[0], clue)


def is_in_title(word: str, title: str, language: Language) -> bool:
    """Poetry gives POEM away, and Hiking HIKER."""
    words = _words_in(title, language)
    return word in "".join(words) or any(
        _have_one_root(word, each.removesuffix("ing"), _SHORTEST_PART - 1) for each in words
    )


def _have_one_root(word: str, other: str, shortest: int) -> bool:
    root = word[: max(shortest, min(len(word), len(other)) - _LONGEST_ENDING)]
    return len(root) >= shortest and other.startswith(root)


def _words_in(text: str, language: Language) -> list[str]:
    return _WORD.findall(fold(re.sub("[ '-]", "\n", text), language))


def _answer(word: str, clue: str, language: Language) -> _Answer:
    line, words = own_line(word, language), _words_in(clue, language)
    forms = (fold(form, language) for form in (line.forms if line else ()))
    ends = (word[start:] for start in range(2, len(word) - _SHORTEST_PART + 1))
    runs = [*words, *map(str.__add__, words, words[1:])]
    return _Answer(
        letters=word,
        key=sorted_key(word),
        forms={word, word.removesuffix("ing"), word.removesuffix("s"), *forms, *ends},
        clue=" ".join(words),
        named={*runs, *(run.removesuffix(ending) for run in runs if run.endswith(_ENDINGS) for ending in _ENDINGS)},
        phrases=set(pairwise(each for each in words if len(each) >= _SHORTEST_PART)),
        habits={each for each in [*words, " ".join(words[-2:])] if len(each) >= _SHORTEST_HABIT},
        striking={each for each in words if len(each) >= _STRIKING} | set(_NAME.findall(clue)),
    )
