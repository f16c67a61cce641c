"""The words that are one move from a word."""

from dataclasses import dataclass

from wordindex.core.clock import Clock
from wordindex.core.letters import letters_of, lower
from wordindex.core.messages import Message
from wordindex.lexicon.absence import filter_at_fault
from wordindex.lexicon.lexicon import Lexicon
from wordindex.puzzles.ladder import reasons
from wordindex.puzzles.ladder.options import FindNeighbours
from wordindex.solving.budget import Budget, Result


@dataclass(frozen=True)
class NeighboursResult(Result):
    words: list[str]


def neighbours(lexicon: Lexicon, typed: str, options: FindNeighbours, clock: Clock) -> NeighboursResult:
    budget: Budget[str] = Budget(options, clock)
    add_remove = options["add_remove"]
    word = letters_of(typed, lexicon.language, "word")
    if not options["allow_unknown"] and not lexicon.offers(word):
        return NeighboursResult([], **budget.outcome(lambda: reasons.unknown_word(typed, lexicon)))
    budget.take([entry.spelling for entry in lexicon.near(word, add_remove)])

    def why_none() -> Message:
        filtered = filter_at_fault(lexicon, lambda wider: bool(wider.near(word, add_remove)))
        return filtered or reasons.no_neighbours(lower(typed, lexicon.language))

    return NeighboursResult(budget.items, **budget.outcome(why_none))
