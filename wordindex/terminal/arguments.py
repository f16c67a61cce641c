"""What only the command line is given."""

import os
from collections.abc import Iterable
from typing import Annotated, TypedDict

from wordindex.core.arguments import Option

Db = Annotated[str | None, Option("The index. Default: $WORDINDEX_DB, else one in your data folder.", "PATH")]


class SessionOptions(TypedDict, total=False):
    db: Db
    json: Annotated[bool, Option("Print one JSON object.")]


def argument(help: str, metavar: str | None = None) -> Option:
    return Option(help, metavar, positional=True)


def expanded(files: Iterable[str] | None) -> list[str]:
    """Windows' shells leave `*.txt` to the program. Only files are expanded, since a pattern has a `*` too."""
    from glob import glob  # Queries name no files.

    return [each for file in files or () for each in ([file] if os.path.exists(file) else sorted(glob(file)) or [file])]
