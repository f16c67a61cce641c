"""Assembling the Typer application, and turning what goes wrong into a sentence and an exit status."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any

import typer

from wordindex.cli import queries
from wordindex.cli.session import Session
from wordindex.errors import WordIndexError

QUERIES: dict[str, Callable[..., int]] = {
    command.__name__: command
    for command in (
        queries.ladder,
        queries.neighbours,
        queries.anagram,
        queries.grid,
        queries.jumble,
        queries.match,
        queries.lookup,
        queries.info,
    )
}


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"wordindex {version('wordindex')}")
        raise typer.Exit


def _root(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    """Solve word ladders, letter grids, anagrams, Jumbles and patterns from one word index.

    Example: wordindex ladder cold warm
    """


def command_for(name: str, helpful: bool = True) -> Any:
    """The application, with only the named query if it is one: Typer takes milliseconds to prepare each command."""
    app = typer.Typer(
        add_completion=False,
        callback=_root if helpful else lambda: None,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["--help", "-h"] if helpful else [], "max_content_width": 100},
    )
    for query in [name] if name in QUERIES else QUERIES:
        app.command(query)(QUERIES[query])
    if name not in QUERIES and helpful:
        from wordindex.cli import batch, editing, ingest, serve

        for command in (ingest.ingest, batch.batch, serve.serve):
            app.command()(command)
        app.add_typer(editing.words, name="words")
        app.add_typer(editing.stopwords, name="stopwords")
    return typer.main.get_command(app)


def run(command: Any, arguments: Sequence[str], session: Session) -> int:
    session.as_json = session.in_batch or "--json" in arguments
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
