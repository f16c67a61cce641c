"""The table of commands, and how Typer is given them. A module is imported only if its command is wanted."""

import inspect
from collections.abc import Callable, Iterable
from importlib import import_module
from typing import Annotated, Any, NamedTuple

import typer
from typer.core import TyperGroup

from wordindex.core.arguments import REQUIRED, Parameter, fields_of, parameters_of
from wordindex.core.messages import as_flag
from wordindex.puzzles.kind import Command, Kind
from wordindex.puzzles.kinds import KINDS
from wordindex.terminal.arguments import SessionOptions
from wordindex.terminal.session import Session

Loader = Callable[[], Command]


class CommandGroup(NamedTuple):
    help: str
    commands: dict[str, Loader]
    alone: Loader | None = None  # What runs if no command of the group is named.


def _own(home: str) -> Loader:
    """One of this package's commands, as `module.function`."""
    module, _, name = home.partition(".")
    return lambda: getattr(import_module(f"wordindex.cli.{module}"), name)


def _of_kinds(verb: str = "") -> dict[str, Loader]:
    """The kinds' commands under `make`, `check` or `hint`, or with no verb their solvers."""

    def loader(kind: Kind, question: str) -> Loader:
        return lambda: kind.commands()[question]

    named = ((kind, question, question.rpartition("_")) for kind in KINDS for question in kind.questions)
    return {name: loader(kind, question) for kind, question, (own_verb, _, name) in named if own_verb == verb}


# Under the headings of `--help`.
JOBS: dict[str, dict[str, Loader | CommandGroup]] = {
    "Solve": {
        **_of_kinds(),
        "define": _own("about.define"),
        "lookup": _own("about.lookup"),
        "serve": _own("serve.serve"),
        "batch": _own("batch.batch"),
    },
    "Make and play": {
        "make": CommandGroup(
            "Make puzzles that are provably fair.\n\nExample: wordindex make ladder --unique", _of_kinds("make")
        ),
        "sheet": _own("sheet.sheet"),
        "check": CommandGroup(
            "Check a player's answers.\n\nExample: wordindex check word cat",
            {"word": _own("about.check_word")} | _of_kinds("check"),
        ),
        "hint": CommandGroup(
            "Give a hint, from where the player is.\n\nExample: wordindex hint ladder cold --end warm",
            _of_kinds("hint"),
        ),
    },
    "Word lists": {
        "ingest": _own("ingest.ingest"),
        "lists": CommandGroup(
            "Show the index's lists, compare two, or remove one.\n\nExample: wordindex lists",
            {"diff": _own("about.diff_lists"), "remove": _own("ingest.remove_list")},
            alone=_own("about.lists"),
        ),
        "words": CommandGroup(
            "Add, remove and list words. Edits survive every ingest.\n\nExample: wordindex words add qat",
            {verb: _own(f"editing.{verb}_words") for verb in ("add", "remove", "list")},
        ),
        "stopwords": CommandGroup(
            "Hide words from every solver.\n\nExample: wordindex stopwords add cot",
            {verb: _own(f"editing.{verb}_stopwords") for verb in ("add", "remove", "list")},
        ),
        "rude": CommandGroup(
            "Mark words as rude, or lift the mark.\n\nExample: wordindex rude add bum",
            {verb: _own(f"editing.{verb}_rude") for verb in ("add", "remove", "list")},
        ),
    },
    "The index": {
        "info": _own("about.info"),
        "verify": _own("about.verify"),
        "edits": CommandGroup(
            "Carry all your edits in one file.\n\nExample: wordindex edits export edits.csv",
            {verb: _own(f"editing.{verb}_edits") for verb in ("export", "import")},
        ),
    },
}
COMMANDS = {name: command for commands in JOBS.values() for name, command in commands.items()}
# Those that `batch` takes, less any command of a group that writes.
QUERIES = [*_of_kinds(), *"lookup define info verify make check hint lists".split()]
_WRITERS = [("lists", "remove")]


class _GroupedByJob(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        width = max(map(len, COMMANDS))
        for job, names in JOBS.items():
            with formatter.section(job):
                summaries = {
                    name: self.commands[name].get_short_help_str(formatter.width - width - 6) for name in names
                }
                formatter.write_dl([(name.ljust(width), summary) for name, summary in summaries.items()])


def assemble(names: Iterable[str], helpful: bool = True) -> Any:
    """An application with these commands. In a batch there is no help, which would not be one line of JSON."""
    app = typer.Typer(
        cls=_GroupedByJob,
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
            for verb, load in command.commands.items():
                if helpful or (name, verb) not in _WRITERS:
                    group.command(verb)(_loaded(load))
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


def _loaded(load: Loader) -> Command:
    """The function as Typer wants it. It gets the session first, and `SessionOptions` unless it takes `db` itself."""
    function = load()
    own = parameters_of(function)
    shared = [] if any(each.name == "db" for each in own) else fields_of(SessionOptions)

    def command(context: typer.Context, **given: Any) -> int:
        session: Session = context.obj
        session.db = session.db if given["db"] is None else given["db"]
        if context.invoked_subcommand:  # A group that can run alone was given a command after all.
            return 0
        return function(
            session, **{each.name: each.default if given[each.name] is None else given[each.name] for each in own}
        )

    spread = [inspect.Parameter("context", inspect.Parameter.KEYWORD_ONLY, annotation=typer.Context)]
    spread += map(_for_typer, [*own, *shared])
    command.__signature__ = inspect.Signature(spread)  # type: ignore[attr-defined]
    command.__annotations__ = {each.name: each.annotation for each in spread}
    command.__doc__ = function.__doc__
    return command


def _for_typer(parameter: Parameter) -> inspect.Parameter:
    option = parameter.option
    default = ... if parameter.default is REQUIRED else None if parameter.default == () else parameter.default
    described: dict[str, Any] = {
        "help": option.help,
        "metavar": "|".join(option.choices) or option.metavar,
        "show_default": bool(default),
    }
    if option.positional:
        info = typer.Argument(default, **described)
    else:
        info = typer.Option(default, *option.flags or [as_flag(parameter.name)], **described)
    return inspect.Parameter(
        parameter.name, inspect.Parameter.KEYWORD_ONLY, default=info, annotation=parameter.rule.typed_as
    )
