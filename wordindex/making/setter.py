"""What the makers share: the words that a setter may use, and batches."""

import os
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice
from typing import Generic, NamedTuple, TypeVar

from wordindex.core import limits
from wordindex.core.clock import Clock
from wordindex.core.errors import OutOfTime
from wordindex.core.letters import fold
from wordindex.core.messages import Message, joined, quoted
from wordindex.core.options import MakerOptions, SetterOptions
from wordindex.core.readers import OLDER_CHILD, is_at_most
from wordindex.core.typed_words import named, parted
from wordindex.lexicon.decency import Decency
from wordindex.lexicon.lexicon import Lexicon
from wordindex.lexicon.vocabulary import Vocabulary, readers_of
from wordindex.making.dice import Dice
from wordindex.making.difficulty import HARD, level_wanted, word_level
from wordindex.making.foreign_words import Noun, articles_of, noun_in
from wordindex.making.puzzle import Clued, Puzzle
from wordindex.making.themes import Theme, ThemeUse
from wordindex.solving.budget import Outcome, Result
from wordindex.store.model import BANDS

Made = TypeVar("Made", bound=Puzzle)
_USUAL_BAND = 11
_BY_FREQUENCY = "Words were chosen by how common they are, so read them before you hand them out."


@dataclass(frozen=True)
class MakeResult(Result, Generic[Made]):
    """`reason` says why there are fewer puzzles than were asked for."""

    seed: str
    puzzles: list[Made]
    notice: str | None = None  # What to know before handing them out.
    theme: ThemeUse | None = None
    language: str | None = None


class Impossible(Exception):
    """No further puzzle can be made. Callers see its message as the result's reason."""

    def __init__(self, reason: Message, *, for_want_of_words: bool = False) -> None:
        self.reason = reason
        self.for_want_of_words = for_want_of_words


def seed_of(options: SetterOptions) -> str:
    """The one that was given, or else a new one."""
    return str(100_000 + int.from_bytes(os.urandom(4)) % 900_000 if options["seed"] is None else options["seed"])


class Brief(NamedTuple):
    """What a batch is made from, once its files have been read."""

    lexicon: Lexicon  # What a player may use. The setter keeps to less.
    clock: Clock
    theme: Theme | None
    earlier: Sequence[Puzzle]  # Which it must not repeat.
    given: Sequence[str] = ()  # The words or the answer that the user named.
    notices: Sequence[Message] = ()

    def given_nouns(self) -> list[Noun]:
        return [noun_in(entry, self.lexicon.language) for entry in parted(self.given)]

    def own_words(self) -> list[str]:
        """The spellings that the user chose, as against a topic's."""
        given = (noun.word for noun in self.given_nouns())
        return [*given, *(self.theme.words.values() if self.theme and not self.theme.topic else ())]

    def about_missing_clues(self, puzzles: Iterable[Puzzle]) -> list[Message]:
        unclued = {word: None for puzzle in puzzles if isinstance(puzzle, Clued) for word in puzzle.without_clues()}
        own = {fold(word, self.lexicon.language) for word in self.own_words()} if unclued else ()
        words = [word for word in unclued if fold(word, self.lexicon.language) in own]
        template = "There is no clue for {words:or}; to give one, write it after the word in your list, as in {line}."
        return (
            [Message("no_clue", template, words=named(words), line=quoted(f"{words[0]} - its meaning", 120))]
            if words
            else []
        )


