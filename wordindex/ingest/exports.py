"""All of a user's edits in one CSV file, which can be rescued from a damaged index."""

import csv
import os
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from wordindex.core.errors import InputError
from wordindex.core.languages import LANGUAGES, Language
from wordindex.core.letters import letters_of
from wordindex.core.messages import Message
from wordindex.core.outputs import refuse_to_lose, write_file
from wordindex.ingest.formats import tables
from wordindex.ingest.formats.columns import Row, cell
from wordindex.ingest.formats.decoding import Source, read_text
from wordindex.ingest.formats.entries import tidy
from wordindex.ingest.formats.writing import as_csv
from wordindex.store import model
from wordindex.store.model import Edit
from wordindex.store.rescue import rescue_edits

_HEADER = ("target", "action", "word")
_TARGETS = (model.WORDS, model.STOPWORDS, model.RUDE_WORDS)
_NOTICES = {
    "partly_rescued": "The index is damaged, and some of its edits could not be read.",
    "doubtful_edits": "The index is damaged, so its edits may be wrong; read through them before you import them.",
    "unchecked_edits": "The edits' checksum is lost, so they could not be checked; read through them first.",
    "edits_left_out": "{count:count row} made no sense as an edit, and could not be saved.",
}


@dataclass(frozen=True)
class ExportReport:
    file: str
    edits: int
    complete: bool  # False if damage kept some from being read, or has changed them.
    notices: list[str]


def export_edits(db: Path, file: str, force: bool) -> ExportReport:
    rescue = rescue_edits(db)
    # The index's language may be lost too. This one folds nothing, so it refuses no word that another took.
    edits = [edit for edit in rescue.edits if not _fault(edit, LANGUAGES["other"])]
    text = "".join(f"{line}\n" for line in as_csv([_HEADER, *sorted(edits)]))
    if file == "-":
        sys.stdout.write(text)
    else:
        if os.path.exists(file) and os.path.samefile(file, db):
            raise InputError.of("bad_file", "{file} is the index itself; name another file.", "file", file=file)
        if not force:
            refuse_to_lose(file, lambda earlier: _why_kept(earlier, text), "file")
        write_file(file, text.encode(), "file")
    left_out = len(rescue.edits) - len(edits)
    applies = {
        "partly_rescued": not rescue.all_read,
        "doubtful_edits": rescue.as_written is False,
        "unchecked_edits": rescue.as_written is None,
        "edits_left_out": left_out,
    }
    notices: list[str] = [Message(code, text, count=left_out) for code, text in _NOTICES.items() if applies[code]]
    complete = rescue.all_read and rescue.as_written is not False and not left_out
    return ExportReport(file, len(edits), complete, notices)


def _why_kept(earlier: Path, text: str) -> Message | None:
    """An earlier file gives way only if it is an export, with nothing added, whose words the new one all has."""
    with earlier.open(encoding="utf-8-sig", errors="replace", newline="") as file:
        is_an_export = file.readline(100).strip() == ",".join(_HEADER)
        try:
            rows = list(filter(None, csv.reader(file))) if is_an_export else []
        except csv.Error:
            is_an_export, rows = False, []
    if not is_an_export or any(len(row) != len(_HEADER) for row in rows):
        return Message("not_an_export", "is not an export of edits")
    if lost := sorted({row[-1] for row in rows} - {row[-1] for row in csv.reader(text.splitlines())}):
        template = "has {count:count word} that this export lacks, such as {word:quoted}"
        return Message("fuller_export", template, count=len(lost), word=lost[0])
    return None


def read_edits(file: str, language: Language) -> list[Edit]:
    """A spreadsheet may have saved the file again, with a title, another delimiter, and columns moved or added."""
    source = read_text(file, language)
    rows = list(_filled_rows(source))
    has_header = any(_columns_named_by(row) for _, row in rows)
    edits: list[Edit] = []
    columns, width, in_title = [0, 1, 2], len(_HEADER), has_header
    for line, row in rows:
        if named := _columns_named_by(row):
            columns, width, in_title = named, len(row), False
            continue
        target, action, word = (cell(row, column) for column in columns)
        # A spreadsheet takes two words for values, and writes them in capitals.
        edit = Edit(target.lower(), action.lower(), word.lower() if word in ("TRUE", "FALSE") else word)
        if in_title and edit.target not in _TARGETS:
            continue
        if fault := _not_an_edit() if any(row[width:]) else _fault(edit, language):
            template = "Line {line} of {file} cannot be imported, so nothing was changed. {fault}"
            raise InputError.of(fault.code, template, "file", line=line, file=source.name, fault=fault.message)
        edits.append(edit)
    return edits


def _filled_rows(source: Source) -> Iterator[tuple[int, Row]]:
    sample = list(filter(str.strip, tables.with_a_row_on_each_line(source.start()).split("\n")[: tables.SAMPLE_ROWS]))
    delimiter = tables.delimiter_of([line[:2000] for line in sample], tables.DELIMITERS) or ","
    for line, cells in tables.numbered_rows(source, delimiter):
        row = [value.strip() for value in cells]
        if any(row) and not row[0].startswith("sep="):
            yield line, row


def _columns_named_by(row: Row) -> list[int] | None:
    """Where the target, action and word stand, if this row is the header."""
    names = [value.lower() for value in row]
    return [names.index(name) for name in _HEADER] if set(_HEADER) <= set(names) else None


def _fault(edit: Edit, language: Language) -> InputError | None:
    # Two stray quotes make one cell of the lines between them.
    is_one_line = edit.spelling and "\n" not in edit.spelling
    if edit.target not in _TARGETS or edit.action not in (model.ADD, model.REMOVE) or not is_one_line:
        return _not_an_edit()
    try:
        letters_of(tidy(edit.spelling), language)
    except InputError as error:
        return error
    return None


def _not_an_edit() -> InputError:
    return InputError.of("bad_file", "An edit reads like words,add,qat; mend the line or take it out.")
