"""Many questions in one process."""

import shlex
import sys
from functools import cache

from wordindex.cli.commands import QUERIES, assemble
from wordindex.cli.running import run
from wordindex.core.options import Model
from wordindex.terminal.session import Session

_LINE_BYTES = 100_000


def batch(session: Session, model: Model = None) -> int:
    """Answer one query a line from stdin, with one JSON object a line.

    Example: echo "ladder cold warm" | wordindex batch
    """
    prepared = cache(lambda name: assemble([name], helpful=False))
    session.as_json = True
    with session.index() as index:
        lines = Session(index, model)
        while line := sys.stdin.buffer.readline(_LINE_BYTES):
            try:
                arguments = _arguments(line)
            except ValueError as error:
                lines.fail("bad_usage", f"Cannot read the line: {error}.")
            else:
                if arguments and arguments[0] in QUERIES:
                    run(prepared(arguments[0]), arguments, lines)
                elif arguments:
                    lines.fail("bad_usage", f"A line of a batch starts with one of {', '.join(QUERIES)}.")
            sys.stdout.flush()
    return 0


def _arguments(line: bytes) -> list[str]:
    if len(line) == _LINE_BYTES:
        while line and not line.endswith(b"\n"):
            line = sys.stdin.buffer.readline(_LINE_BYTES)
        raise ValueError(f"it is over {_LINE_BYTES:,} bytes long")
    return shlex.split(line.decode("utf-8-sig"))
