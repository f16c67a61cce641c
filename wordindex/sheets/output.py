"""The file that a sheet is written to."""

from pathlib import Path

from wordindex.core.errors import InputError
from wordindex.core.messages import Message
from wordindex.core.outputs import refuse_to_lose

# Any other ending, as in week.2027, promises nothing and gets a PDF.
_OTHER_FORMATS = frozenset(
    "avif bmp csv doc docx eps epub gif gz heic ipuz jpeg jpg json md odp ods odt pages png ppt pptx ps puz rtf svg "
    "tex tif tiff tsv txt webp xhtml xls xlsx xml zip".split()
)
_LARGEST_SHEET = 64 * 2**20  # Bytes. Any larger file is someone else's, and is not read.


def is_a_page(output: str) -> bool:
    """To play, and not a PDF to print."""
    return _ending(output) in ("html", "htm")


def check_output(output: str, force: bool) -> None:
    if _ending(output) in _OTHER_FORMATS:
        template = "A sheet cannot be written as .{ending}; give <output> a name that ends in .pdf or .html."
        raise InputError.of("bad_format", template, "output", ending=_ending(output))
    if not force:
        refuse_to_lose(output, _why_kept, "output")


def _ending(output: str) -> str:
    return Path(output).suffix.lower().lstrip(".")


def _why_kept(earlier: Path) -> Message | None:
    content = earlier.read_bytes() if earlier.stat().st_size < _LARGEST_SHEET else b""
    if _is_our_pdf(content) or _is_our_page(content):
        return None
    return Message("not_a_sheet", "is not a sheet as wordindex wrote it")


def _is_our_pdf(content: bytes) -> bool:
    """A program that adds notes to a PDF either writes it anew, or appends to it and ends it a second time."""
    is_as_written = b"ReportLab" in content[:100] and content.count(b"%%EOF") == 1
    return content.startswith(b"%PDF") and is_as_written and b"/Creator (wordindex)" in content


def _is_our_page(content: bytes) -> bool:
    signs = (b'<body class="alone">', b"<footer>Made with wordindex.", b'<script type="text/plain" id="games">')
    return content.startswith(b"<!doctype html>") and all(sign in content for sign in signs)
