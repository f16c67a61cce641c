"""Checking a player's word against a scramble."""

from dataclasses import dataclass

from wordindex.core.errors import InputError
from wordindex.core.letters import fold, lacking, letters_of, sorted_key, upper
from wordindex.core.messages import Message
from wordindex.lexicon.lexicon import Lexicon
from wordindex.puzzles.scramble.options import CheckScramble, KnownSolution
from wordindex.solving.checking import why_no_word


@dataclass(frozen=True)
class ScrambleCheck:
    valid: bool
    reason: str | None


def check(lexicon: Lexicon, scrambled: str, guess: str, options: CheckScramble) -> ScrambleCheck:
    letters = letters_of(scrambled, lexicon.language, "scrambled")
    reason = _why_wrong(lexicon, letters, guess, solution_of(letters, lexicon, options))
    return ScrambleCheck(not reason, reason)


def solution_of(letters: str, lexicon: Lexicon, options: KnownSolution) -> str | None:
    """The letters of the setter's word, if that was given."""
    if options["solution"] is None:
        return None
    solution = letters_of(options["solution"], lexicon.language, "solution")
    if sorted_key(solution) != sorted_key(letters):
        raise InputError.of("bad_option", "<solution> does not have the letters of the scramble.", "solution")
    return solution


def _why_wrong(lexicon: Lexicon, letters: str, guess: str, solution: str | None) -> Message | None:
    word, language = fold(guess, lexicon.language), lexicon.language
    if word == solution:
        return None
    if extra := lacking(word, letters):
        template = "{word:quoted} has {extra:quoted}, which the scramble lacks."
        return Message("wrong_letters", template, word=guess, extra=upper(extra, language))
    if unused := lacking(letters, word):
        template = "{word:quoted} leaves out {unused:quoted}."
        return Message("wrong_letters", template, word=guess, unused=upper(unused, language))
    if solution:
        return Message("not_the_answer", "{word:quoted} has the right letters, but it is not the answer.", word=guess)
    return why_no_word(guess, lexicon)
