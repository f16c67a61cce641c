"""Word lists as JSON. Whatever its shape, a file comes down to items: words, and records that are read as a table."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from wordindex.core import limits
from wordindex.core.skipped_lines import NOT_LETTERS
from wordindex.ingest.formats import tables
from wordindex.ingest.formats.columns import NamedColumns, Row
from wordindex.ingest.formats.decoding import Source
from wordindex.ingest.formats.lines import WORD_HEADERS
from wordindex.ingest.formats.listing import Listing
from wordindex.ingest.formats.numbers import number_text

_Object = dict[str, Any]
_Record = _Object | list[Any]

_KEYS, _VALUES = "keys", "values"  # In place of a column, these choose a side of an object.
_WRAPPER_KEYS = (*WORD_HEADERS, "data", "items", "list")
_LARGEST_WRAPPER = 19  # Keys. In a larger object, `data` or `list` is just one of the words.
_VALUES_TRIED = 20
_MOST_COLUMNS = 100


def read_json(source: Source, named: NamedColumns, into: Listing) -> str:
    """Returns a description of the columns used, if there are records."""
    _check_size(source)
    try:
        outer = _items(_parsed(source.whole()), source, named.words)
        items = list(_unnested(outer, [named.words.lower()] if named.words else WORD_HEADERS))
    except RecursionError:
        raise source.refusal("bad_file", "is nested too deeply to be a word list.") from None
    except ValueError as error:
        template = "is not valid JSON ({cause}); mend it[, or try <format> quoted]."
        raise source.refusal("bad_file", template, cause=str(error)) from None
    _take_words(items, into)
    records = [item for item in items if isinstance(item, dict | list)]
    if not records:
        return ""
    header = _header(records)
    named_a_nest = items != outer and named.words not in header
    if named.words in (_KEYS, _VALUES) or named_a_nest:  # The name has done its work, and is no column's.
        named = named._replace(words=None)
    return tables.take_rows(source, header, ((None, _row(record, header)) for record in records), named, into)


def _check_size(source: Source) -> None:
    limits.check(len(source.raw), limits.JSON_BYTES, f"The JSON file {source.name}", "bytes")
    # Counted first, because a value takes far more room once it is parsed, and a record most of all.
    values = source.raw.count(b",") + 3 * (source.raw.count(b"{") + source.raw.count(b"["))
    limits.check(values, limits.JSON_VALUES, f"The JSON file {source.name}", "values, with a record counted as four")


def _parsed(text: str) -> Any:
    """One JSON value, or one on each line, which make an array."""
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if error.msg != "Extra data":
            raise
        return [json.loads(line) for line in text.split("\n") if line.strip()]


def _items(value: Any, source: Source, column: str | None = None) -> list[Any]:
    """The words or records of any shape. The plainest is an array of them: `["cat", {"word": "dog"}]`."""
    if isinstance(value, list):
        return value
    if not isinstance(value, dict):
        return [value]
    if column == _KEYS:
        return _keyed_by_word(value)
    if (wrapped := _in_wrapper(value)) is not None:
        return _items(wrapped, source, column)
    if column == _VALUES or _is_keyed_by_number(value) or _is_keyed_by_initial(value):
        return [item for group in value.values() for item in _items(group, source)]
    if (array := _lone_array(value)) is not None:
        return array
    if _has_words_on_both_sides(value):
        template = "has words both as keys ({key:quoted}) and in lists under them"
        template += "[; choose with <column> keys or <column> values]."
        raise source.refusal("ambiguous_file", template, key=next(iter(value)))
    return _keyed_by_word(value)


def _in_wrapper(value: _Object) -> _Record | None:
    """`{"version": 2, "words": ["cat", "dog"]}`, but not `{"cat": {"score": 5}, "list": {"score": 3}}`."""
    if len(value) > _LARGEST_WRAPPER or (len(value) > 1 and _holds_only_objects(value)):
        return None
    for key, inner in value.items():
        if key.lower() in _WRAPPER_KEYS and isinstance(inner, dict | list):
            return inner
    return None


def _is_keyed_by_number(value: _Object) -> bool:
    """`{"1": "cat", "2": "dog"}`, or `{"3": ["cat", "dog"], "4": ["bird"]}`."""
    return all(key.isdigit() for key in value)


def _is_keyed_by_initial(value: _Object) -> bool:
    """`{"c": ["cat", "cow"], "d": ["dog"]}`."""
    return all(len(key) == 1 for key in value) and bool(_arrays_in(value))


def _lone_array(value: _Object) -> list[Any] | None:
    """`{"title": "Pets", "animals": ["cat", "dog"]}`."""
    nested = [inner for inner in value.values() if isinstance(inner, dict | list)]
    return nested[0] if len(nested) == 1 and isinstance(nested[0], list) else None


def _has_words_on_both_sides(value: _Object) -> bool:
    """`{"pets": ["cat", "dog"], "birds": ["owl"]}`, but not `{"cat": ["a pet"], "owl": ["a bird"]}`."""
    tried = (item for array in _arrays_in(value)[:_VALUES_TRIED] for item in array[:_VALUES_TRIED])
    return any(isinstance(item, str) and " " not in item for item in tried)


def _keyed_by_word(value: _Object) -> list[_Object]:
    """`{"cat": {"score": 5}}`, `{"cat": "a pet"}` or `{"cat": 5}`, as a record for each word."""
    if _holds_only_objects(value):
        return [record | {"word": word} for word, record in value.items()]
    return [{"word": word, "definition" if isinstance(fact, str) else "score": fact} for word, fact in value.items()]


def _holds_only_objects(value: _Object) -> bool:
    return all(isinstance(inner, dict) for inner in value.values())


def _arrays_in(value: _Object) -> list[list[Any]]:
    return [inner for inner in value.values() if isinstance(inner, list)]


def _unnested(items: list[Any], keys: Sequence[str]) -> Iterator[Any]:
    """The items, with each record that is only a nest replaced by what it holds."""
    for item in items:
        nested = _in_nest(item, keys) if isinstance(item, dict) else None
        if nested is None:
            yield item
        else:
            yield from _unnested(nested, keys)


def _in_nest(record: _Object, keys: Sequence[str]) -> list[Any] | None:
    """`{"week": 1, "words": ["cat"]}` or `{"word": {"text": "cat"}}`, but not `{"word": "cat", "words": ["kit"]}`."""
    found = [inner for key, inner in record.items() if key.lower() in keys]
    if not found or not all(isinstance(inner, dict | list) for inner in found):
        return None
    return found[0] if isinstance(found[0], list) else [found[0]]


def _take_words(items: list[Any], into: Listing) -> None:
    """The items that are no records: `"cat"` is a word, and `7` or `null` is skipped."""
    for item in items:
        if not isinstance(item, str | dict | list):
            into.skip(NOT_LETTERS, json.dumps(item))
    into.add((item, "") for item in items if isinstance(item, str))


def _header(records: Sequence[_Record]) -> list[str]:
    """The keys of the first records, in the order that they appear."""
    keys = (key for record in records[: tables.SAMPLE_ROWS] if isinstance(record, dict) for key in record)
    return list(dict.fromkeys(keys))[:_MOST_COLUMNS]


def _row(record: _Record, header: Sequence[str]) -> Row:
    """`{"word": "cat", "score": 5}` or `["cat", 5]`."""
    values = [record.get(key) for key in header] if isinstance(record, dict) else record
    return [_cell(value) for value in values]


def _cell(value: Any) -> str:
    """Empty for `true`, `null` and anything nested. Python's bool is an int, hence the exact types."""
    if type(value) is float:
        return number_text(value)
    return str(value).strip() if type(value) in (str, int) else ""
