"""Puzzles that were made before, read back from the JSON that `make` or `sheet` wrote."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields, is_dataclass
from itertools import islice
from types import UnionType
from typing import Any, NamedTuple, get_args, get_origin

from wordindex.core import limits
from wordindex.core.clock import Check
from wordindex.core.errors import InputError
from wordindex.core.languages import Language
from wordindex.making.puzzle import Puzzle
from wordindex.making.versions import Version
from wordindex.puzzles.kinds import MADE_KINDS, kind_named


class Saved(NamedTuple):
    """One result of `make` or `sheet`."""

    puzzles: list[Puzzle]
    days: list[int] | None  # How many of them each day has, if they are a week.
    title: str | None = None  # These are a sheet's.
    age: int | None = None
    versions: list[Version] | None = None  # A set for a class has the puzzles and the days of each in turn.
    word_bank: bool | None = None
    lower_case: bool | None = None
    language: str | None = None  # Early releases saved none, and it was then the index's.
    spelling: str | None = None

    def first_version(self) -> "Saved":
        count = len(self.versions or [None])
        days = self.days and self.days[: len(self.days) // count]
        return self._replace(puzzles=self.puzzles[: len(self.puzzles) // count], days=days, versions=None)

    def by_version(self) -> list[tuple[Version | None, "Saved"]]:
        first, rest = self.first_version(), iter(self.puzzles)
        versions: Sequence[Version | None] = self.versions or [None]
        return [(each, first._replace(puzzles=list(islice(rest, len(first.puzzles))))) for each in versions]

    def by_day(self) -> list[list[Puzzle]]:
        rest = iter(self.puzzles)
        return [list(islice(rest, count)) for count in self.days or [len(self.puzzles)]]


def check_keys(puzzles: Iterable[Puzzle], language: Language, field: str, check: Check) -> None:
    """Each by its kind's rules, since it may have been edited. Its words need not be in the index."""
    for number, puzzle in enumerate(puzzles, 1):
        check()
        try:
            fault: str | None = puzzle.fault(language, check)
        except InputError as error:
            fault = error.message
        if fault:
            template = "Saved puzzle {number} ({kind}) is wrong. {fault} Mend it, or make it again."
            title = kind_named(puzzle.kind).title
            raise InputError.of("bad_file", template, field, number=number, kind=title, fault=fault)


def saved_batches(sources: Iterable[Any], language: Language, field: str, reads_files: bool) -> list[Saved]:
    """Each source is a maker's result, its parsed JSON, or text. That names a file if it `reads_files`, or is JSON.

    `field` is for the error, if there is one.
    """
    batches = []
    for source in sources:
        if isinstance(source, Mapping):
            batches.append(_batch(source, "The JSON", field))
        elif not isinstance(source, str):
            batches.append(Saved(list(source.puzzles), *(getattr(source, name, None) for name in Saved._fields[1:])))
        elif reads_files:
            from wordindex.ingest.formats.decoding import read_text  # Slow to import, and most batches follow no other.

            file = read_text(source, language)
            limits.check(len(file.raw), limits.SHEET_FILE_BYTES, file.name, "bytes", field)
            batches += _in_text(file.whole(), file.name, field)
        else:
            batches += _in_text(source, "The JSON", field)
    return batches


def _in_text(text: str, name: str, field: str) -> list[Saved]:
    whole, batches = text.strip(), []
    if not whole:
        template = "{file} is empty, as a run that failed leaves it; make its puzzles again, or leave it out."
        raise InputError.of("bad_file", template, field, file=name)
    while whole:  # A batch writes one object after another.
        try:
            value, end = json.JSONDecoder().raw_decode(whole)
        except (ValueError, RecursionError):
            value, end = None, 0
        batches.append(_batch(value, name, field))
        whole = whole[end:].lstrip()
    return batches


def _batch(value: Any, name: str, field: str) -> Saved:
    try:
        puzzles = [_puzzle(record) for record in value["puzzles"]]
        days = _as_type(value.get("days"), list[int] | None)
        title, age = _as_type(value.get("title"), str | None), _as_type(value.get("age"), int | None)
        versions = _as_type(value.get("versions"), list[Version] | None)
        looks = [_as_type(value.get(name), bool | None) for name in ("word_bank", "lower_case")]
        language, spelling = (_as_type(value.get(name), str | None) for name in ("language", "spelling"))
    except (KeyError, TypeError):
        template = "{file} does not hold puzzles as <wordindex make --json> writes them."
        raise InputError.of("bad_file", template, field, file=name) from None
    if field == "after":
        return Saved(puzzles, None, language=language)
    if not puzzles:
        raise InputError.of("bad_file", "{file} holds a batch in which no puzzle was made.", field, file=name)
    if days is not None and (sum(days) != len(puzzles) or min(days, default=0) < 1):
        template = 'In {file}, "days" must give each day a puzzle or more, and add up to the {count:count puzzle}.'
        raise InputError.of("bad_file", template, field, file=name, count=len(puzzles))
    saved = Saved(puzzles, days, title, age, versions, looks[0], looks[1], language, spelling)
    first, count = saved.first_version(), len(versions or [None])
    if len(first.puzzles) * count != len(puzzles) or (days and (first.days or []) * count != days):
        template = 'In {file}, each of the "versions" must have as many puzzles as the others, on the same days.'
        raise InputError.of("bad_file", template, field, file=name)
    return saved


def _puzzle(record: dict[str, Any]) -> Puzzle:
    told = next((kind.name for kind in MADE_KINDS if kind.told_by in record), None)
    kind = kind_named(record["kind"] if "kind" in record or not told else told)
    puzzle: Puzzle = _as_type(record, kind.puzzle_class())
    return puzzle


def _as_type(value: Any, wanted: Any) -> Any:
    """Raises TypeError if the JSON is not of that type."""
    if isinstance(wanted, type) and is_dataclass(wanted) and isinstance(value, dict):
        return wanted(
            **{each.name: _as_type(value[each.name], each.type) for each in fields(wanted) if each.name in value}
        )
    if get_origin(wanted) is UnionType:  # Always `X | None`.
        return None if value is None else _as_type(value, get_args(wanted)[0])
    if get_origin(wanted) is list and isinstance(value, list):
        return [_as_type(item, get_args(wanted)[0]) for item in value]
    if type(value) is not wanted:
        raise TypeError(wanted)
    return value
