"""Which lists a new index has: those that it keeps, and those that the files make or add to."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from wordindex.core import limits
from wordindex.core.errors import InputError
from wordindex.ingest.formats.reading import ListFile
from wordindex.store.model import WordList
from wordindex.store.previous import PreviousIndex

BUNDLED = "bundled English list (SCOWL)"  # Stands in for a file, as a source's name.


@dataclass
class PlannedList:
    name: str
    named: bool
    kept: WordList | None = None  # The earlier list whose words it takes over.
    files: list[str] = field(default_factory=list)
    read: ListFile | None = None  # Its one file, if that was read to tell its language.


def plan_lists(previous: PreviousIndex, files: Sequence[str], name: str | None, append: bool) -> list[PlannedList]:
    """A plain ingest replaces the lists that the user did not name. One with a name touches that list alone."""
    planned = [PlannedList(old.name, old.named, old) for old in previous.lists if old.named or append or name]
    if name:
        same = next((each for each in planned if each.name.casefold() == name.casefold()), None)
        if same is None:
            planned.append(same := PlannedList(name, named=True))
        same.name, same.named, same.files, same.kept = name, True, list(files), same.kept if append else None
    else:
        for file in files:
            _list_for(file, planned, previous).files.append(file)
    limits.check(len(planned), limits.LISTS, "The index", "lists")
    return planned


def checked_name(name: str) -> str:
    limits.check(len(name), limits.LIST_NAME_CHARACTERS, "The list's name", "characters", "list")
    if not name.strip() or not name.isprintable():
        raise InputError.of(
            "bad_list", "{name:quoted} cannot name a list; use a word such as class.", "list", name=name
        )
    return name.strip()


def source_name(file: str) -> str:
    if file in ("-", BUNDLED):
        return "stdin" if file == "-" else file
    return str(Path(file.encode(errors="replace").decode()).absolute())


def _list_for(file: str, planned: list[PlannedList], previous: PreviousIndex) -> PlannedList:
    """The list that this very file made before, else a new one that takes its name from it."""
    source = source_name(file)
    for each in planned:
        if not each.named and (file in each.files or (each.kept and source in previous.sources(each.kept))):
            return each
    stem = "bundled" if file == BUNDLED else re.sub(r"(?<=.)(\.\w+)?(\.gz|\.bz2|\.xz)?$", "", Path(source).name)
    taken = {each.name.casefold() for each in planned}
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    planned.append(PlannedList(next(name for name in names if name.casefold() not in taken), named=False))
    return planned[-1]
