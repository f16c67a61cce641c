"""Puzzles that were made before, read back from the JSON that `make` or `sheet` wrote."""

import json
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from types import UnionType
from typing import Any, cast, get_args, get_origin

from wordindex import limits
from wordindex.arguments import Record
from wordindex.errors import InputError
from wordindex.languages import Language
from wordindex.puzzles.kinds import KINDS, Puzzle, kind_named


def with_after_read(options: Record, language: Language) -> Record:
    """The options as a maker takes them, in which `after` is a list of puzzles."""
    earlier = [puzzle for source in cast(Any, options["after"]) for puzzle in saved_puzzles(source, language, "after")]
    return cast(Record, {**options, "after": earlier})


def saved_puzzles(source: Any, language: Language, field: str) -> list[Puzzle]:
    """`source` is a file, a result of a maker, or its parsed JSON. `field` is for the error, if there is one."""
    if isinstance(source, Mapping):
        return puzzles_in(source, "The JSON", field)
    if not isinstance(source, str):
        return list(source.puzzles)
    from wordindex.formats.decoding import read_text  # Slow to import, and most batches follow no other.

    text = read_text(source, language)
    limits.check(len(text.raw), limits.SHEET_FILE_BYTES, text.name, "bytes", field)
    whole, puzzles = text.whole().strip(), []
    while whole:  # A batch writes one object after another.
        try:
            value, end = json.JSONDecoder().raw_decode(whole)
        except (ValueError, RecursionError):
            value, end = None, 0
        puzzles += puzzles_in(value, text.name, field)
        whole = whole[end:].lstrip()
    return puzzles


def puzzles_in(value: Any, name: str, field: str) -> list[Puzzle]:
    try:
        puzzles = [_puzzle(record) for record in value["puzzles"]]
    except (KeyError, TypeError):
        template = "{file} does not hold puzzles as <wordindex make --json> writes them."
        raise InputError.of("bad_file", template, field, file=name) from None
    if not puzzles and field != "after":
        raise InputError.of("bad_file", "{file} holds a batch in which no puzzle was made.", field, file=name)
    return puzzles


def _puzzle(record: dict[str, Any]) -> Puzzle:
    told = next((name for name, kind in KINDS.items() if kind.key in record), None)
    kind = kind_named(record["kind"] if "kind" in record or not told else told)
    return _as_type(record, kind.made_class())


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
