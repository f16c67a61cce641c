"""The command that prints puzzles."""

from typing import Annotated, Unpack

from wordindex.arguments import Option, Words
from wordindex.cli.options import argument, expanded
from wordindex.cli.session import Session
from wordindex.messages import counted
from wordindex.sheets.options import SheetOptions


def sheet(
    session: Session,
    output: Annotated[str, Option("The PDF to write.", "FILE", flags=("--output", "-o"))],
    made: Annotated[Words, argument("Files that `make --json` wrote; - is stdin.")] = (),
    **options: Unpack[SheetOptions],
) -> int:
    """Print puzzles as a PDF, with an answer key. By default: three ladders, a board and a Jumble.

    Example: wordindex sheet -o week.pdf --ladders 3 --grids 1 --jumble "dog days"
    """
    with session.index() as index:
        report = index.sheet(output, expanded(made), **options)
    if report.notice and not session.as_json:
        session.notify(report.notice)
    seed = "" if report.seed is None else f" Seed: {report.seed}"
    done = f"Wrote {counted(len(report.puzzles), 'puzzle')} and the answer key to {output}, on {report.pages} pages."
    return session.tell(report, [] if report.reason else [done + seed], report.reason)
