"""The table of commands, and how Typer is given them. A module is imported only if its command is wanted."""

import inspect
from collections.abc import Callable, Iterable
from importlib import import_module
from typing import Annotated, Any, NamedTuple

import typer

from wordindex.cli.options import SessionOptions
from wordindex.cli.session import Session


class CommandGroup(NamedTuple):
    help: str
    commands: dict[str, str]
    alone: str | None = None  # What runs if no command of the group is named.


# Each is `module.function` in this package.
COMMANDS: dict[str, str | CommandGroup] = {
    **{name: f"queries.{name}" for name in ("ladder", "neighbours", "anagram", "grid", "jumble", "match")},
    **{name: f"about.{name}" for name in ("lookup", "define", "info", "verify")},
    "make": CommandGroup(
        "Make puzzles that are provably fair.\n\nExample: wordindex make ladder --unique",
        {puzzle: f"making.{puzzle}" for puzzle in ("ladder", "grid", "jumble")},
    ),
    "check": CommandGroup(
        "Check a player's answers.\n\nExample: wordindex check word cat",
        {puzzle: f"playing.check_{puzzle}" for puzzle in ("word", "ladder", "grid", "jumble")},
    ),
    "hint": CommandGroup(
        "Give a hint, from where the player is.\n\nExample: wordindex hint ladder cold --end warm",
        {puzzle: f"playing.hint_{puzzle}" for puzzle in ("ladder", "grid", "jumble")},
    ),
    "sheet": "making.sheet",
    "ingest": "ingest.ingest",
    "batch": "batch.batch",
    "serve": "serve.serve",
    "lists": CommandGroup(
        "Show the index's lists, compare two, or remove one.\n\nExample: wordindex lists",
        {"diff": "about.diff_lists", "remove": "ingest.remove_list"},
        alone="about.lists",
    ),
    "words": CommandGroup(
        "Add, remove and list words. Edits survive every ingest.\n\nExample: wordindex words add qat",
        {verb: f"editing.{verb}_words" for verb in ("add", "remove", "list")},
    ),
    "stopwords": CommandGroup(
        "Hide words from every solver.\n\nExample: wordindex stopwords add cot",
        {verb: f"editing.{verb}_stopwords" for verb in ("add", "remove", "list")},
    ),
    "rude": CommandGroup(
        "Mark words as rude, or lift the mark.\n\nExample: wordindex rude add bum",
        {verb: f"editing.{verb}_rude" for verb in ("add", "remove", "list")},
    ),
    "edits": CommandGroup(
        "Carry all your edits in one file.\n\nExample: wordindex edits export edits.csv",
        {verb: f"editing.{verb}_edits" for verb in ("export", "import")},
    ),
}
# Those that `batch` takes, less any command of a group that writes.
QUERIES = "ladder neighbours anagram grid jumble match lookup define info verify make check hint lists".split()
_WRITERS = ("ingest.remove_list",)


def assemble(names: Iterable[str], helpful: bool = True) -> Any:
    """An application with these commands. In a batch there is no help, which would not be one line of JSON."""
    app = typer.Typer(
        add_completion=False,
        callback=_root if helpful else lambda: None,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["--help", "-h"] if helpful else [], "max_content_width": 100},
    )
    for name in names:
        command = COMMANDS[name]
        if isinstance(command, CommandGroup):
            group = typer.Typer(help=command.help)
            if command.alone:
                group.callback(invoke_without_command=True)(_loaded(command.alone))
            for verb, home in command.commands.items():
                if helpful or home not in _WRITERS:
                    group.command(verb)(_loaded(home))
            app.add_typer(group, name=name)
        else:
            app.command(name)(_loaded(command))
    return typer.main.get_command(app)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version  # Slow to import.

        print(f"wordindex {version('wordindex')}")
        raise typer.Exit


def _root(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    """Solve, make and check word ladders, letter grids, anagrams, Jumbles and patterns, from one word index.

    Example: wordindex ladder cold warm
    """


def _loaded(home: str) -> Callable[..., int]:
    module, name = home.split(".")
    return _with_groups_spread(getattr(import_module(f"wordindex.cli.{module}"), name))


def _with_groups_spread(function: Callable[..., int]) -> Callable[..., int]:
    """`function` as Typer wants it, with one parameter an option.

    A parameter whose type is a NamedTuple of options stands for them all, and `session` for `SessionOptions`.
    """
    own = inspect.signature(function).parameters
    if "session" not in own:
        return function
    groups = {name: each.annotation for name, each in own.items() if hasattr(each.annotation, "_fields")}
    groups["session"] = SessionOptions

    def command(context: typer.Context, **given: Any) -> int:
        for name, group in groups.items():
            given[name] = group(*[given.pop(field) for field in group._fields])
        session: Session = context.obj
        session.db = session.db if given["session"].db is None else given["session"].db
        if context.invoked_subcommand:  # A group that can run alone was given a command after all.
            return 0
        return function(**given | {"session": session})

    keyword = inspect.Parameter.KEYWORD_ONLY
    spread = [inspect.Parameter("context", keyword, annotation=typer.Context)]
    spread += [each.replace(kind=keyword) for name, each in own.items() if name not in groups]
    for group in groups.values():
        for field, annotation in group.__annotations__.items():
            spread.append(
                inspect.Parameter(field, keyword, default=group._field_defaults[field], annotation=annotation)
            )
    command.__signature__ = inspect.Signature(spread)  # type: ignore[attr-defined]
    command.__annotations__ = {each.name: each.annotation for each in spread}
    command.__doc__ = function.__doc__
    return command
