"""Chains (Letter Boxed): on the sides tyi, spr, bmg and aoh, `bigamist` and `trophy` use every letter."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

import lazy_loader

from wordindex.puzzles.kind import Command, Kind, SolverPage

if TYPE_CHECKING:
    from wordindex.puzzles.chain import options as options

__getattr__, *_ = lazy_loader.attach(__name__, ["options"])


class Chains(Kind):
    name = "chain"
    questions = ("chain",)
    page = SolverPage(
        "chain",
        "Chain",
        "The fewest words that use every letter round a box, as in Letter Boxed.",
        example=("four sides", "sides=tyi/spr/bmg/aoh"),
        controls={"max_words": "Most words", "sides": "Sides"},
    )

    def commands(self) -> Mapping[str, Command]:
        from wordindex.puzzles.chain.commands import COMMANDS

        return COMMANDS
