"""Running one command, and turning what goes wrong into a sentence and an exit status."""

from collections.abc import Sequence
from typing import Any

import typer

from wordindex.core.errors import WordIndexError
from wordindex.terminal.session import Session


def run(command: Any, arguments: Sequence[str], session: Session) -> int:
    session.as_json = session.in_batch or "--json" in arguments
    session.db = None
    try:
        with command.make_context("wordindex", list(arguments), obj=session) as context:
            return int(command.invoke(context) or 0)
    except typer.Exit as stop:
        return stop.exit_code
    except typer.TyperException as error:
        where = getattr(getattr(error, "ctx", None), "command_path", "wordindex")
        message = " ".join(error.format_message().split()).rstrip(".")
        hint = f" See `{where} --help`." if message.endswith(("?", ")")) else f"; see `{where} --help`."
        session.fail("bad_usage", message + hint)
    except WordIndexError as error:
        session.fail(error.code, error.message)
    except MemoryError:
        session.fail("out_of_memory", "There is not enough memory for this; try a smaller puzzle or list.")
    return 2
