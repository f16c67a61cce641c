"""Checking and scoring a player's words."""

import os
from collections.abc import Sequence
from dataclasses import dataclass

from wordindex.arguments import TypedBoard
from wordindex.errors import OutOfTime
from wordindex.letters import fold
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Message
from wordindex.puzzles.grid.notation import parse_board
from wordindex.puzzles.grid.options import CheckGrid
from wordindex.puzzles.grid.rules import Path, Rules, path_of
from wordindex.puzzles.grid.scoring import rules_of
from wordindex.puzzles.playing import check_count, why_no_word, why_not_letters
from wordindex.search.budget import Clock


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


def check(lexicon: Lexicon, typed_board: TypedBoard, words: Sequence[str], options: CheckGrid) -> GridCheck:
    rules, board = rules_of(options, lexicon.language), parse_board(typed_board, lexicon.language, options["qu"])
    typed = list(words)
    if options["file"]:
        from wordindex.formats.played import words_in  # Loads the unpackers.

        typed += words_in(os.fspath(options["file"]), lexicon.language)
    clock = Clock(options["time_limit"])
    check_count(typed, "words")
    counted: set[str] = set()
    checked = []
    for text in typed:
        word = fold(text, lexicon.language)
        path, reason = (
            None,
            why_not_letters(text, lexicon) or _why_not(text, word, counted, rules) or why_no_word(text, lexicon),
        )
        try:
            if not reason and not (path := path_of(word, board, rules, clock.check)):
                reason = Message("no_path", "{word:quoted} has no path on the board.", word=text)
        except OutOfTime:
            reason = clock.ran_out()
        if path:
            counted.add(word)
        checked.append(CheckedGridWord(text, bool(path), rules.points(word) if path else 0, path, reason))
    return GridCheck(all(word.valid for word in checked), sum(word.score for word in checked), checked, clock.timed_out)


def _why_not(text: str, word: str, counted: set[str], rules: Rules) -> Message | None:
    if len(word) < rules.min_length:
        template = "{word:quoted} is too short: a word has at least {length:count letter}."
        return Message("too_short", template, word=text, length=rules.min_length)
    return Message("repeat", "{word:quoted} is already counted.", word=text) if word in counted else None
