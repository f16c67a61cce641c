"""Word lists as JSON: an array of words or records, an object keyed by word, or one record a line."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from wordindex.core import limits
from wordindex.ingest.formats import listing, tables
from wordindex.ingest.formats.columns import NamedColumns
from wordindex.ingest.formats.decoding import Source
from wordindex.ingest.formats.lines import WORD_HEADERS
from wordindex.ingest.formats.listing import Listing
from wordindex.ingest.formats.numbers import number_text


def read_json(source: Source, choice: NamedColumns, into: Listing) -> str:
    limits.check(len(source.raw), limits.JSON_BYTES, f"The JSON file {source.name}", "bytes")
    # Counted first, because a value takes far more room once it is parsed, and a record most of all.
    values = source.raw.count(b",") + 3 * (source.raw.count(b"{") + source.raw.count(b"["))
    limits.check(values, limits.JSON_VALUES, f"The JSON file {source.name}", "values, with a record counted as four")
    try:
        outer = _items(_parsed(source.whole()), source, choice)
        items = list(_unnested(outer, [choice.words.lower()] if choice.words else WORD_HEADERS))
    except RecursionError:
        raise source.refusal("bad_file", "is nested too deeply to be a word list.") from None
    except ValueError as error:
        template = "is not valid JSON ({cause}); mend it[, or try <format> quoted]."
        raise source.refusal("bad_file", template, cause=str(error)) from None
    records = [item for item in items if isinstance(item, dict | list)]
    for item in items:
        if not isinstance(item, str | dict | list):
            into.skip(listing.NOT_LETTERS, json.dumps(item))
    into.add((item, "") for item in items if isinstance(item, str))
    sample = records[: tables.SAMPLE_ROWS]
    header = list(dict.fromkeys(key for record in sample if isinstance(record, dict) for key in record))[:100]

    def row(record: Any) -> list[str]:
        values = [record.get(key) for key in header] if isinstance(record, dict) else record
        return list(map(_cell, values))

    is_used_up = choice.words in ("keys", "values") or (choice.words not in header and items != outer)
    named = NamedColumns(None, choice.scores) if is_used_up else choice
    return tables.take_rows(source, header, map(row, records), named, into) if records else ""


def _unnested(items: list[Any], keys: Sequence[str]) -> Iterator[Any]:
    """A record such as `{"week": 1, "words": [...]}` stands for the words or records under one of `keys`."""
    for item in items:
        inner = [value for key, value in item.items() if key.lower() in keys] if isinstance(item, dict) else []
        if inner and all(isinstance(value, dict | list) for value in inner):
            yield from _unnested(inner[0] if isinstance(inner[0], list) else [inner[0]], keys)
        else:
            yield item


def _cell(value: Any) -> str:
    if type(value) is float:
        return number_text(value)
    return str(value).strip() if type(value) in (str, int) else ""


def _parsed(whole: str) -> Any:
    try:
        return json.loads(whole)
    except json.JSONDecodeError as error:
        if error.msg != "Extra data":
            raise
        return [json.loads(line) for line in whole.split("\n") if line.strip()]


def _items(value: Any, source: Source, choice: NamedColumns) -> list[Any]:
    """The list's words or records, out of whatever holds them."""
    if not isinstance(value, dict):
        return value if isinstance(value, list) else [value]
    inner = {key: item for key, item in value.items() if isinstance(item, dict | list)}
    if choice.words != "keys":
        wrappers = [key for key in inner if key.lower() in (*WORD_HEADERS, "data", "items", "list")]
        records = len(value) > 1 and all(isinstance(item, dict) for item in value.values())
        if wrappers and len(value) < 20 and not records:
            return _items(inner[wrappers[0]], source, choice)
        arrays = [item for item in inner.values() if isinstance(item, list)]
        by_number = all(key.isdigit() for key in value)
        by_initial = arrays and all(len(key) == 1 for key in value)
        if choice.words == "values" or by_number or by_initial:
            return [word for item in value.values() for word in _items(item, source, NamedColumns())]
        if len(arrays) == 1 == len(inner):
            return arrays[0]
        if any(isinstance(word, str) and " " not in word for array in arrays[:20] for word in array[:20]):
            template = "has words both as keys ({key:quoted}) and in lists under them"
            template += "[; choose with <column> keys or <column> values]."
            raise source.refusal("ambiguous_file", template, key=next(iter(value)))
    if all(isinstance(item, dict) for item in value.values()):
        return [item | {"word": key} for key, item in value.items()]
    return [{"word": key, "definition" if isinstance(item, str) else "score": item} for key, item in value.items()]
