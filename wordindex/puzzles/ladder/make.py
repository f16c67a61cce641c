"""Making ladders. Few pairs of words make a fair one, so the search walks outwards from a word instead."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, zip_longest

from wordindex import limits
from wordindex.errors import InputError
from wordindex.letters import letters_of
from wordindex.lexicon.absence import why_absent
from wordindex.lexicon.lexicon import Lexicon, ranking_frequency
from wordindex.messages import Message
from wordindex.puzzles.ladder.options import MakeLadder
from wordindex.puzzles.ladder.rules import Graph, Ladder
from wordindex.puzzles.ladder.search import Island
from wordindex.puzzles.ladder.solve import FAMILIARITY, checked_ends, moves_for, plain_moves, shortest, spelled
from wordindex.puzzles.making import Impossible, MakeResult, Setter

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
    total: int = 0  # How many ladders are as short, in all the words that a player may use.
    add_remove: bool = False
    kind: str = "ladder"
    difficulty: str | None = None
    shortest: int | None = None  # The steps of the shortest ladder in all those words. `total` counts these.
    clues: list[str | None] | None = None  # One for each word of `solution`, if the ladder is clued.

    def called_for(self) -> list[str]:
        return self.solution


def make(lexicon: Lexicon, options: MakeLadder) -> MakeResult[MadeLadder]:
    setter = Setter(lexicon, options)
    return setter.batch(_Maker(setter, options).ladders)


class _Maker:
    def __init__(self, setter: Setter, options: MakeLadder) -> None:
        limits.check(options["length"] or 0, limits.WORD_LETTERS, "A rung", "letters", "length")
        limits.check(options["steps"] or 0, limits.LADDER_STEPS, "The ladder", "steps", "steps")
        self._setter, self._options, self._lexicon = setter, options, setter.lexicon
        typed = {"start": options["start"], "end": options["end"]}
        self._given = {side: letters_of(word, self._lexicon.language, side) for side, word in typed.items() if word}
        self._typed = {self._given[side]: word for side, word in typed.items() if word}
        lengths = {*map(len, self._given.values()), *([options["length"]] if options["length"] else [])}
        if len(lengths) > 1 and not options["add_remove"]:
            raise InputError.of("bad_ladder", "<start>, <end> and <length> must agree on the number of letters.", "end")
        if len(self._typed) < len(self._given):
            raise InputError.of("bad_ladder", "<start> and <end> are the same word; change one.", "end")
        for word in self._typed.values():
            checked_ends(self._lexicon, word, word, options)
        self._length = lengths.pop() if lengths else None
        self._steps = options["steps"] or DEFAULT_STEPS
        floor = FAMILIARITY[0] if options["common"] else 0
        self._moves = plain_moves(self._lexicon, options)._replace(min_frequency=floor)
        self._made: set[frozenset[str]] = set()
        self._used: set[str] = set()

    def ladders(self) -> Iterator[MadeLadder]:
        """In rounds. Each takes a ladder from every start word that had one in the round before."""
        self._check_given()
        self._graph = Graph(self._lexicon, self._typed, self._moves, self._setter.clock.check)
        starts = self._starts()
        while starts:
            fruitful: list[str] = []
            yield from map(self._published, self._most_fun(self._one_from_each(starts, fruitful)))
            starts = fruitful
        raise Impossible(self._why_none(), for_want_of_words=True)

    def _one_from_each(self, starts: list[str], fruitful: list[str]) -> Iterator[Ladder]:
        """The start words that have a ladder are added to `fruitful`."""
        failures = 0
        for start in starts:
            if ladder := self._best_from(start):
                failures = 0
                fruitful.append(start)
                yield ladder
            elif start not in self._setter.theme_words:
                failures += 1
                if failures == _MOST_FAILURES:
                    return

    def _most_fun(self, ladders: Iterator[Ladder]) -> Iterator[Ladder]:
        """Passes over a few dull ladders in a row. If no better one follows, the least dull is taken."""
        dull: list[Ladder] = []
        for ladder in ladders:
            dull.append(ladder)
            is_wanted = ladder[0] in self._setter.theme_words or _is_fun(ladder)
            if is_wanted or len(dull) > _DULL_STARTS:
                yield ladder if is_wanted else max(dull, key=_fun)
                dull = []
        if dull:
            yield max(dull, key=_fun)

    def _check_given(self) -> None:
        decent, check = self._lexicon.but(clean=True), self._setter.clock.check
        for word in self._typed:
            is_excused = self._options["allow_unknown"] and word not in self._lexicon.rude_words()
            if not decent.offers(word) and not is_excused:
                raise Impossible(why_absent(word, decent))
        if len(self._given) == 2:
            self._moves = moves_for(self._lexicon, self._typed, self._options, check)
            found = shortest(self._lexicon, self._typed, self._moves, check)
            if isinstance(found, Island):
                raise Impossible(Message("not_connected", "No ladder joins those words; change <start> or <end>."))
            if self._options["steps"] not in (None, found.steps):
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
        allowed = self._moves.rungs_among({*themed, *others}, self._lexicon)
        return [word for word in dice.shuffled(themed) + dice.shuffled(others) if word in allowed]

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
        ladders, seen = {start: [start]}, set()
        for level in islice(self._graph.levels_from(start), self._steps):
            seen |= level
            onward = self._graph.beyond(set(ladders), seen)
            familiar = self._setter.vocabulary.among(onward).keys() | onward.intersection(self._typed)
            longer: dict[str, Ladder] = {}
            near = self._graph.neighbours(ladders)
            for word in self._setter.dice.shuffled(sorted(ladders)):
                for rung in near[word] & familiar:
                    longer.setdefault(rung, [*ladders[word], rung])
            if self._options["unique"]:
                near = self._graph.neighbours(longer)
                longer = {rung: ladder for rung, ladder in longer.items() if len(near[rung] & level) == 1}
            if not (ladders := longer):
                break
        return [ladders[end] for end in sorted(ladders)]

    def _published(self, ladder: Ladder) -> MadeLadder:
        ends = frozenset((ladder[0], ladder[-1]))
        self._made.add(ends)
        self._used |= ends
        if list(self._given) == ["end"]:
            ladder = ladder[::-1]
        typed = {word: self._typed.get(word, word) for word in (ladder[0], ladder[-1])}
        found = shortest(self._lexicon, typed, self._moves, self._setter.clock.check)
        assert not isinstance(found, Island)
        familiar = self._setter.vocabulary.among(ladder)
        solution = [familiar.get(word) or spelled(word, typed[word], self._lexicon) for word in ladder]
        return MadeLadder(solution[0], solution[-1], self._steps, solution, found.total, self._moves.add_remove)

    def _why_none(self) -> Message:
        loosen = ["drop <unique>"] if self._options["unique"] else []
        loosen += [f"change <{option}>" for option in self._given or ["length"]]
        further = "further " if self._made else ""
        template = "Found no " + further + "{kind}ladder of {steps:count step} in familiar words"
        template += f"[; {', '.join(loosen)}, change <steps> or {self._setter.more_words()}]."
        return Message("no_ladder", template, kind="unique " if self._options["unique"] else "", steps=self._steps)


def _is_fun(ladder: Ladder) -> bool:
    return all(_fun(ladder)[:2])


def _fun(ladder: Ladder) -> tuple[bool, bool, int]:
    """Whether it is mostly not plurals, whether some letter has to change twice, and how unlike its ends are."""
    apart = sum(old != new for old, new in zip_longest(ladder[0], ladder[-1]))
    plurals = sum(word.endswith("s") for word in ladder)
    return 2 * plurals < len(ladder), apart < len(ladder) - 1 or len(ladder) <= 3, apart
