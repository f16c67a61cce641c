"""What a move is, and how far each word is from another."""

from collections.abc import Collection, Iterator
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from wordindex.core.clock import Check
from wordindex.core.languages import Language
from wordindex.core.letters import fold
from wordindex.lexicon.lexicon import Lexicon

if TYPE_CHECKING:  # The solver does without the word book and the marks.
    from wordindex.lexicon.vocabulary import Vocabulary

Ladder = list[str]
Level = set[str]  # The words at one distance from an end.


class Moves(NamedTuple):
    """The moves that one question allows."""

    add_remove: bool = False
    avoid: frozenset[str] = frozenset()
    min_frequency: float = 0  # Of every rung but the ends.
    vocabulary: "Vocabulary | None" = None  # Which every rung but the ends must be in.

    def rungs_among(self, words: Level, lexicon: Lexicon) -> Level:
        """Those of these offered words that may stand between the ends."""
        if self.avoid:
            words = words - self.avoid
        if self.min_frequency:
            spellings = lexicon.spellings(words)
            words = {
                word for word in words if any(each.is_as_common_as(self.min_frequency) for each in spellings[word])
            }
        return set(self.vocabulary.among(words)) if self.vocabulary else words


def is_move(first: str, second: str, add_remove: bool = False) -> bool:
    if len(first) == len(second):
        return letters_changed(first, second) == 1
    shorter, longer = sorted((first, second), key=len)
    return add_remove and any(longer[:place] + longer[place + 1 :] == shorter for place in range(len(longer)))


def letters_changed(first: str, second: str) -> int:
    """In how many places two words of one length differ."""
    return sum(old != new for old, new in zip(first, second, strict=True))


def changed_places(ladder: Ladder, language: Language) -> list[int | None]:
    """For each rung, where in its spelling the new letter is. None for the first, and where a letter was dropped."""
    places: list[int | None] = [None]
    for before, rung in pairwise(ladder):
        old, new = fold(before, language), fold(rung, language)
        changed = (place for place in range(len(rung)) if not old.startswith(fold(rung[: place + 1], language)))
        places.append(next(changed, None) if len(new) >= len(old) else None)
    return places


class Graph:
    """The words of a lexicon, joined by moves. The `ends` are in it whether they are on offer or not."""

    def __init__(self, lexicon: Lexicon, ends: Collection[str], moves: Moves, check: Check) -> None:
        self.lexicon = lexicon
        self._ends = ends
        self._moves = moves
        self._check = check
        # The index knows no move to an end that it does not offer, so those are added here.
        self._extra: dict[str, Level] = {}
        offered = lexicon.spellings(ends)
        for end in [end for end in ends if not offered[end]]:
            near = {entry.letters for entry in lexicon.near(end, moves.add_remove)}
            for word in near | {other for other in ends if is_move(end, other, moves.add_remove)}:
                self._extra.setdefault(end, set()).add(word)
                self._extra.setdefault(word, set()).add(end)

    def neighbours(self, words: Collection[str]) -> dict[str, Level]:
        """A map that has each of `words` with the words one move away, avoided and rare ones included."""
        self._check()
        near = self.lexicon.neighbours(words, self._check)
        if self._moves.add_remove:
            resized = self.lexicon.resized(words, self._check)
            near = {word: near[word] | resized[word] for word in words}
        if self._extra:
            near = {word: near[word].union(self._extra.get(word, ())) for word in words}
        return near

    def around(self, level: Level) -> Level:
        return set().union(*map(self.neighbours(level).__getitem__, level))

    def beyond(self, level: Level, seen: Level) -> Level:
        """The next level out: the words that may be stepped on from `level` and are not in `seen`."""
        words = self.around(level) - seen
        rungs = self._moves.rungs_among(words, self.lexicon)
        return rungs if rungs is words else rungs | words.intersection(self._ends)

    def levels_from(self, start: str) -> Iterator[Level]:
        """The words that are 0, 1, 2... moves from `start`."""
        level, seen = {start}, {start}
        while level:
            yield level
            level = self.beyond(level, seen)
            seen |= level
