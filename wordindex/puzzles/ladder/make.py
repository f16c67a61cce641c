"""Making ladders: pairs of ends are tried, those that belong together first, until one has a fair way between them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from wordindex.core import limits
from wordindex.core.errors import InputError
from wordindex.core.languages import ENGLISH
from wordindex.core.letters import fold, letters_of
from wordindex.core.messages import Message
from wordindex.lexicon.absence import why_absent
from wordindex.making.advice import trial_of
from wordindex.making.setter import Impossible, MakeResult, Setter
from wordindex.puzzles.ladder.advice import advice_for
from wordindex.puzzles.ladder.difficulty import ANY_LENGTH, can_have, difficulty_of, steps_for
from wordindex.puzzles.ladder.ends import Pair, Relations
from wordindex.puzzles.ladder.history import History
from wordindex.puzzles.ladder.options import MakeLadder
from wordindex.puzzles.ladder.puzzle import MadeLadder
from wordindex.puzzles.ladder.routes import Routes
from wordindex.puzzles.ladder.rules import Graph, Ladder
from wordindex.puzzles.ladder.shortest import Island
from wordindex.puzzles.ladder.solve import FAMILIARITY, checked_ends, moves_for, plain_moves, shortest, spelled

_FARTHEST_PAIRS = 9  # Steps. So few pairs are further apart that only a walk finds them.
_MOST_FAILURES = 250  # Pairs or start words in a row that lead to nothing.
_MOST_MISSES = 40  # Ladders in a row, from one start word, that have another difficulty than the one wanted.
_LARGE_THEME = 200  # Its words are no longer related just by being in it.
_NARROWING = "length steps unique start end age difficulty clued add_remove common avoid min_frequency".split()
_NO_LADDER = ("no_ladder", "other_steps")


def make(setter: Setter, options: MakeLadder) -> MakeResult[MadeLadder]:
    for typed in setter.brief.given:  # A sheet gives both ends as one answer.
        if len(ends := re.findall(r"[^\s,:>→]+", re.sub(r"(?<=\w) to (?=\w)|->", " ", typed))) != 2:
            raise InputError.of("bad_ladder", "Give <ladder> its two ends, as in cold,warm.", "ladder")
        if len({len(fold(end, setter.lexicon.language)) for end in ends}) > 1 and not options["add_remove"]:
            raise InputError.of("bad_ladder", "Give <ladder> two words with the same number of letters.", "ladder")
        options = options | {"start": ends[0], "end": ends[1], "length": None, "steps": None, "difficulty": None}
    result = setter.batch(_Maker(setter, options).ladders)
    if result.puzzles or not isinstance(result.reason, Message) or result.reason.code not in _NO_LADDER:
        return result
    works = trial_of(setter, options, lambda trial, changed: _Maker(trial, changed).ladders())
    advice = advice_for(options, works) or "give <theme> or <list> more words, or change <length>"
    return replace(result, reason=result.reason.with_advice(advice))


class _Maker:
    def __init__(self, setter: Setter, options: MakeLadder) -> None:
        limits.check(options["length"] or 0, limits.WORD_LETTERS, "A rung", "letters", "length")
        limits.check(options["steps"] or 0, limits.LADDER_STEPS, "The ladder", "steps", "steps")
        self._setter, self._options, self._lexicon = setter, options, setter.lexicon
        language = self._lexicon.language
        typed = {"start": options["start"], "end": options["end"]}
        self._given = {side: letters_of(word, language, side) for side, word in typed.items() if word}
        self._typed = {self._given[side]: word for side, word in typed.items() if word}
        lengths = {*map(len, self._given.values()), *([options["length"]] if options["length"] else [])}
        if len(lengths) > 1 and not options["add_remove"]:
            raise InputError.of("bad_ladder", "<start>, <end> and <length> must agree on the number of letters.", "end")
        if len(self._typed) < len(self._given):
            raise InputError.of("bad_ladder", "<start> and <end> are the same word; change one.", "end")
        for word in self._typed.values():
            checked_ends(self._lexicon, word, word, options)
        self._lengths = lengths or ANY_LENGTH
        self._is_length_given = bool(lengths)
        # Clues fix the way, and a setter who names both ends wants them joined, so then a rarer word may be quicker.
        has_ends_alone = len(self._given) == 2 and not options["steps"]
        self._may_be_beaten = not options["unique"] and (options["clued"] or has_ends_alone)
        floor = FAMILIARITY[0] if options["common"] else 0
        self._moves = plain_moves(self._lexicon, options)._replace(min_frequency=floor)
        self._relations = Relations(setter)
        self._history = History()
        for made in setter.earlier(MadeLadder):
            self._history.add([fold(word, language) for word in made.solution])
        self._unrelated = 0  # How many have ends that are only random.
        # Whoever narrows the choice wants the count. Otherwise a batch is only as long as it can be good.
        is_narrowed = any(options.get(name) for name in _NARROWING) or options["familiar"] is not None
        self._fills = is_narrowed or bool(setter.theme) or language != ENGLISH or not self._lexicon.is_a_dictionary

    def ladders(self) -> Iterator[MadeLadder]:
        self._check_given()
        graph = Graph(self._lexicon, self._typed, self._moves, self._setter.clock.check)
        while True:  # Once for each level of a rising batch.
            self._level = self._setter.difficulty
            self._steps = self._steps_wanted()
            for ladder in self._in_the_easiest_words(graph):
                yield self._published(ladder)
                if self._setter.difficulty != self._level:
                    break
            else:
                raise Impossible(self._why_none(), for_want_of_words=self._fills)

    def _in_the_easiest_words(self, graph: Graph) -> Iterator[Ladder]:
        """Words known by 11 and runs of rungs that are new. Each gives way only if the count cannot be filled so."""
        setter = self._setter
        vocabularies = [setter.vocabulary]
        if easier := setter.easier_vocabulary():
            vocabularies = [easier, *(vocabularies if self._given else [])]
        for vocabulary in vocabularies:
            self._routes = Routes(setter, vocabulary, graph, self._moves, self._typed, self._options["clued"])
            for runs in (self._history.runs, ()) if self._fills else (self._history.runs,):
                self._routes.runs_taken = runs
                yield from self._best_first() if runs is self._history.runs or self._history.runs else ()

    def _check_given(self) -> None:
        decent, check = self._lexicon.but(clean=True), self._setter.clock.check
        for word in self._typed:
            is_excused = self._options["allow_unknown"] and not self._setter.decency.is_rude(word)
            if not decent.offers(word) and not is_excused:
                raise Impossible(why_absent(word, decent))
        self._setter.refuse_rude(self._typed.values())
        if len(self._given) == 2:
            self._moves = moves_for(self._lexicon, self._typed, self._options, check)
            found = shortest(self._lexicon, self._typed, self._moves, check)
            if isinstance(found, Island):
                raise Impossible(Message("not_connected", "No ladder joins those words; change <start> or <end>."))
            steps = self._options["steps"] or found.steps
            if steps < found.steps or (steps > found.steps and not self._may_be_beaten):
                template = "The shortest ladder between those words has {steps:count step}[; drop <steps>]."
                raise Impossible(Message("other_steps", template, steps=found.steps))

    def _steps_wanted(self) -> range:
        if steps := self._options["steps"]:
            return range(steps, steps + 1)
        if len(self._given) == 2:
            return range(1, limits.LADDER_STEPS + 1)
        return steps_for(self._level, self._options["clued"])

    def _best_first(self) -> Iterator[Ladder]:
        """Every ladder that can be found, by how well its ends go with the theme and with each other."""
        if not any(can_have(self._level, steps, self._options["clued"]) for steps in self._steps):
            return
        if len(self._given) == 2:
            yield from self._joined([(self._given["start"], self._given["end"])])
        elif self._given:  # If only the end is given, the walk is from there.
            yield from self._walked(list(self._given.values()))
        else:
            if self._setter.theme_words:
                yield from self._themed()
            for _, pairs in groupby(self._relations.written(self._lengths), key=self._relations.grade):
                yield from self._freshest_first(pairs)
            if not self._fills:
                return
            known = self._known(self._lengths)
            yield from self._joined(self._relations.near(known, known))
            yield from self._walked(self._setter.unused_first(known))

    def _freshest_first(self, pairs: Iterable[Pair]) -> Iterator[Ladder]:
        waiting = []
        for ladder in self._joined(pairs):
            if self._history.is_echoed_by(ladder):
                waiting.append((ladder[0], ladder[-1]))
            else:
                yield ladder
        yield from self._joined(waiting)

    def _themed(self) -> Iterator[Ladder]:
        setter, theme = self._setter, self._setter.theme_words
        fitting = {word for word in theme if (len(word) in self._lengths if self._is_length_given else len(word) > 2)}
        starts = setter.unused_first(sorted(self._routes.usable(fitting)))
        lengths = set(map(len, starts))
        written = self._relations.written(lengths)

        def with_an_unused_word(pairs: Iterable[Pair]) -> Iterator[Pair]:
            return (pair for pair in pairs if any(word in theme and not setter.uses[word] for word in pair))

        yield from self._joined(pair for pair in written if pair[0] in theme and pair[1] in theme)
        if len(theme) > _LARGE_THEME:
            yield from self._joined(self._relations.near(starts, starts))
        yield from self._walked(starts, within_theme=True)
        yield from self._joined(with_an_unused_word(written))
        yield from self._joined(with_an_unused_word(self._relations.near(starts, self._known(lengths))))
        yield from self._joined(pair for pair in written if pair[0] in theme or pair[1] in theme)
        for start in starts:  # A ladder with an unrelated end still teaches the word.
            if not setter.uses[start] and (ladder := next(self._from(start), None)):
                yield ladder
        yield from self._joined(self._relations.near(starts, self._known(lengths)))

    def _known(self, lengths: Iterable[int]) -> list[str]:
        return sorted(self._routes.usable({word for length in lengths for word in self._routes.familiar(length)}))

    def _joined(self, pairs: Iterable[Pair]) -> Iterator[Ladder]:
        if self._steps[0] > _FARTHEST_PAIRS and not self._may_be_beaten:
            return
        failures = 0
        for start, end in pairs:
            if frozenset((start, end)) in self._history.pairs or len(self._routes.usable({start, end})) < 2:
                continue
            ladder = self._between(start, end)
            failures = 0 if ladder else failures + 1
            if ladder:
                yield ladder
            elif failures == _MOST_FAILURES:
                return

    def _walked(self, starts: list[str], within_theme: bool = False) -> Iterator[Ladder]:
        """In rounds. Each takes a ladder from every start word that had one in the round before."""
        walks = [self._from(start, within_theme) for start in starts]
        while walks:
            fruitful, failures = [], 0
            for walk in walks:
                ladder = next(walk, None)
                failures = 0 if ladder else failures + 1
                if ladder:
                    fruitful.append(walk)
                    yield ladder
                elif failures == _MOST_FAILURES:
                    break
            walks = fruitful

    def _from(self, start: str, within_theme: bool = False) -> Iterator[Ladder]:
        """The ladders from one word, those with the best ends first."""
        theme, misses = self._setter.theme_words, 0
        if self._may_be_beaten:
            ends = self._routes.known_ends(start, self._steps)
        else:
            ends = self._routes.ends_of_all(start, self._steps, self._options["unique"])
        ends = self._setter.unused_first(end for end in ends if end in theme or not within_theme)
        if not within_theme:
            closeness = self._relations.closeness(start, ends)
            ends.sort(key=lambda end: (end not in theme, -closeness[end], end.endswith("s")))
        for end in ends:
            if frozenset((start, end)) not in self._history.pairs:
                ladder = self._between(start, end)
                misses = 0 if ladder else misses + 1
                if ladder:
                    yield ladder
                elif self._level and misses == (_MOST_MISSES if not self._given else _MOST_FAILURES):
                    return

    def _between(self, start: str, end: str) -> Ladder | None:
        if self._may_be_beaten:
            ways = self._routes.known_ways(start, end, self._steps)
        else:
            ways = filter(None, [self._routes.shortest_of_all(start, end, self._steps, self._options["unique"])])
        if len(self._given) == 2:
            ways = filter(None, [next(ways, None)])
        ways = (ladder for ladder in ways if self._level in (None, self._difficulty(ladder)))
        theme = self._setter.theme_words.keys()
        return max(ways, key=lambda ladder: len(theme & ladder), default=None) if theme else next(ways, None)

    def _difficulty(self, ladder: Ladder) -> str:
        hardest = max(self._setter.word_levels(ladder[1:-1]).values(), default=0)
        return difficulty_of(ladder, hardest, self._options["clued"])

    def _published(self, ladder: Ladder) -> MadeLadder:
        self._history.add(ladder)
        self._count_if_unrelated(ladder[0], ladder[-1])
        if list(self._given) == ["end"]:
            ladder = ladder[::-1]
        typed = {word: self._typed.get(word, word) for word in (ladder[0], ladder[-1])}
        found = shortest(self._lexicon, typed, self._moves, self._setter.clock.check)
        assert not isinstance(found, Island)
        solution = [
            self._routes.familiar(len(word)).get(word) or spelled(word, typed[word], self._lexicon) for word in ladder
        ]
        return MadeLadder(
            start=solution[0],
            end=solution[-1],
            steps=len(solution) - 1,
            solution=solution,
            total=found.total,
            add_remove=self._moves.add_remove,
            difficulty=self._difficulty(ladder),
            shortest=found.steps,
            clues=list(map(self._setter.clue, solution)) if self._options["clued"] else None,
            avoid=sorted(self._moves.avoid),
            common=self._options["common"],
        )

    def _count_if_unrelated(self, start: str, end: str) -> None:
        setter = self._setter
        if self._given or {start, end} <= setter.theme_words.keys() or self._relations.belong_together(start, end):
            return
        self._unrelated += 1
        setter.notices[:] = [notice for notice in setter.notices if notice.code != "random_ends"]
        setter.note(Message("random_ends", "The ends of {count:count ladder} are only random.", count=self._unrelated))

    def _why_none(self) -> Message:
        """`make` replaces the advice with some that it has tried, unless a part of the batch was made."""
        if not self._fills:
            template = "No more pairs of ends belong together[; with <length> or <steps>, random ends fill the count]."
            return Message("no_pairs", template)
        wanted = {
            "further": bool(self._history.pairs),
            "unique": self._options["unique"],
            "clued": self._options["clued"],
        }
        kind = "".join(f"{word} " for word in [*filter(wanted.get, wanted), *filter(None, [self._level])])
        size = " of {steps:count step}" if len(self._steps) == 1 else ""
        template = "Found no {kind}ladder" + size + " in familiar words[; lower <count>, or change <steps>]."
        return Message("no_ladder", template, kind=kind, steps=self._steps[0])
