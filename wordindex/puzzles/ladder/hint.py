"""A hint for the next rung, from wherever the player has got to."""

from collections.abc import Sequence

from wordindex.errors import InputError
from wordindex.letters import fold
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Message, counted
from wordindex.puzzles.ladder.check import faults_of
from wordindex.puzzles.ladder.solve import Question, solve
from wordindex.search.budget import Bounds


def hints(
    lexicon: Lexicon, rungs: Sequence[str], end: str, time_limit: float | None, *, add_remove: bool
) -> list[str] | Message:
    if not rungs:
        raise InputError.of("bad_ladder", "Give the ladder so far, from its first word.", "rungs")
    if fault := next(faults_of(lexicon, rungs, add_remove), None):
        return Message("bad_rung", "Mend rung {rung} first: {cause}", rung=fault.rung, cause=fault.reason)
    question = Question(rungs[-1], end, add_remove=add_remove)
    # A hint never leads through a rude word, even if that would be a step shorter.
    ends_are_decent = all(lexicon.but(clean=True).offers(fold(word, lexicon.language)) for word in (rungs[-1], end))
    found = solve(lexicon.but(clean=ends_are_decent), question, Bounds(time_limit=time_limit))
    if not found.ladders:
        return Message("timed_out" if found.timed_out else "no_way", "{cause}", cause=found.reason)
    if not found.steps:
        return Message("finished", "The ladder is finished.")
    here, onward = found.ladders[0][:2]
    old, new = fold(here, lexicon.language), fold(onward, lexicon.language)
    distance = f"The end is {counted(found.steps, 'step')} from your last word."
    if new in [fold(rung, lexicon.language) for rung in rungs]:
        return [distance, f"{distance} The quickest way is to go back.", f'Go back to "{onward}".']
    place = next(
        (at for at, pair in enumerate(zip(old, new, strict=False)) if pair[0] != pair[1]), min(len(old), len(new))
    )
    if len(new) > len(old):
        move = f"Add a letter after letter {place}." if place else "Add a letter at the start."
    else:
        move = f"{'Change' if len(new) == len(old) else 'Take out'} letter {place + 1}, the {old[place].upper()}."
    return [distance, f"{distance} {move}", f'Go to "{onward}".']
