"""The file that a sheet is written to."""

from pathlib import Path
from typing import NamedTuple

from wordindex.errors import InputError


class Format(NamedTuple):
    name: str
    start: bytes  # Of every such file, in small letters.


PDF, HTML = Format("a PDF", b"%pdf"), Format("a web page", b"<!doctype html")
# Any other ending, as in week.2027, promises nothing and gets a PDF.
_OTHER_FORMATS = frozenset(
    "avif bmp csv doc docx eps epub gif gz heic ipuz jpeg jpg json md odp ods odt pages png ppt pptx ps puz rtf svg "
    "tex tif tiff tsv txt webp xhtml xls xlsx xml zip".split()
)


def format_of(output: str) -> Format:
    ending = Path(output).suffix.lower().lstrip(".")
    if ending in _OTHER_FORMATS:
        template = "A sheet cannot be written as .{ending}; give <output> a name that ends in .pdf or .html."
        raise InputError.of("bad_format", template, "output", ending=ending)
    return HTML if ending in ("html", "htm") else PDF


def write(output: str, content: bytes) -> None:
    """Only an earlier file of the same format is replaced, since a word list is easily named by mistake."""
    path, wanted = Path(output), format_of(output)
    try:
        if path.is_file() and path.stat().st_size:
            with path.open("rb") as earlier:
                if earlier.read(len(wanted.start)).lower() != wanted.start:
                    template = "{file} is not {wanted} and was left alone[; give <output> another name]."
                    raise InputError.of("bad_file", template, "output", file=output, wanted=wanted.name)
        path.write_bytes(content)
    except OSError as error:
        raise InputError.of(
            "unwritable_file", "Cannot write {file} ({cause}).", "output", file=output, cause=error.strerror
        ) from None
