"""The `wordindex` command."""

from typing import Any

from wordindex.cli.commands import COMMANDS, assemble


def command_for(name: str) -> Any:
    """The application, with only the named command if it is one: Typer takes milliseconds to prepare each."""
    return assemble([name] if name in COMMANDS else COMMANDS)
