"""Checking a guess at a Jumble's answer. No reason tells more than the player could see from the guess."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordindex.core.clock import Clock
from wordindex.core.errors import OutOfTime
from wordindex.core.letters import sorted_key
from wordindex.core.messages import Message, joined
from wordindex.lexicon.lexicon import Lexicon
from wordindex.puzzles.jumble.answers import boxed_words, fills, parse_solution
from wordindex.puzzles.jumble.notation import parse_answer, parse_clues
from wordindex.puzzles.jumble.options import CheckJumble
from wordindex.puzzles.jumble.readings import pooled, unscramble
from wordindex.puzzles.jumble.rules import CircledClue
from wordindex.solving.checking import why_no_word
from wordindex.solving.slots import Slot, parse_layout


@dataclass(frozen=True)
class JumbleCheck:
    valid: bool
    reason: str | None


def check(lexicon: Lexicon, clues: Sequence[str], guess: str, options: CheckJumble, clock: Clock) -> JumbleCheck:
    try:
        reason = _fault(lexicon, parse_clues(clues, options["as_is"], lexicon.language), guess, options, clock)
    except OutOfTime:
        reason = clock.ran_out()
    return JumbleCheck(not reason, reason)


def _fault(
    lexicon: Lexicon, clues: list[CircledClue], guess: str, options: CheckJumble, clock: Clock
) -> Message | None:
    language = lexicon.language
    circles = sum(len(clue.circled) for clue in clues)
    layout = [] if options["answer"] is None else parse_answer(str(options["answer"]), circles, language)
    slots = [slot for slot in layout if isinstance(slot, Slot)]
    solution = None if options["solution"] is None else parse_solution(options["solution"], language, "solution")
    # With no slots given, the solution's brackets still say which words are printed.
    printed = layout or (parse_layout(solution.answer, language, "bad_phrase", "solution") if solution else [])
    words = boxed_words(parse_solution(guess, language, "guess"), printed)
    letters = "".join(words)
    solved, pools = zip(*(unscramble(clue, lexicon) for clue in clues), strict=True)
    if unsolved := [clue.reason for clue in solved if isinstance(clue.reason, Message)]:
        return joined(unsolved)
    if len(letters) != circles:
        template = "The guess has {letters:count letter}, but there are {circles:count circle}."
        return Message("other_length", template, letters=len(letters), circles=circles)
    if slots and not fills(words, layout):
        return Message("other_slots", "The words of the guess do not fit the answer's boxes.")
    if sorted_key(letters) not in pooled(clues, pools, clock.check):
        return Message("other_letters", "The guess does not use exactly the circled letters.")
    if solution:
        right = words == boxed_words(solution, printed)
        return None if right else Message("other_answer", "The guess has the right letters, but it is not the answer.")
    plain = [word for word, slot in zip(words, slots or [Slot("")] * len(words), strict=True) if not slot.pun]
    return next(filter(None, (why_no_word(word, lexicon.but(names=True)) for word in plain)), None)
