"""The shortest ladders between two words."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from wordindex.core.clock import Check, Clock
from wordindex.core.errors import InputError, OutOfTime
from wordindex.core.letters import letters_of, lower
from wordindex.core.messages import Message
from wordindex.lexicon.absence import filter_at_fault
from wordindex.lexicon.lexicon import Lexicon
from wordindex.puzzles.ladder import reasons
from wordindex.puzzles.ladder.options import LadderRules, SolveLadder
from wordindex.puzzles.ladder.rules import Graph, Ladder, Moves
from wordindex.puzzles.ladder.shortest import Island, ShortestLadders, shortest_levels
from wordindex.solving.budget import Budget, Result, Stream
from wordindex.store.model import meant_by

# `common` keeps to the first of these Zipf floors that leaves a way through.
FAMILIARITY = (3.5, 3.0, 2.5, 2.0, 1.5, 1.0)


@dataclass(frozen=True)
class LadderResult(Result):
    steps: int | None
    ladders: list[Ladder]
    total: int  # How many ladders are as short, shown or not.


Ends = dict[str, str]  # The letters of the first and the last word, each with the word as it was typed.


def solve(
    lexicon: Lexicon, start: str, end: str, options: SolveLadder, clock: Clock, stream: Stream = None
) -> LadderResult:
    budget: Budget[Ladder] = Budget(options, clock, stream, default_limit=1)
    ends = checked_ends(lexicon, start, end, options)
    if unknown := why_unknown(lexicon, ends, options):
        return LadderResult(None, [], 0, **budget.outcome(lambda: unknown))
    try:
        moves = moves_for(lexicon, ends, options, clock.check)
        found = shortest(lexicon, ends, moves, clock.check)
    except OutOfTime:
        return LadderResult(None, [], 0, **budget.outcome(clock.ran_out))
    if isinstance(found, Island):
        return LadderResult(None, [], 0, **budget.outcome(lambda: why_apart(lexicon, ends, moves, found, clock.check)))
    budget.take(islice(found.most_familiar_first(clock.check), min(budget.limit or found.total, sys.maxsize)))
    budget.left_out = budget.count < found.total
    return LadderResult(found.steps, budget.items, found.total, **budget.outcome(clock.ran_out))


def checked_ends(lexicon: Lexicon, start: str, end: str, rules: LadderRules) -> Ends:
    first, last = letters_of(start, lexicon.language, "start"), letters_of(end, lexicon.language, "end")
    if len(first) != len(last) and not rules["add_remove"]:
        raise reasons.unequal_lengths(start, end, [len(first), len(last)])
    if plain_moves(lexicon, rules).avoid & {first, last}:
        raise InputError.of("bad_ladder", "A ladder cannot avoid its own first or last word; change <avoid>.", "avoid")
    return {first: start, last: end}


def why_unknown(lexicon: Lexicon, ends: Ends, rules: LadderRules) -> Message | None:
    offered = lexicon.spellings(ends)
    unknown = [typed for word, typed in ends.items() if not offered[word]]
    return reasons.unknown_ends(unknown, lexicon) if unknown and not rules["allow_unknown"] else None


def why_apart(lexicon: Lexicon, ends: Ends, moves: Moves, island: Island, check: Check) -> Message:
    filtered = filter_at_fault(lexicon, lambda wider: not isinstance(shortest(wider, ends, moves, check), Island))
    return filtered or reasons.cut_off(lower(ends[island.end], lexicon.language), island.words, bool(moves.avoid))


def plain_moves(lexicon: Lexicon, rules: LadderRules) -> Moves:
    """All but what `common` asks, which depends on the ends."""
    return Moves(rules["add_remove"], frozenset(letters_of(word, lexicon.language, "avoid") for word in rules["avoid"]))


def moves_for(lexicon: Lexicon, ends: Ends, rules: LadderRules, check: Check) -> Moves:
    """The moves that the rules allow between these ends, to solver, maker, checker and hints alike."""
    moves = plain_moves(lexicon, rules)
    for floor in FAMILIARITY if rules["common"] else ():
        if not isinstance(shortest(lexicon, ends, moves._replace(min_frequency=floor), check), Island):
            return moves._replace(min_frequency=floor)
    return moves


def shortest(
    lexicon: Lexicon, ends: Ends, moves: Moves, check: Check, also: Sequence[str] = ()
) -> ShortestLadders | Island:
    """`also` has further words that may be stepped on, whatever the moves say."""
    graph = Graph(lexicon, [*ends, *also], moves, check)
    levels = shortest_levels(graph, next(iter(ends)), next(reversed(ends)))
    if isinstance(levels, Island):
        return levels
    return ShortestLadders(graph, levels, {word: spelled(word, typed, lexicon) for word, typed in ends.items()})


def spelled(word: str, typed: str, lexicon: Lexicon) -> str:
    """An end word as the list spells it, with the accents that were typed if it has several spellings."""
    entries = lexicon.spellings([word])[word]
    if len(entries) > 1:
        entries = meant_by(typed, entries, lexicon.language) or entries
    return entries[0].spelling if entries else lower(typed, lexicon.language)
