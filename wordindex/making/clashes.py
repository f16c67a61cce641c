"""Words that should not be in one puzzle, and clues that give each other away."""

import re
from collections.abc import Callable, Mapping
from functools import cache

from wordindex.core.languages import Language
from wordindex.core.letters import fold

NONE, MENTION, CLASH = 0, 1, 2  # How badly two words go together.
_WORD = re.compile(r"[^\W\d_]+")
_ENDINGS = ("", "s", "es", "ed", "d", "ing", "n", "en")
_SHORTEST_PART = 4
_FEWEST_LEFT = 4  # Words of a clue, once another answer is blanked out of it.


class Clashes:
    def __init__(self, language: Language, clue_of: Callable[[str], str | None]) -> None:
        """Words are given as their letters, here and to `clue_of`."""
        self._language, self._clue_of = language, cache(clue_of)
        self._named: dict[str, set[str]] = {}
        self._texts: dict[str, str] = {}

    def between(self, word: str, other: str) -> int:
        """RAIN lies inside RAINBOW, and gift and present are each other's clues."""
        mentions = self._is_in_clue(word, other) + self._is_in_clue(other, word)
        are_akin = word[:_SHORTEST_PART] == other[:_SHORTEST_PART]  # As grandma and grandmother are.
        is_one_clue = self._clue_of(word) and self._clue_of(word) == self._clue_of(other)
        return CLASH if word in other or other in word or is_one_clue else max(mentions, are_akin)

    def kept_apart(self, clues: Mapping[str, str | None], fixed: Mapping[str, str]) -> dict[str, str | None]:
        """For words that the user put together. Of two clues that name each other, one at least no longer does.

        The `fixed` ones are the user's own, and stay.
        """
        kept = dict(clues)
        for word in clues:
            for other in sorted(self._words_in_clue(word) & clues.keys()):
                if word < other and word in self._words_in_clue(other):
                    ours = {own: named for own, named in ((word, other), (other, word)) if own not in fixed}
                    blanked = {own: self._without(named, kept[own] or "") for own, named in ours.items()}
                    usable = {own: text for own, text in blanked.items() if len(text.split()) >= _FEWEST_LEFT}
                    kept |= usable or dict.fromkeys(list(ours)[:1])
        return kept

    def _is_in_clue(self, word: str, clued: str) -> bool:
        """Dustpan, bean and gliding give DUST, BEANS and GLIDE away too."""
        named, stem = self._words_in_clue(clued), word.removesuffix("s").removesuffix("e")
        part = stem if len(stem) >= _SHORTEST_PART else word
        return word in named or (len(part) >= _SHORTEST_PART and part in self._texts[clued])

    def _words_in_clue(self, word: str) -> set[str]:
        """With what each could be a form of, and each two together, as in sea lion."""
        if word not in self._named:
            words = _WORD.findall(
                fold((self._clue_of(word) or "").replace(" ", "\n").replace("'", "\n"), self._language)
            )
            self._texts[word] = " ".join(words)
            runs = [*words, *map(str.__add__, words, words[1:])]
            self._named[word] = {each.removesuffix(ending) for each in runs for ending in _ENDINGS}
        return self._named[word]

    def _without(self, named: str, clue: str) -> str:
        forms = {named + ending for ending in _ENDINGS}
        return _WORD.sub(lambda found: "___" if fold(found[0], self._language) in forms else found[0], clue)
