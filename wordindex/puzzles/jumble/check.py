"""Checking a guess at a Jumble's answer. No reason tells more than the player could see from the guess."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wordindex.errors import OutOfTime
from wordindex.letters import sorted_key
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Message, joined
from wordindex.puzzles.jumble.notation import parse_answer, parse_clues
from wordindex.puzzles.jumble.phrases import parse_solution
from wordindex.puzzles.jumble.readings import pooled, unscramble
from wordindex.puzzles.playing import why_no_word
from wordindex.puzzles.slots import Slot
from wordindex.search.budget import Clock


@dataclass(frozen=True)
class JumbleCheck:
    valid: bool
    reason: str | None


class Question(NamedTuple):
    clues: Sequence[str]
    guess: str
    answer: str | None = None
    solution: str | None = None
    as_is: Sequence[str] = ()


def check(lexicon: Lexicon, question: Question, clock: Clock) -> JumbleCheck:
    try:
        reason = _fault(lexicon, question, clock)
    except OutOfTime:
        reason = clock.ran_out()
    return JumbleCheck(not reason, reason)


def _fault(lexicon: Lexicon, question: Question, clock: Clock) -> Message | None:
    language = lexicon.language
    clues = parse_clues(question.clues, question.as_is, language)
    circles = sum(len(clue.circled) for clue in clues)
    layout = [] if question.answer is None else parse_answer(question.answer, circles, language)
    slots = [slot for slot in layout if isinstance(slot, Slot)]
    guess = parse_solution(question.guess, language, "guess")
    words = guess.words
    if len(words) == len(layout):  # The printed words may have been typed too.
        words = [word for word, part in zip(words, layout, strict=True) if isinstance(part, Slot)]
    letters = "".join(words)
    solved, pools = zip(*(unscramble(clue, lexicon) for clue in clues), strict=True)
    if unsolved := [clue.reason for clue in solved if isinstance(clue.reason, Message)]:
        return joined(unsolved)
    if len(letters) != circles:
        template = "The guess has {letters:count letter}, but there are {circles:count circle}."
        return Message("other_length", template, letters=len(letters), circles=circles)
    if slots and not (len(slots) == len(words) and all(map(Slot.fits, slots, words))):
        return Message("other_slots", "The words of the guess do not fit the answer's boxes.")
    if sorted_key(letters) not in pooled(clues, pools, clock.check):
        return Message("other_letters", "The guess does not use exactly the circled letters.")
    if question.solution is not None:
        right = words == parse_solution(question.solution, language, "solution").words
        return None if right else Message("other_answer", "The guess has the right letters, but it is not the answer.")
    plain = [word for word, slot in zip(words, slots or [Slot("")] * len(words), strict=True) if not slot.pun]
    return next(filter(None, (why_no_word(word, lexicon.but(names=True)) for word in plain)), None)
