"""Checking a player's ladder."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from wordindex.core import limits
from wordindex.core.clock import Clock
from wordindex.core.errors import InputError, OutOfTime
from wordindex.core.letters import fold, is_letters, letters_of
from wordindex.core.messages import Message
from wordindex.lexicon.lexicon import Lexicon
from wordindex.puzzles.ladder.notation import parse_rungs
from wordindex.puzzles.ladder.options import CheckLadder, LadderRules
from wordindex.puzzles.ladder.rules import Moves, changed_places, is_move, letters_changed
from wordindex.puzzles.ladder.shortest import ShortestLadders
from wordindex.puzzles.ladder.solve import Ends, moves_for, plain_moves, shortest
from wordindex.solving.checking import check_count, why_no_word, why_not_letters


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


def check(lexicon: Lexicon, typed: Sequence[str], options: CheckLadder, clock: Clock) -> LadderCheck:
    rungs, language = parse_rungs(typed), lexicon.language
    if len(rungs) < 2:
        raise InputError.of("bad_ladder", "A ladder has at least two words; give them all, in order.", "rungs")
    ends, moves, steps = ends_of(lexicon, rungs, options["start"], options["end"]), plain_moves(lexicon, options), None
    if are_words(ends):
        with suppress(OutOfTime):
            moves = moves_for(lexicon, ends, options, clock.check)
            found = shortest(lexicon, ends, moves, clock.check)
            steps = found.steps if isinstance(found, ShortestLadders) else None
    faults = list(faults_of(lexicon, rungs, ends, moves, options))
    letters = [fold(rung, language)[: limits.WORD_LETTERS] for rung in rungs]
    if options["end"] and letters[-1] != fold(options["end"], language):
        template = "The ladder stops at {word:quoted}, but it has to end at {end:quoted}."
        faults.append(Fault(len(rungs), Message("other_end", template, word=rungs[-1], end=options["end"])))
    changes = changed_places(letters, language)
    return LadderCheck(not faults, len(rungs) - 1, steps, faults, letters, changes, clock.timed_out)


def ends_of(lexicon: Lexicon, rungs: Sequence[str], start: str | None, end: str | None) -> Ends:
    """The puzzle's ends if they are given, and else the player's, which may be no words at all."""
    first = letters_of(start, lexicon.language, "start") if start else fold(rungs[0], lexicon.language)
    last = letters_of(end, lexicon.language, "end") if end else fold(rungs[-1], lexicon.language)
    return {first: start or rungs[0], last: end or rungs[-1]}


def are_words(ends: Ends) -> bool:
    return all(is_letters(end) and len(end) <= limits.WORD_LETTERS for end in ends)


def faults_of(lexicon: Lexicon, rungs: Sequence[str], ends: Ends, moves: Moves, rules: LadderRules) -> Iterator[Fault]:
    """Of a ladder so far, which need not have reached its end."""
    check_count(rungs, "rungs")
    words = [fold(rung, lexicon.language) for rung in rungs]
    if words[0] != (start := next(iter(ends))):
        template = "The ladder has to start at {start:quoted}, not {word:quoted}."
        yield Fault(1, Message("other_start", template, start=ends[start], word=rungs[0]))
    first_at: dict[str, int] = {}
    for number, (typed, word) in enumerate(zip(rungs, words, strict=True), 1):
        may_be_unknown = word in ends and rules["allow_unknown"]
        reason = why_not_letters(typed, lexicon) if may_be_unknown else why_no_word(typed, lexicon)
        if reason := reason or _why_no_rung(typed, word, word in ends, moves, lexicon):
            yield Fault(number, reason)
        if first_at.setdefault(word, number) != number:
            yield Fault(
                number, Message("repeat", "{word:quoted} repeats rung {rung}.", word=typed, rung=first_at[word])
            )
        elif number > 1 and not is_move(words[number - 2], word, moves.add_remove):
            yield Fault(number, _why_no_move(rungs[number - 2], typed, moves, lexicon))


def _why_no_rung(typed: str, word: str, is_end: bool, moves: Moves, lexicon: Lexicon) -> Message | None:
    if word in moves.avoid:
        return Message("avoided", "{word:quoted} is one of the words to avoid.", word=typed)
    if not is_end and not moves.rungs_among({word}, lexicon):
        return Message(
            "too_rare", "{word:quoted} is too rare for <common>: there is a way in commoner words.", word=typed
        )
    return None


def _why_no_move(before: str, typed: str, moves: Moves, lexicon: Lexicon) -> Message:
    old, new = fold(before, lexicon.language), fold(typed, lexicon.language)
    if len(old) == len(new):
        template = "{word:quoted} changes {changed} letters of {before:quoted}; a step changes one."
        return Message("not_a_move", template, changed=letters_changed(old, new), word=typed, before=before)
    if moves.add_remove:
        template = "{word:quoted} is not {before:quoted} with just one letter added or taken out."
        return Message("not_a_move", template, word=typed, before=before)
    template = "{word:quoted} has {length:count letter}, but {before:quoted} has {other}."
    return Message("other_length", template, length=len(new), other=len(old), word=typed, before=before)