class Setter:
    """One batch's chance, time and words."""

    def __init__(self, brief: Brief, options: MakerOptions) -> None:
        self._count = options["count"]
        limits.check(self._count, limits.PUZZLES, "The batch", "puzzles", "count")
        self.brief, self.clock, self.theme = brief, brief.clock, brief.theme
        self.lexicon = lexicon = brief.lexicon
        self.decency = lexicon.kept(Decency)
        self.seed = seed_of(options)
        self.dice = Dice(self.seed)
        listed = self.theme.words if self.theme else {}
        self.vocabulary = Vocabulary(lexicon, readers_of(lexicon, options), listed)
        # Letters and spelling of those that the index offers, as a ladder, a board and a Jumble need.
        self.theme_words = dict(sorted(self.vocabulary.among(listed, self.clock.check).items()))
        self.uses = Counter(self._called_for(brief.earlier))  # How many puzzles have called for each word.
        self.notices: list[Message] = list(brief.notices)
        self.has_an_age = bool(options["age"])
        self.is_for_children = is_at_most(options["age"], OLDER_CHILD)
        self._made = 0
        self._clues: dict[tuple[str, str | None], str | None] = {}
        self._options = options
        if options["familiar"] is None and (cause := lexicon.why_no_ages()):
            self.notices.append(Message("by_frequency", "{cause} " + _BY_FREQUENCY, cause=cause))

    @property
    def difficulty(self) -> str | None:
        """The level that the next puzzle should have, if one was asked for."""
        return level_wanted(self._options["difficulty"], self._made, self._count)

    def earlier(self, kind: type[Made]) -> list[Made]:
        """The puzzles of a kind that this batch follows, and must not repeat."""
        return [puzzle for puzzle in self.brief.earlier if isinstance(puzzle, kind)]

    def unused_first(self, words: Iterable[str]) -> list[str]:
        """Shuffled, but with those that the fewest puzzles have called for at the front."""
        return sorted(self.dice.shuffled(list(words)), key=self.uses.__getitem__)

    def word_levels(self, words: Collection[str]) -> dict[str, int]:
        """See `word_level`. The readers have been given the theme's words, so those are easy."""
        if not self.lexicon.language.is_known:  # No word has a frequency, so none is harder than another.
            return dict.fromkeys(words, 0)
        levels = self.lexicon.derived(words, word_level)
        given = self.theme.words if self.theme and not self.theme.topic else ()
        return {word: 0 if word in given else levels[word] or 0 for word in words}

    def clue(self, spelling: str, topic: str | None = None) -> str | None:
        """`topic` is the puzzle's own, if the batch has none."""
        from wordindex.lexicon.clues import clue_for  # Most batches print none.

        if (spelling, topic) not in self._clues:
            meanings, subject = (self.theme.meanings, self.theme.topic) if self.theme else (None, topic)
            self._clues[spelling, topic] = clue_for(
                self.lexicon, spelling, meanings, subject, self._senses, for_adults=not self.is_for_children
            )
        return self._clues[spelling, topic]

    def article(self, spelling: str) -> str | None:
        return self._articles.get(fold(spelling, self.lexicon.language))

    @cached_property
    def _articles(self) -> dict[str, str]:
        listed = self.theme.articles if self.theme else {}
        return {**listed, **articles_of(self.brief.given_nouns(), self.lexicon.language)}

    @cached_property
    def _senses(self) -> dict[str, str]:
        words = self.brief.own_words()
        if not words:
            return {}
        from wordindex.lexicon.senses import senses_of

        return senses_of(words, self._options["topic"], self.lexicon.language)

    def refuse_rude(self, spellings: Iterable[str]) -> None:
        """Of the words or phrases that the user gave."""
        if rude := list(filter(self.decency.is_rude, spellings)):
            template = "A puzzle calls for no rude word; leave out {words:and}[, or see <wordindex rude remove>]."
            raise Impossible(Message("rude", template, words=named(rude)))

    def note(self, notice: Message) -> None:
        if notice not in self.notices:
            self.notices.append(notice)

    def familiar(self, length: int) -> dict[str, str]:
        return self.vocabulary.of_length(length, self.clock.expired)

    def easier_vocabulary(self) -> Vocabulary | None:
        """For words that must be found without a clue, if the readers have no age and the puzzle need not be hard."""
        readers = self.vocabulary.readers
        if not readers.band or self.has_an_age or readers.or_common or self.difficulty == HARD:
            return None
        return Vocabulary(self.lexicon, readers._replace(band=_USUAL_BAND), self.theme_words)

    def more_words(self) -> str:
        """Advice that would let a puzzle call for more words."""
        if self._options["age"] and self.vocabulary.readers.band != BANDS[-1]:
            return "raise <age>"
        if self._options["age"]:
            return "drop <age>"
        return "lower <familiar>" if self._options["familiar"] is not None else "give <familiar> 2"

    def _then_by_frequency(self, puzzles: Callable[[], Iterator[Made]]) -> Iterator[Made]:
        """If the book's words run out, common ones are called for too, unless an age was asked for."""
        readers = self.vocabulary.readers
        try:
            yield from puzzles()
        except Impossible as impossible:
            if not impossible.for_want_of_words or readers.band is None or self._options["age"]:
                raise
        self.vocabulary = Vocabulary(self.lexicon, readers._replace(or_common=True), self.theme_words)
        further = puzzles()
        first = next(further)
        self.notices.append(Message("by_frequency", "The word book has too few words for this. " + _BY_FREQUENCY))
        yield from chain([first], further)

    def batch(self, puzzles: Callable[[], Iterator[Made]]) -> MakeResult[Made]:
        """`puzzles` makes one after another, without repeats, until it raises `Impossible`."""
        made: list[Made] = []
        reason = None
        try:
            for puzzle in islice(self._then_by_frequency(puzzles), self._count):
                made.append(puzzle)
                self._made += 1
                self.uses.update(self._called_for([puzzle]))
        except Impossible as impossible:
            reason = impossible.reason
        except OutOfTime:
            reason = Message(
                "timed_out",
                "The time limit of {seconds:g} s ran out[; raise <time_limit>].",
                seconds=self.clock.seconds,
            )
        if reason and made:
            template = "Only {made:,} of the {count:,} could be made. {cause}"
            reason = Message(reason.code, template, made=len(made), count=self._count, cause=reason)
        notices = [*self.notices, *self.brief.about_missing_clues(made)]
        notice = joined(notices) if notices and made else None
        theme = self.theme.use_of(set(self._called_for(made))) if self.theme else None
        outcome: Outcome = {"complete": not reason, "timed_out": self.clock.timed_out, "reason": reason}
        return MakeResult(self.seed, made, notice, theme, self.lexicon.language.code, **outcome)

    def _called_for(self, puzzles: Iterable[Puzzle]) -> list[str]:
        return [fold(word, self.lexicon.language) for puzzle in puzzles for word in puzzle.called_for()]
