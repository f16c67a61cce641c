"""A Word document as the lines that a person would have typed: one for each paragraph, and one for each row."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import suppress

from wordindex.core import limits
from wordindex.ingest.formats.decoding import Source

_HEADINGS = ("Title", "Subtitle", "Heading")


def is_document(source: Source) -> bool:
    with suppress(zipfile.BadZipFile):
        return source.raw.startswith(b"PK") and any(name.startswith("word/") for name in _archive(source).namelist())
    return False


def as_text(source: Source) -> Source:
    from docx2python import docx2python  # Few lists are documents.

    size = sum(part.file_size for part in _archive(source).infolist() if not part.filename.startswith("word/media/"))
    limits.check(size, limits.DOCUMENT_BYTES, source.name, "bytes of text, unpacked")
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            docx2python(io.BytesIO(source.raw), duplicate_merged_cells=False) as read,
        ):
            tables = [
                [
                    [
                        ["".join(each.run_strings) + ":" * each.style.startswith(_HEADINGS) for each in cell]
                        for cell in row
                    ]
                    for row in table
                ]
                for table in read.body_pars
            ]
    except Exception:  # The archive, the XML and the document each have errors of their own.
        raise source.refusal("binary_file", "is a damaged Word document; save it again, or paste its words.") from None
    text = "\n".join(line for table in tables for row in table for line in _lines(row))
    return source._replace(raw=text.encode(), encoding="utf-8")


def _archive(source: Source) -> zipfile.ZipFile:
    return zipfile.ZipFile(io.BytesIO(source.raw))


def _lines(row: list[list[str]]) -> Iterator[str]:
    """The text between two tables comes as a row of one cell. Cells that each hold a list are read one by one."""
    cells = ["\n".join(paragraphs).strip("\n").split("\n") for paragraphs in row]
    if len(cells) == 1 or len(cells[0]) > 1:
        yield from (line for cell in cells for line in cell)
    else:
        yield "\t".join(", ".join(filter(str.strip, cell)).replace("\t", " ") for cell in cells)
