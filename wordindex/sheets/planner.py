"""Asking the makers for one sheet's puzzles, so that none repeats another."""

import math
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from wordindex.core.arguments import filled
from wordindex.core.letters import fold
from wordindex.core.messages import Message
from wordindex.lexicon.lexicon import Lexicon
from wordindex.making.setter import Impossible
from wordindex.making.themes import theme_of
from wordindex.puzzles.kinds import KINDS, Puzzle
from wordindex.sheets.options import OLDER_CHILD, SMALL_PAPERS, SheetOptions
from wordindex.solving.budget import Clock

# That a page holds with their clues, by whether the paper is small and whether the print is large.
_MOST_WORDS = {
    (False, False): {"search": 20, "scramble": 14},
    (True, False): {"search": 15, "scramble": 10},
    (False, True): {"search": 12, "scramble": 8},
    (True, True): {"search": 8, "scramble": 5},
}


class Editor:
    def __init__(
        self, lexicon: Lexicon, options: SheetOptions, seed: str | None, clock: Clock, on_made: Callable[[int], None]
    ) -> None:
        """`after` in the options is a list of puzzles. `on_made` is told how many have been made so far."""
        self.lexicon, self.options, self.seed = lexicon, options, seed
        self.theme = theme_of(lexicon, options, clock)
        self.notices: list[Message] = list(self.theme.notices) if self.theme else []
        is_for_children = (options["age"] or math.inf) <= OLDER_CHILD
        self.clued = is_for_children if options["clued"] is None else options["clued"]
        self._clock, self._on_made = clock, on_made
        self._made: list[Puzzle] = []
        self._batches: Counter[str] = Counter()

    def make(self, kind: str, count: int, *given: Any, **own: Any) -> list[Puzzle]:
        """`given` and `own` are the maker's arguments and options. Raises `Impossible` if it makes too few."""
        number = self._batches[kind]
        self._batches[kind] += 1
        shared = {
            "count": count,
            "seed": f"{self.seed}.{number}" if number else self.seed,
            "after": [*self.options["after"], *self._made],
            "theme": self.theme,
            "clued": self.clued,
            "word_count": self._word_count(kind),
        }
        options = filled(KINDS[kind].make_options, self.options, shared, own)
        result = KINDS[kind].make(self.lexicon, options, self._clock, *given)
        if result.reason:
            self._clock.check()
            assert isinstance(result.reason, Message)
            raise Impossible(result.reason)
        self._made += result.puzzles
        self.notices += _sentences(result.notice)
        self._on_made(len(self._made))
        return result.puzzles

    def most_words(self, kind: str) -> int:
        return _MOST_WORDS[self.options["paper"] in SMALL_PAPERS, self.options["large_print"]][kind]

    def _word_count(self, kind: str) -> int | None:
        """None leaves it to the maker. A list that is too long for a page is shared out evenly."""
        if kind not in ("search", "scramble"):
            return None
        most, listed = self.most_words(kind), len(self.theme.words) if self.theme else 0
        if listed and self.options["topic"] is None:
            return math.ceil(listed / math.ceil(listed / most))
        return min(most, listed or most) if self.options["large_print"] else None

    def uses(self, puzzles: Iterable[Puzzle] | None = None) -> Counter[str]:
        """How many of the puzzles, or of those made so far, call for each word."""
        chosen = self._made if puzzles is None else puzzles
        return Counter(fold(word, self.lexicon.language) for puzzle in chosen for word in puzzle.called_for())


def _sentences(notice: str | None) -> list[Message]:
    """A maker joins its notices, and most of them come again with every batch."""
    return list(notice.values.values()) if isinstance(notice, Message) else []
