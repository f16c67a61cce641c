"""Asking the makers for one sheet's puzzles, so that none repeats another."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from wordindex.core.arguments import with_defaults
from wordindex.core.letters import fold
from wordindex.core.messages import Message
from wordindex.core.options import SetterOptions
from wordindex.core.readers import YOUNG, is_at_most
from wordindex.making.puzzle import Carrier, Puzzle
from wordindex.making.setter import Brief, Impossible, Setter
from wordindex.making.themes import Theme
from wordindex.puzzles.batches import check_dictionary
from wordindex.puzzles.kind import Carrying, MadeKind
from wordindex.puzzles.kinds import kind_named
from wordindex.sheets.options import SMALL_PAPERS, SheetOptions

_TRIES_TO_FIT = 10


class Part(NamedTuple):
    """What to make of a sheet that a page asks for a piece at a time. The earlier pieces come as `after`."""

    day: int | None = None  # Counted from 0.
    group: str | None = None  # The title of one of the theme's.


class Planner:
    def __init__(
        self, brief: Brief, options: SheetOptions, seed: str | None, on_made: Callable[[int], None], part: Part
    ) -> None:
        """`on_made` is told how many have been made so far."""
        self.options, self.language, self.theme = options, brief.lexicon.language, brief.theme
        self.notices: list[Message] = list(brief.notices)
        self.has_a_dictionary = not brief.lexicon.stands_in_for
        self._brief, self._seed, self._on_made = brief, seed, on_made
        self.part = part
        self._made: list[Puzzle] = []
        self._versions: dict[int, list[Puzzle]] = {}  # By the identity of the puzzle that they were made from.
        self._batches: Counter[str] = Counter()
        self._is_tight = options["large_print"] or options["paper"] in SMALL_PAPERS

    def make(
        self,
        kind: MadeKind[Any, Any],
        count: int,
        given: Sequence[str] = (),
        *,
        is_asked_for: bool = True,
        theme: Theme | None = None,
        **own: Any,
    ) -> list[Puzzle]:
        """`own` has options for the maker, and `theme` replaces the sheet's. Raises `Impossible` if too few come.

        Of a kind that nobody asked for, only the puzzles that have a word of the theme are kept.
        """
        check_dictionary(kind, self._brief.lexicon)
        brief = self._brief._replace(earlier=self._earlier(), given=given, theme=theme or self.theme)
        setter, options = self._setter(kind, brief, count, own)
        result = kind.make(setter, options)
        if result.reason:
            self._brief.clock.check()
            assert isinstance(result.reason, Message)
            raise Impossible(self._for_a_sheet(result.reason, kind))
        kept = [puzzle for puzzle in result.puzzles if is_asked_for or self._is_on_the_theme(puzzle)]
        self._made += kept
        if not given and self._is_tight:
            for place, puzzle in enumerate(kept):
                kept[place] = self._made[place - len(kept)] = self._fitted(puzzle, brief, own)
        for notice in setter.notices if kept else ():
            self._note(self._for_a_sheet(notice, kind))
        days = 1 if self.part.day is None else self.options["days"] or 1
        if kind.carrying and "word_count" not in own and not self.options["word_count"]:
            self._note_if_the_list_is_cut(kind, brief.theme, count * days * (options["word_count"] or 0))
        self._on_made(len(self._made))
        return kept

    def again(self, puzzle: Puzzle, count: int, difficulty: str | None) -> list[Puzzle]:
        """Up to `count` others with just its words and clues."""
        assert isinstance(puzzle, Carrier)
        kind, clues = kind_named(puzzle.kind), puzzle.clues_by_word()
        words = {fold(word, self.language): word for word in clues}
        meanings = {letters: clue for letters, word in words.items() if (clue := clues[word])}
        articles = {fold(each.word, self.language): each.article for each in puzzle.words if each.article}
        theme = Theme(words, meanings=meanings, articles=articles, topic=puzzle.topic)
        brief = self._brief._replace(theme=theme, earlier=[puzzle, *self._versions.get(id(puzzle), [])])
        setter, options = self._setter(kind, brief, count, {"word_count": len(words), "difficulty": difficulty})
        made = [each for each in kind.make(setter, options).puzzles if set(each.called_for()) == clues.keys()]
        self._brief.clock.check()
        self._versions.setdefault(id(puzzle), []).extend(made)
        self._on_made(len(self._made) + sum(map(len, self._versions.values())))
        return made

    def most_words(self, carrying: Carrying) -> int:
        """That a page holds with their clues."""
        return carrying.most[(self.options["paper"] in SMALL_PAPERS) + 2 * self.options["large_print"]]

    def uses(self, puzzles: Iterable[Puzzle] | None = None) -> Counter[str]:
        """How many of the puzzles, or of those made so far, call for each word."""
        so_far = self._made if self.part.day is None else self._earlier()
        chosen = so_far if puzzles is None else puzzles
        return Counter(fold(word, self.language) for puzzle in chosen for word in puzzle.called_for())

    @cached_property
    def _fits(self) -> Callable[[Puzzle], bool]:
        from wordindex.sheets.pdf import page_test  # Loads ReportLab.

        return page_test(self._brief.lexicon, self.options, self._brief.clock.check)

    def _fitted(self, puzzle: Puzzle, brief: Brief, own: Mapping[str, Any]) -> Puzzle:
        """The puzzle or, if no page holds it, a smaller one. A user's list takes two pages sooner than lose a word."""
        kind, smaller = kind_named(puzzle.kind), puzzle
        if kind.carrying and (self.options["word_count"] or (brief.theme and not brief.theme.topic)):
            return puzzle
        for _ in range(_TRIES_TO_FIT):
            if self._fits(smaller):
                return smaller
            if (change := kind.smaller(smaller, self.options)) is None:
                break
            fewer = {"word_count": max(len(smaller.called_for()) - 1, 2)} if kind.carrying else {}
            others = [each for each in self._earlier() if each is not puzzle]
            options = {**own, "difficulty": puzzle.difficulty, **fewer, **change}
            smaller = next(
                iter(kind.make(*self._setter(kind, brief._replace(earlier=others), 1, options)).puzzles), smaller
            )
        return puzzle

    def _note(self, notice: Message) -> None:
        """A notice that counts puzzles takes in what it counted in earlier batches."""
        for earlier in [each for each in self.notices if each.code == notice.code and "count" in each.values]:
            self.notices.remove(earlier)
            notice = Message(notice.code, notice.template, count=notice.values["count"] + earlier.values["count"])
        self.notices.append(notice)

    def _for_a_sheet(self, message: Message, kind: MadeKind[Any, Any]) -> Message:
        """Several kinds have a size, so a sheet names most of them by their kind."""
        own = f"{kind.name}_size"
        return message.with_option("size", own) if own in self.options else message

    def _note_if_the_list_is_cut(self, kind: MadeKind[Any, Any], theme: Theme | None, room: int) -> None:
        if theme and theme is not self.theme and room < len(theme.words):
            self.notices.append(Message("group_cut", "A group has more words than a page holds, so some are not used."))
        elif theme and not theme.topic and room < (listed := len(theme.words)):
            template = "The list's {listed:,} words are too many for a page, so they were shared out"
            template += f"[; for them all, raise <{kind.plural}>, or give <word_count> {{listed}}]."
            self.notices.append(Message("list_cut", template, listed=listed))

    def _earlier(self) -> list[Puzzle]:
        return [*self._brief.earlier, *self._made]

    def _setter(self, kind: MadeKind[Any, Any], brief: Brief, count: int, own: Mapping[str, Any]) -> tuple[Setter, Any]:
        number = self._batches[kind.name]
        self._batches[kind.name] += 1
        batch = {
            "count": count,
            "seed": f"{self._seed}.{number}" if number else self._seed,
            "word_count": kind.carrying
            and (self.options["word_count"] or self._word_count(kind.carrying, brief.theme, count)),
        }
        shared = with_defaults(SetterOptions, self.options)
        options = with_defaults(kind.make_options(), shared, kind.options_on(self.options), batch, own)
        return Setter(brief, options), options

    def _is_on_the_theme(self, puzzle: Puzzle) -> bool:
        return not self.theme or not self.theme.words.keys().isdisjoint(self.uses([puzzle]))

    def _word_count(self, carrying: Carrying, theme: Theme | None, count: int) -> int | None:
        """For each of `count` puzzles. None leaves it to the maker. A list too long for a page is shared out evenly."""
        most, listed = self.most_words(carrying), len(theme.words) if theme else 0
        if theme and listed and not theme.topic:
            if not self.options["large_print"]:  # Small paper may take a second page, sooner than lose a word.
                most = min(max(most, math.ceil(listed / count)), carrying.most[0])
            return math.ceil(listed / math.ceil(listed / most)) if theme is self.theme else min(listed, most)
        if not self._is_tight:
            return None
        return min(most, listed or most, carrying.for_the_young if is_at_most(self.options["age"], YOUNG) else most)
