"""A hint for the next rung, from wherever the player has got to."""

from collections.abc import Sequence

from wordindex.errors import InputError, OutOfTime
from wordindex.letters import fold, letters_of, upper
from wordindex.lexicon.lexicon import Lexicon
from wordindex.lexicon.vocabulary import Vocabulary
from wordindex.messages import Message, counted
from wordindex.puzzles.ladder.check import are_words, ends_of, faults_of
from wordindex.puzzles.ladder.notation import parse_rungs
from wordindex.puzzles.ladder.options import HintLadder
from wordindex.puzzles.ladder.rules import Ladder
from wordindex.puzzles.ladder.search import Island
from wordindex.puzzles.ladder.solve import checked_ends, moves_for, plain_moves, shortest, why_apart, why_unknown
from wordindex.puzzles.playing import Hint, hint_at
from wordindex.search.budget import Clock


def hint(lexicon: Lexicon, typed: Sequence[str], end: str, options: HintLadder) -> Hint:
    clock, rungs = Clock(options["time_limit"]), parse_rungs(typed)
    if not rungs:
        raise InputError.of("bad_ladder", "Give the ladder so far, from its first word.", "rungs")
    letters_of(end, lexicon.language, "end")
    try:
        way = _way_on(lexicon, rungs, end, options, clock)
    except OutOfTime:
        way = clock.ran_out()
    return hint_at(options["level"], way if isinstance(way, Message) else _hints(lexicon, rungs, way))


def _way_on(lexicon: Lexicon, rungs: list[str], end: str, options: HintLadder, clock: Clock) -> Ladder | Message:
    """A ladder from the player's last word to the end."""
    whole = ends_of(lexicon, rungs, options["start"], end)
    moves = moves_for(lexicon, whole, options, clock.check) if are_words(whole) else plain_moves(lexicon, options)
    if fault := next(faults_of(lexicon, rungs, whole, moves, options), None):
        return Message("bad_rung", "Mend rung {rung} first: {cause}", rung=fault.rung, cause=fault.reason)
    ends = checked_ends(lexicon, rungs[-1], end, options)
    if unknown := why_unknown(lexicon, ends, options):
        return Message("no_way", "{cause}", cause=unknown)
    if len(ends) == 1:
        return Message("finished", "The ladder is finished.")
    played = [fold(rung, lexicon.language) for rung in rungs]
    # A longer way in decent words is better than a shorter one through a rude word.
    for vocabulary in (Vocabulary(lexicon, 0), None):
        found = shortest(lexicon, ends, moves._replace(vocabulary=vocabulary), clock.check, also=played)
        if not isinstance(found, Island):
            return next(found.most_familiar_first(clock.check))
    assert isinstance(found, Island)
    return Message("no_way", "{cause}", cause=why_apart(lexicon, ends, moves, found, clock.check))


def _hints(lexicon: Lexicon, rungs: list[str], way: Ladder) -> list[str]:
    language = lexicon.language
    old, new = fold(way[0], language), fold(way[1], language)
    distance = f"The end is {counted(len(way) - 1, 'step')} from your last word."
    if new in [fold(rung, language) for rung in rungs]:
        return [distance, f"{distance} The quickest way is to go back.", f'Go back to "{way[1]}".']
    shared = min(len(old), len(new))
    place = next((at for at in range(shared) if old[at] != new[at]), shared)
    if len(new) > len(old):
        move = f"Add a letter after letter {place}." if place else "Add a letter at the start."
    else:
        verb = "Change" if len(new) == len(old) else "Take out"
        move = f"{verb} letter {place + 1}, the {upper(old[place], language)}."
    return [distance, f"{distance} {move}", f'Go to "{way[1]}".']
