"""A page's games, with the tables that they share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from wordindex.core.errors import OutOfTime
from wordindex.core.messages import Message
from wordindex.core.options import VocabularyOptions
from wordindex.lexicon.lexicon import Check, Lexicon
from wordindex.player.tables import Game, Tables
from wordindex.puzzles.kinds import KINDS, Puzzle
from wordindex.solving.budget import Clock


@dataclass(frozen=True)
class Games:
    """All that the player's scripts are given."""

    title: str = ""
    games: list[Game] = field(default_factory=list)
    days: list[int] | None = None  # How many of them each day has.
    alphabet: dict[str, Any] = field(default_factory=dict)
    word_lists: dict[str, Any] = field(default_factory=dict)
    reason: str | None = None  # Why there is nothing to play.


def of_made(
    lexicon: Lexicon,
    puzzles: Sequence[Puzzle],
    title: str,
    days: list[int] | None,
    options: VocabularyOptions,
    check: Check,
) -> Games:
    """`options` say which words a hint may call for. A sheet is handed out, so it holds and takes no rude word."""
    tables, games = Tables(lexicon.but(clean=True), options, check), []
    for puzzle in puzzles:
        check()
        games.append(KINDS[puzzle.kind].module("player.puzzles.{}").game(tables, puzzle))
    return _gathered(tables, games, title.strip() or "Word puzzles", days)


def of_copied(lexicon: Lexicon, options: VocabularyOptions, copied: Callable[[Tables], Game | Message]) -> Games:
    """One puzzle that was typed in, and so has no key."""
    clock = Clock(options["time_limit"])
    tables = Tables(lexicon, options, clock.check)
    try:
        game = copied(tables)
    except OutOfTime:
        game = clock.ran_out()
    return Games(reason=game) if isinstance(game, Message) else _gathered(tables, [game], game["title"], None)


def _gathered(tables: Tables, games: list[Game], title: str, days: list[int] | None) -> Games:
    word_lists = {name: listed.as_json() for name, listed in tables.word_lists.items()}
    return Games(title, games, days, tables.alphabet(), word_lists)
