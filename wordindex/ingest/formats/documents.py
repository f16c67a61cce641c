"""A Word document as the lines that a person would have typed: one for each paragraph, and one for each row."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from wordindex.core import limits
from wordindex.ingest.formats.decoding import Source

if TYPE_CHECKING:
    from docx2python.depth_collector import Par

_LINK_OR_PICTURE = re.compile(
    r'<a href="[^"]*">|</a>|----Image alt text---->[^<]*<|----[\w/.]+----'
)  # As the library writes them.
_HEADINGS = ("Title", "Subtitle", "Heading")


def is_document(source: Source) -> bool:
    with suppress(zipfile.BadZipFile):
        return source.raw.startswith(b"PK") and any(name.startswith("word/") for name in _archive(source).namelist())
    return False


def as_text(source: Source) -> Source:
    from docx2python import docx2python  # Few lists are documents.

    # Pictures are not read. They come packed, so only what unpacking adds to them is counted.
    parts = _archive(source).infolist()
    size = sum(part.file_size - part.compress_size * part.filename.startswith("word/media/") for part in parts)
    limits.check(size, limits.DOCUMENT_BYTES, source.name, "bytes of text, unpacked")
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            docx2python(io.BytesIO(source.raw), duplicate_merged_cells=False) as read,
        ):
            rows = [[list(map(_text, cell)) for cell in row] for table in read.body_pars for row in table]
    except Exception:  # The archive, the XML and the document each have errors of their own.
        raise source.refusal("binary_file", "is a damaged Word document; save it again, or paste its words.") from None
    return source._replace(raw="\n".join(line for row in rows for line in _lines(row)).encode(), encoding="utf-8")


def _text(paragraph: "Par") -> str:
    """A heading gets a colon, by which the reader of lines knows one."""
    text = _LINK_OR_PICTURE.sub("", "".join(paragraph.run_strings))
    return f"{text}:" if text and paragraph.style.startswith(_HEADINGS) else text


def _archive(source: Source) -> zipfile.ZipFile:
    return zipfile.ZipFile(io.BytesIO(source.raw))


def _lines(row: list[list[str]]) -> Iterator[str]:
    """The text between two tables comes as a row of one cell. Cells that each hold a list are read one by one."""
    cells = ["\n".join(paragraphs).strip("\n").split("\n") for paragraphs in row]
    if len(cells) == 1 or len(cells[0]) > 1:
        yield from (line for cell in cells for line in cell)
    else:
        yield "\t".join(", ".join(filter(str.strip, cell)).replace("\t", " ") for cell in cells)
