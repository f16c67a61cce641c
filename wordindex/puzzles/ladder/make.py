"""Making ladders. Few pairs of words make a fair one, so the search walks outwards from a word instead."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from wordindex import limits
from wordindex.errors import InputError
from wordindex.letters import letters_of
from wordindex.lexicon.absence import why_absent
from wordindex.lexicon.lexicon import Lexicon, ranking_frequency
from wordindex.messages import Message
from wordindex.puzzles.ladder.rules import Graph, Ladder, Moves, letters_changed
from wordindex.puzzles.ladder.search import Island
from wordindex.puzzles.ladder.solve import shortest
from wordindex.puzzles.making import Batch, Impossible, MakeResult, Setter
from wordindex.search.budget import at_least_one

DEFAULT_LENGTH = DEFAULT_STEPS = 4
_EVERYDAY = 3.6  # A ladder whose words all have this Zipf value is preferred.
_MOST_FAILURES = 250  # Start words in a row that lead to nothing.
_DULL_STARTS = 3  # Start words that are passed over for having only dull ladders.


@dataclass(frozen=True)
class MadeLadder:
    start: str
    end: str
    steps: int
    solution: list[str]
    total: int  # How many ladders are as short, in all the words that a player may use.


class Question(NamedTuple):
    length: int | None = None
    steps: int | None = None
    start: str | None = None
    end: str | None = None
    unique: bool = False


def make(lexicon: Lexicon, question: Question, batch: Batch) -> MakeResult[MadeLadder]:
    setter = Setter(lexicon, batch)
    return setter.batch(_Maker(setter, question).ladders)


class _Maker:
    def __init__(self, setter: Setter, question: Question) -> None:
        at_least_one(length=question.length, steps=question.steps)
        limits.check(question.length or 0, limits.WORD_LETTERS, "A rung", "letters", "length")
        self._setter, self._question, self._lexicon = setter, question, setter.lexicon
        typed = {"start": question.start, "end": question.end}
        self._given = {side: letters_of(word, self._lexicon.language, side) for side, word in typed.items() if word}
        lengths = {*map(len, self._given.values()), *([question.length] if question.length else [])}
        if len(lengths) > 1:
            raise InputError.of("bad_ladder", "<start>, <end> and <length> must agree on the number of letters.", "end")
        if len(set(self._given.values())) < len(self._given):
            raise InputError.of("bad_ladder", "<start> and <end> are the same word; change one.", "end")
        self._length = lengths.pop() if lengths else None
        self._steps = question.steps or DEFAULT_STEPS
        self._graph = Graph(self._lexicon, (), Moves(), setter.clock.check)
        self._made: set[frozenset[str]] = set()
        self._used: set[str] = set()

    def ladders(self) -> Iterator[MadeLadder]:
        self._check_given()
        starts, failures, dull = self._starts(), 0, []
        while True:
            before = len(self._made)
            fruitful = []
            for start in starts:
                if ladder := self._best_from(start):
                    failures = 0
                    fruitful.append(start)
                    dull.append(ladder)
                    if _is_fun(ladder) or len(dull) > _DULL_STARTS or start in self._setter.theme_words:
                        yield from self._published(ladder if start in self._setter.theme_words else max(dull, key=_fun))
                        dull = []
                elif start not in self._setter.theme_words and (failures := failures + 1) == _MOST_FAILURES:
                    break
            if dull:
                yield from self._published(max(dull, key=_fun))
            if len(self._made) == before:
                raise Impossible(self._why_none())
            starts, failures, dull = fruitful, 0, []

    def _check_given(self) -> None:
        for word in self._given.values():
            if not self._lexicon.but(clean=True).offers(word):
                raise Impossible(why_absent(word, self._lexicon.but(clean=True)))
        if len(self._given) == 2:
            found = shortest(
                self._lexicon, {word: word for word in self._given.values()}, Moves(), self._setter.clock.check
            )
            if isinstance(found, Island):
                raise Impossible(Message("not_connected", "No ladder joins those words; change <start> or <end>."))
            if self._question.steps not in (None, found.steps):
                template = "The shortest ladder between those words has {steps:count step}; change <steps>."
                raise Impossible(Message("other_steps", template, steps=found.steps))
            self._steps = found.steps

    def _starts(self) -> list[str]:
        """The words to walk out from. If only the end is given, the walk is from there."""
        if self._given:
            return list(self._given.values())[:1]
        dice = self._setter.dice
        themed = [word for word in self._setter.theme_words if len(word) == (self._length or max(len(word), 3))]
        others = [
            word
            for word in self._setter.familiar(self._length or DEFAULT_LENGTH)
            if word not in self._setter.theme_words
        ]
        return dice.shuffled(themed) + dice.shuffled(others)

    def _best_from(self, start: str) -> Ladder | None:
        ladders = [ladder for ladder in self._fair_ladders(start) if frozenset((start, ladder[-1])) not in self._made]
        if len(self._given) == 2:
            ladders = [ladder for ladder in ladders if ladder[-1] == self._given["end"]]

        frequency = self._lexicon.derived({word for ladder in ladders for word in ladder}, ranking_frequency)

        def appeal(ladder: Ladder) -> tuple[object, ...]:
            everyday = all((frequency[word] or 0) >= _EVERYDAY for word in ladder[1:])
            themed, fresh = ladder[-1] in self._setter.theme_words, ladder[-1] not in self._used
            return themed, _is_fun(ladder), everyday, fresh, _fun(ladder)

        return max(self._setter.dice.shuffled(ladders), key=appeal, default=None)

    def _fair_ladders(self, start: str) -> list[Ladder]:
        """One ladder of familiar words to each word that it takes exactly the wanted steps to reach."""
        familiar = self._setter.familiar(len(start)).keys() | self._given.values()
        ladders, seen = {start: [start]}, set()
        for level in islice(self._graph.levels_from(start), self._steps):
            seen |= level
            longer: dict[str, Ladder] = {}
            near = self._graph.neighbours(ladders)
            for word in self._setter.dice.shuffled(sorted(ladders)):
                for rung in (near[word] & familiar) - seen:
                    longer.setdefault(rung, [*ladders[word], rung])
            if self._question.unique:
                near = self._graph.neighbours(longer)
                longer = {rung: ladder for rung, ladder in longer.items() if len(near[rung] & level) == 1}
            if not (ladders := longer):
                break
        return [ladders[end] for end in sorted(ladders)]

    def _published(self, ladder: Ladder) -> Iterator[MadeLadder]:
        ends = frozenset((ladder[0], ladder[-1]))
        self._made.add(ends)
        self._used |= ends
        if list(self._given) == ["end"]:
            ladder = ladder[::-1]
        found = shortest(
            self._lexicon, {word: word for word in (ladder[0], ladder[-1])}, Moves(), self._setter.clock.check
        )
        assert not isinstance(found, Island)
        familiar, listed = self._setter.familiar(len(ladder[0])), self._lexicon.spellings(ladder)
        solution = [familiar.get(word) or listed[word][0].spelling for word in ladder]
        yield MadeLadder(solution[0], solution[-1], self._steps, solution, found.total)

    def _why_none(self) -> Message:
        loosen = ["drop <unique>"] if self._question.unique else []
        loosen += [f"change <{option}>" for option in self._given or ["length"]]
        further = "further " if self._made else ""
        template = "Found no " + further + "{kind}ladder of {steps:count step} in familiar words"
        template += f"[; {', '.join(loosen)}, change <steps> or lower <familiar>]."
        return Message("no_ladder", template, kind="unique " if self._question.unique else "", steps=self._steps)


def _is_fun(ladder: Ladder) -> bool:
    return all(_fun(ladder)[:2])


def _fun(ladder: Ladder) -> tuple[bool, bool, int]:
    """Whether it is mostly not plurals, whether some letter has to change twice, and how unlike its ends are."""
    apart = letters_changed(ladder[0], ladder[-1])
    plurals = sum(word.endswith("s") for word in ladder)
    return 2 * plurals < len(ladder), apart < len(ladder) - 1 or len(ladder) <= 3, apart
