"""What checking and hinting share: whether a player's word counts, and the shape of a hint."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordindex.core import limits
from wordindex.core.letters import fold, is_letters
from wordindex.core.messages import Message
from wordindex.lexicon.absence import why_absent
from wordindex.lexicon.lexicon import Lexicon
from wordindex.store.model import same_spelling

HINT_LEVELS = 3


@dataclass(frozen=True)
class CheckedWord:
    word: str
    valid: bool
    reason: str | None


@dataclass(frozen=True)
class WordCheck:
    valid: bool
    words: list[CheckedWord]


@dataclass(frozen=True)
class Hint:
    hint: str | None
    level: int
    levels: int  # Only the last gives a word away.
    reason: str | None  # Why there is no hint.


def hint_at(level: int, hints: Sequence[str] | Message) -> Hint:
    """`hints` has one for each level, or is the reason why there is none. Past the last level comes the last."""
    level = min(level, HINT_LEVELS)
    return (
        Hint(None, level, HINT_LEVELS, hints)
        if isinstance(hints, Message)
        else Hint(hints[level - 1], level, HINT_LEVELS, None)
    )


def why_not_letters(typed: str, lexicon: Lexicon) -> Message | None:
    """A solver passes over punctuation, but a player's word has it only where the list does."""
    text, letters = typed.strip().replace("’", "'"), fold(typed, lexicon.language)
    if is_letters(text) or (
        is_letters(letters)
        and any(same_spelling(entry.spelling, text, lexicon.language) for entry in lexicon.stored([letters]))
    ):
        return None
    stray = next((char for char in text if not is_letters(char)), None)
    template = "{word:quoted} has {stray:quoted}, which is not a letter." if stray else "{word:quoted} has no letters."
    return Message("not_letters", template, word=typed, stray=stray)


def why_no_word(typed: str, lexicon: Lexicon) -> Message | None:
    """It suggests no other word, which might be the one that the player is looking for."""
    if fault := why_not_letters(typed, lexicon):
        return fault
    return None if lexicon.offers(fold(typed, lexicon.language)) else why_absent(typed.strip(), lexicon, suggest=False)


def check_words(lexicon: Lexicon, typed: Sequence[str]) -> WordCheck:
    check_count(typed, "words")
    reasons = [why_no_word(word, lexicon) for word in typed]
    return WordCheck(
        not any(reasons), [CheckedWord(word, not reason, reason) for word, reason in zip(typed, reasons, strict=True)]
    )


def check_count(typed: Sequence[str], field: str) -> None:
    limits.check(len(typed), limits.WORDS_CHECKED, "The player's list", "words", field)
