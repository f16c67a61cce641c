"""All of a user's edits in one CSV file, which can be rescued from a damaged index."""

import csv
import io
import sys
from dataclasses import dataclass
from pathlib import Path

from wordindex.errors import InputError
from wordindex.formats.decoding import read_text
from wordindex.formats.writing import as_csv
from wordindex.languages import LANGUAGES
from wordindex.messages import Message
from wordindex.store import model
from wordindex.store.model import Edit
from wordindex.store.rescue import rescue_edits

_HEADER = ("target", "action", "word")
_TARGETS = (model.WORDS, model.STOPWORDS, model.RUDE_WORDS)


@dataclass(frozen=True)
class ExportReport:
    file: str
    edits: int
    complete: bool  # False if damage kept some from being read.
    notices: list[str]


def export_edits(db: Path, file: str) -> ExportReport:
    edits, complete = rescue_edits(db)
    text = "".join(f"{line}\n" for line in as_csv([_HEADER, *sorted(edits)]))
    try:
        if file == "-":
            sys.stdout.write(text)
        elif Path(file).exists() and Path(file).samefile(db):
            raise InputError.of("bad_file", "{file} is the index itself; name another file.", "file", file=file)
        else:
            Path(file).write_text(text, encoding="utf-8")
    except OSError as error:
        raise InputError.of(
            "unwritable_file", "Cannot write {file} ({cause}).", "file", file=file, cause=error.strerror
        ) from None
    partial = Message("partly_rescued", "The index is damaged, and some of its edits could not be read.")
    return ExportReport(file, len(edits), complete, [] if complete else [partial])


def read_edits(file: str) -> list[Edit]:
    text = read_text(file, LANGUAGES["en"])
    whole, name = text.whole(), text.name
    edits = []
    # A spreadsheet may have saved it again, with its own delimiter. No word has a semicolon or a tab.
    for number, row in enumerate(csv.reader(io.StringIO(whole.replace(";", ",").replace("\t", ","))), 1):
        target, action, word, *extra = (cell.strip() for cell in [*row, "", "", ""])
        edit = Edit(target.lower(), action.lower(), word)
        if edit.target in _TARGETS and edit.action in (model.ADD, model.REMOVE) and word and not any(extra):
            edits.append(edit)
        elif any(edit) and edit[:2] != _HEADER[:2]:
            template = "Line {line} of {file} is not an edit, which reads like words,add,qat; mend it or take it out."
            raise InputError.of("bad_file", template, "file", line=number, file=name)
    return edits
