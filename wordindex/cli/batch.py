"""Many questions in one process."""

import shlex
import sys
from functools import cache

from typer import Context

from wordindex.cli.options import Db, Json, Model
from wordindex.cli.session import Session

_LINE_BYTES = 100_000


def batch(context: Context, model: Model = None, db: Db = None, json: Json = False) -> int:
    """Answer one query a line from stdin, with one JSON object a line.

    Example: echo "ladder cold warm" | wordindex batch
    """
    from wordindex.cli.app import QUERIES, command_for, run

    prepared = cache(lambda name: command_for(name, helpful=False))
    context.obj.as_json = True
    with context.obj.index(db) as index:
        session = Session(index, model)
        while line := sys.stdin.buffer.readline(_LINE_BYTES):
            try:
                arguments = _arguments(line)
            except ValueError as error:
                session.fail("bad_usage", f"Cannot read the line: {error}.")
            else:
                if arguments and arguments[0] in QUERIES:
                    run(prepared(arguments[0]), arguments, session)
                elif arguments:
                    session.fail("bad_usage", f"A line of a batch starts with one of {', '.join(QUERIES)}.")
            sys.stdout.flush()
    return 0


def _arguments(line: bytes) -> list[str]:
    if len(line) == _LINE_BYTES:
        while line and not line.endswith(b"\n"):
            line = sys.stdin.buffer.readline(_LINE_BYTES)
        raise ValueError(f"it is over {_LINE_BYTES:,} bytes long")
    return shlex.split(line.decode("utf-8-sig"))
