"""The shortest ladders between two words, and the neighbours of one."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from wordindex.errors import InputError, OutOfTime
from wordindex.letters import letters_of, lower
from wordindex.lexicon.absence import filter_at_fault
from wordindex.lexicon.lexicon import Check, Lexicon
from wordindex.messages import Message
from wordindex.puzzles.ladder import reasons
from wordindex.puzzles.ladder.rules import Graph, Ladder, Moves
from wordindex.puzzles.ladder.search import Island, ShortestLadders, shortest_levels
from wordindex.search.budget import Bounds, Budget, Result
from wordindex.store.model import meant_by

# `common` keeps to the first of these Zipf floors that leaves a way through.
FAMILIARITY = (3.5, 3.0, 2.5, 2.0, 1.5, 1.0, 0.0)


@dataclass(frozen=True)
class LadderResult(Result):
    steps: int | None
    ladders: list[Ladder]
    total: int  # How many ladders are as short, shown or not.


@dataclass(frozen=True)
class NeighboursResult(Result):
    words: list[str]


class Question(NamedTuple):
    start: str
    end: str
    avoid: Sequence[str] = ()
    common: bool = False
    add_remove: bool = False
    allow_unknown: bool = False


def solve(lexicon: Lexicon, question: Question, bounds: Bounds) -> LadderResult:
    budget: Budget[Ladder] = Budget(bounds, default_limit=1)
    ends, moves = _checked(question, lexicon)
    offered = lexicon.spellings(ends)
    unknown = [typed for word, typed in ends.items() if not offered[word]]
    if unknown and not question.allow_unknown:
        return LadderResult(None, [], 0, **budget.outcome(lambda: reasons.unknown_ends(unknown, lexicon)))
    try:
        for floor in FAMILIARITY if question.common else [0]:
            found = shortest(lexicon, ends, moves._replace(min_frequency=floor) if floor else moves, budget.check)
            if isinstance(found, ShortestLadders):
                break
    except OutOfTime:
        return LadderResult(None, [], 0, **budget.outcome(budget.ran_out))
    if isinstance(found, Island):
        cut_off = reasons.cut_off(lower(ends[found.end], lexicon.language), found.words, bool(moves.avoid))

        def is_joined(wider: Lexicon) -> bool:
            return isinstance(shortest(wider, ends, moves, budget.check), ShortestLadders)

        return LadderResult(None, [], 0, **budget.outcome(lambda: filter_at_fault(lexicon, is_joined) or cut_off))
    budget.take(islice(found.most_familiar_first(budget.check), min(budget.limit or found.total, sys.maxsize)))
    budget.left_out = budget.count < found.total
    return LadderResult(found.steps, budget.items, found.total, **budget.outcome(budget.ran_out))


def shortest(lexicon: Lexicon, ends: dict[str, str], moves: Moves, check: Check) -> ShortestLadders | Island:
    """`ends` has the letters of the first and the last word, each with the word as it was typed."""
    graph = Graph(lexicon, ends, moves, check)
    levels = shortest_levels(graph, next(iter(ends)), next(reversed(ends)))
    if isinstance(levels, Island):
        return levels
    return ShortestLadders(graph, levels, {word: _spelled(word, typed, lexicon) for word, typed in ends.items()})


def _checked(question: Question, lexicon: Lexicon) -> tuple[dict[str, str], Moves]:
    language = lexicon.language
    start, end = letters_of(question.start, language, "start"), letters_of(question.end, language, "end")
    avoid = frozenset(letters_of(word, language, "avoid") for word in question.avoid)
    if len(start) != len(end) and not question.add_remove:
        raise reasons.unequal_lengths(question.start, question.end, [len(start), len(end)])
    if start in avoid or end in avoid:
        raise InputError.of("bad_ladder", "A ladder cannot avoid its own first or last word; change <avoid>.", "avoid")
    return {start: question.start, end: question.end}, Moves(question.add_remove, avoid)


def _spelled(word: str, typed: str, lexicon: Lexicon) -> str:
    """An end word as the list spells it, with the accents that were typed if it has several spellings."""
    entries = lexicon.spellings([word])[word]
    if len(entries) > 1:
        entries = meant_by(typed, entries, lexicon.language) or entries
    return entries[0].spelling if entries else lower(typed, lexicon.language)


def neighbours(
    lexicon: Lexicon, typed: str, bounds: Bounds, *, add_remove: bool, allow_unknown: bool
) -> NeighboursResult:
    budget: Budget[str] = Budget(bounds)
    word = letters_of(typed, lexicon.language, "word")
    if not allow_unknown and not lexicon.offers(word):
        return NeighboursResult([], **budget.outcome(lambda: reasons.unknown_word(typed, lexicon)))
    budget.take([entry.spelling for entry in lexicon.near(word, add_remove)])

    def why_none() -> Message:
        filtered = filter_at_fault(lexicon, lambda wider: bool(wider.near(word, add_remove)))
        return filtered or reasons.no_neighbours(lower(typed, lexicon.language))

    return NeighboursResult(budget.items, **budget.outcome(why_none))
