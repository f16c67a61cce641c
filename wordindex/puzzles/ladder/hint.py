"""A hint for the next rung, from wherever the player has got to."""

from collections.abc import Sequence
from typing import NamedTuple

from wordindex.core.clock import Clock
from wordindex.core.errors import InputError, OutOfTime
from wordindex.core.languages import ENGLISH, Language
from wordindex.core.letters import fold, letters_of, upper
from wordindex.core.messages import Message
from wordindex.core.options import VocabularyOptions
from wordindex.lexicon.lexicon import Lexicon
from wordindex.lexicon.saying import say
from wordindex.lexicon.vocabulary import Readers, Vocabulary, readers_of
from wordindex.puzzles.ladder.check import are_words, ends_of, faults_of
from wordindex.puzzles.ladder.notation import parse_rungs
from wordindex.puzzles.ladder.options import HintLadder
from wordindex.puzzles.ladder.rules import Ladder, Moves
from wordindex.puzzles.ladder.shortest import Island
from wordindex.puzzles.ladder.solve import checked_ends, moves_for, plain_moves, shortest, why_apart, why_unknown
from wordindex.solving.checking import Hint, hint_at


class WayOn(NamedTuple):
    moves: Moves  # That a hint may call for.
    is_rare: bool  # They go beyond the words that the readers know.


class _Way(NamedTuple):
    ladder: Ladder  # From the player's last word to the end.
    fewest_steps: int  # In any words.
    is_rare: bool  # There is no way in known words.


def hint(lexicon: Lexicon, typed: Sequence[str], end: str, options: HintLadder, clock: Clock) -> Hint:
    rungs = parse_rungs(typed)
    if not rungs:
        raise InputError.of("bad_ladder", "Give the ladder so far, from its first word.", "rungs")
    letters_of(end, lexicon.language, "end")
    try:
        way = _way_on(lexicon, rungs, end, options, clock)
    except OutOfTime:
        way = clock.ran_out()
    return hint_at(options["level"], way if isinstance(way, Message) else _hints(lexicon, rungs, way))


def _way_on(lexicon: Lexicon, rungs: list[str], end: str, options: HintLadder, clock: Clock) -> _Way | Message:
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
    quickest = shortest(lexicon, ends, moves, clock.check, also=played)
    if isinstance(quickest, Island):
        return Message("no_way", "{cause}", cause=why_apart(lexicon, ends, moves, quickest, clock.check))
    for choice in ways_in_order(lexicon, moves, options):
        found = shortest(lexicon, ends, choice.moves, clock.check, also=played)
        if not isinstance(found, Island):
            if choice.is_rare and options["age"]:
                break
            return _Way(next(found.most_familiar_first(clock.check)), quickest.steps, choice.is_rare)
    return Message("no_way", "No way on keeps to words for that age[; raise <age>, or drop it].")


def ways_in_order(lexicon: Lexicon, moves: Moves, options: VocabularyOptions) -> list[WayOn]:
    """A longer way in known words is better than a short one in rare words, and that than one through a rude word."""
    readers = readers_of(lexicon, options)
    known = [readers] if readers.band or options["familiar"] is not None else []
    ways = [WayOn(moves._replace(vocabulary=Vocabulary(lexicon, each)), is_rare=False) for each in known]
    decent = moves._replace(vocabulary=Vocabulary(lexicon, Readers()))
    return [*ways, WayOn(decent, is_rare=bool(known)), WayOn(moves, is_rare=bool(known))]


def _hints(lexicon: Lexicon, rungs: list[str], found: _Way) -> list[str]:
    language, way = lexicon.language, found.ladder
    old, new = fold(way[0], language), fold(way[1], language)
    distance = how_far(len(way) - 1, found.fewest_steps, found.is_rare)
    if new in [fold(rung, language) for rung in rungs]:
        return [distance, f"{distance} The quickest way is to go back.", f'Go back to "{way[1]}".']
    return [distance, f"{distance} {which_move(old, new, language)}", f'Go to "{way[1]}".']


def how_far(steps: int, fewest_steps: int, is_rare: bool, spoken: Language = ENGLISH) -> str:
    if steps > fewest_steps:
        distance = say(spoken, "The end is {count} step(s) from your last word, in familiar words.", count=steps)
    else:
        distance = say(spoken, "The end is {count} step(s) from your last word.", count=steps)
    return f"{distance} {say(spoken, 'Every way needs a rare word.')}" if is_rare else distance


def with_its_move(clue: str, old: str, new: str, language: Language) -> str:
    """A rung's clue for the young, which also says what to do."""
    if language != ENGLISH:
        letter = say(language, "Letter {number}", number=_first_difference(old, new) + 1)
        return f"{letter}: {clue}" if len(old) == len(new) else clue
    ordinals = "first second third fourth fifth sixth seventh".split()
    place, last = _first_difference(old, new), max(len(old), len(new)) - 1
    if len(new) > len(old):
        move = "add a letter " + ("at the start" if not place else "at the end" if place == last else "inside")
    else:
        which = "last" if place == last else ordinals[place] if place < len(ordinals) else None
        move = f"{'change' if len(new) == len(old) else 'take out'} {f'the {which}' if which else 'one'} letter"
    return f"{move.capitalize()}: {clue}"


def _first_difference(old: str, new: str) -> int:
    shared = min(len(old), len(new))
    return next((at for at in range(shared) if old[at] != new[at]), shared)


def which_move(old: str, new: str, language: Language, spoken: Language = ENGLISH) -> str:
    place = _first_difference(old, new)
    if len(new) > len(old) and not place:
        return say(spoken, "Add a letter at the start.")
    if len(new) > len(old):
        return say(spoken, "Add a letter after letter {number}.", number=place)
    if len(new) == len(old):
        return say(
            spoken, "Change letter {number}, the {letter}.", number=place + 1, letter=upper(old[place], language)
        )
    return say(spoken, "Take out letter {number}, the {letter}.", number=place + 1, letter=upper(old[place], language))
