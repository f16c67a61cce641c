"""Checking and scoring a player's words."""

import os
from collections.abc import Sequence
from dataclasses import dataclass

from wordindex.core.arguments import TypedBoard
from wordindex.core.clock import Clock
from wordindex.core.errors import OutOfTime
from wordindex.core.letters import fold
from wordindex.core.messages import Message
from wordindex.lexicon.lexicon import Lexicon
from wordindex.puzzles.grid.options import CheckGrid
from wordindex.puzzles.grid.question import Question, question_of
from wordindex.puzzles.grid.rules import Path, path_of
from wordindex.solving.checking import check_count, why_no_word, why_not_letters


@dataclass(frozen=True)
class CheckedGridWord:
    word: str
    valid: bool
    score: int
    path: Path | None  # Given only for a word that counts.
    reason: str | None


@dataclass(frozen=True)
class GridCheck:
    valid: bool
    score: int
    words: list[CheckedGridWord]
    timed_out: bool


def check(
    lexicon: Lexicon, typed_board: TypedBoard, words: Sequence[str], options: CheckGrid, clock: Clock
) -> GridCheck:
    board, rules, _ = question = question_of(typed_board, options, lexicon.language)
    typed = list(words)
    if options["file"]:
        from wordindex.ingest.formats.played import words_in  # Loads the unpackers.

        typed += words_in(os.fspath(options["file"]), lexicon.language)
    check_count(typed, "words")
    counted: set[str] = set()
    checked = []
    for text in typed:
        word = fold(text, lexicon.language)
        path, reason = None, _why_not(text, counted, question, lexicon)
        try:
            if not reason and not (path := path_of(word, board, rules, clock.check)):
                path_wanted = "straight path" if rules.straight else "path"
                reason = Message("no_path", f"{{word:quoted}} has no {path_wanted} on the board.", word=text)
        except OutOfTime:
            reason = clock.ran_out()
        if path:
            counted.add(word)
        checked.append(CheckedGridWord(text, bool(path), rules.points(word) if path else 0, path, reason))
    return GridCheck(all(word.valid for word in checked), sum(word.score for word in checked), checked, clock.timed_out)


def _why_not(text: str, counted: set[str], question: Question, lexicon: Lexicon) -> Message | None:
    """Why a word would not count even if the board had it."""
    word, shortest = fold(text, lexicon.language), question.rules.min_length
    if word not in question.to_find and (fault := why_not_letters(text, lexicon)):
        return fault
    if len(word) < shortest:
        template = "{word:quoted} is too short: a word has at least {length:count letter}."
        return Message("too_short", template, word=text, length=shortest)
    if word in counted:
        return Message("repeat", "{word:quoted} is already counted.", word=text)
    if not question.to_find:
        return why_no_word(text, lexicon)
    if word not in question.to_find:
        return Message("not_to_find", "{word:quoted} is not one of the words to find.", word=text)
    return None
