"""A page's games, with the tables that they share."""

from dataclasses import dataclass, field
from typing import Any

from wordindex.player.tables import Game


@dataclass(frozen=True)
class Games:
    """All that the player's scripts are given."""

    title: str = ""
    games: list[Game] = field(default_factory=list)
    days: list[int] | None = None  # How many of them each day has.
    headings: list[str] = field(default_factory=list)  # One for each day.
    alphabet: dict[str, Any] = field(default_factory=dict)
    shared: dict[str, Any] = field(default_factory=dict)
    sayings: dict[str, Any] = field(default_factory=dict)
    reason: str | None = None  # Why there is nothing to play.
