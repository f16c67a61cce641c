"""The command for chains."""

from typing import Annotated, Unpack

from wordindex.core.arguments import Words
from wordindex.puzzles.chain.options import SolveChain
from wordindex.puzzles.kind import Command
from wordindex.terminal.arguments import argument
from wordindex.terminal.session import Session


def solve(
    session: Session,
    sides: Annotated[Words, argument("Each side's letters, with / or a space between the sides.")],
    **options: Unpack[SolveChain],
) -> int:
    """Join words that use every letter round a box, as in Letter Boxed.

    Example: wordindex chain tyi/spr/bmg/aoh
    """
    with session.index() as index:
        result = index.chain(sides, **options)
    return session.finish(result, map((" → " if session.on_terminal else " ").join, result.chains))


COMMANDS: dict[str, Command] = {"chain": solve}
