"""Checking a player's ladder."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from wordindex import limits
from wordindex.errors import InputError, OutOfTime
from wordindex.letters import fold, is_letters
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Message
from wordindex.puzzles.ladder.rules import Moves, changed_places, is_move, letters_changed
from wordindex.puzzles.ladder.search import ShortestLadders
from wordindex.puzzles.ladder.solve import shortest
from wordindex.puzzles.playing import check_count, why_no_word
from wordindex.search.budget import Clock


@dataclass(frozen=True)
class Fault:
    rung: int  # From 1.
    reason: str


@dataclass(frozen=True)
class LadderCheck:
    valid: bool
    steps: int
    shortest: int | None  # Between the same ends; None if no ladder joins them.
    faults: list[Fault]
    letters: list[str]  # Each rung as it is played: Fuß is fuss.
    changes: list[int | None]  # Where in those each new letter is, from 0.
    timed_out: bool


def check(lexicon: Lexicon, rungs: Sequence[str], clock: Clock, *, add_remove: bool) -> LadderCheck:
    if len(rungs) < 2:
        raise InputError.of("bad_ladder", "A ladder has at least two words; give them all, in order.", "rungs")
    faults = list(faults_of(lexicon, rungs, add_remove))
    ends = {fold(word, lexicon.language): word for word in (rungs[0], rungs[-1])}
    steps = None
    if all(is_letters(end) and len(end) <= limits.WORD_LETTERS for end in ends):
        with suppress(OutOfTime):
            found = shortest(lexicon, ends, Moves(add_remove), clock.check)
            steps = found.steps if isinstance(found, ShortestLadders) else None
    letters = [fold(rung, lexicon.language)[: limits.WORD_LETTERS] for rung in rungs]
    changes = changed_places(letters, lexicon.language)
    return LadderCheck(not faults, len(rungs) - 1, steps, faults, letters, changes, clock.timed_out)


def faults_of(lexicon: Lexicon, rungs: Sequence[str], add_remove: bool) -> Iterator[Fault]:
    check_count(rungs, "rungs")
    words = [fold(rung, lexicon.language) for rung in rungs]
    first_at: dict[str, int] = {}
    for number, (typed, word) in enumerate(zip(rungs, words, strict=True), 1):
        if reason := why_no_word(typed, lexicon):
            yield Fault(number, reason)
        if first_at.setdefault(word, number) != number:
            yield Fault(
                number, Message("repeat", "{word:quoted} repeats rung {rung}.", word=typed, rung=first_at[word])
            )
        elif number > 1 and not is_move(before := words[number - 2], word, add_remove):
            values = {"word": typed, "before": rungs[number - 2]}
            if len(before) == len(word):
                template = "{word:quoted} changes {changed} letters of {before:quoted}; a step changes one."
                yield Fault(number, Message("not_a_move", template, changed=letters_changed(before, word), **values))
            elif add_remove:
                template = "{word:quoted} is not {before:quoted} with just one letter added or taken out."
                yield Fault(number, Message("not_a_move", template, **values))
            else:
                template = "{word:quoted} has {length:count letter}, but {before:quoted} has {other}."
                yield Fault(number, Message("other_length", template, length=len(word), other=len(before), **values))
