"""The command that prints puzzles."""

from typing import Annotated, Unpack

from wordindex.core.arguments import Option, Words
from wordindex.core.messages import counted
from wordindex.sheets.options import SheetOptions
from wordindex.terminal import screen
from wordindex.terminal.arguments import argument, expanded
from wordindex.terminal.session import Session


def sheet(
    session: Session,
    output: Annotated[str, Option("A PDF to print, or NAME.html to play.", "FILE", flags=("--output", "-o"))],
    made: Annotated[Words, argument("Files that `make --json` or `sheet --json` wrote; - is stdin.")] = (),
    **options: Unpack[SheetOptions],
) -> int:
    """Print puzzles and their keys: one sheet, a week or a book. By default: three ladders, a board and a Jumble.

    Example: wordindex sheet -o week.pdf --topic "the ocean" --age 8 --days 5
    """
    with session.index() as index, session.showing_progress():
        report = index.sheet(output, expanded(made), progress=session.progress, **options)
    versions = len(report.versions or [None])
    puzzles = counted(len(report.puzzles) // versions, "puzzle")
    puzzles += f" for {counted(len(report.days) // versions, 'day')}" if report.days else ""
    puzzles = f"{counted(versions, 'version')} of {puzzles}" if report.versions else puzzles
    if report.pages:
        done = (
            f"Wrote {puzzles} and the answer {'keys' if versions > 1 else 'key'} to {output}, on {report.pages} pages."
        )
    else:
        done = f"Wrote {puzzles} to {output}. Open it in a browser to play."
    seed = "" if report.seed is None else f" Seed: {report.seed}"
    status = session.tell(report, [] if report.reason else [done + seed], report.reason)
    session.mention(report.notice)
    for line in screen.theme_use(report.theme) if report.theme else ():
        session.mention(line)
    return status
