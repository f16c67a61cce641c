"""From a file, perhaps packed and in any encoding, to text."""

import codecs
import io
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any, NamedTuple

from xopen import xopen

from wordindex.core import limits
from wordindex.core.errors import InputError, OutOfTime
from wordindex.core.languages import Language
from wordindex.core.messages import Message

_CHUNK = 2**20
_UNICODE = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]
_LEVEL, _FAR_BEHIND = 0.9, 0.5  # Shares of the best confidence, chosen by trial on lists of 3 to 2,000 words.
_BINARY = "is a binary file or a document; save its words as plain text or CSV"
_PLAIN_WORDS = re.compile(rb"[A-Za-z' \r\n]*")
_INVISIBLE = re.compile("[\ufeff\u200b\x1a]")  # Marks inside joined files, zero-width spaces and DOS's end of file.


class Source(NamedTuple):
    """A file's bytes, unpacked, and their encoding if they are text."""

    name: str
    suffix: str
    raw: bytes
    encoding: str = ""

    @property
    def is_spreadsheet(self) -> bool:
        return self.suffix in (".csv", ".tsv") or not self.encoding

    def refusal(self, code: str, template: str, **values: Any) -> InputError:
        return InputError.of(code, "{file} " + template, file=self.name, **values)

    def blocks(self, whole_lines: bool = True) -> Iterator[str]:
        """Many lines at a time, each ending in a plain line feed."""
        stream = io.TextIOWrapper(io.BytesIO(self.raw), self.encoding)
        try:
            while block := stream.read(_CHUNK):
                rest = stream.readline(limits.LINE_CHARACTERS) if whole_lines else ""
                if len(rest) + len(block) - block.rfind("\n") > limits.LINE_CHARACTERS:
                    template = "has a line of over {limit:,} characters; put one word on a line."
                    raise self.refusal("too_large", template, limit=limits.LINE_CHARACTERS)
                yield _INVISIBLE.sub("", block + rest)
        except UnicodeError:
            template = "is not valid {encoding}[; name its encoding with <encoding>]."
            raise self.refusal("bad_encoding", template, encoding=self.encoding) from None

    def lines(self) -> Iterator[str]:
        return (line for block in self.blocks() for line in io.StringIO(block, newline="\n"))

    def start(self) -> str:
        return next(self.blocks(whole_lines=False), "")

    def whole(self) -> str:
        return "".join(self.blocks(whole_lines=False))


def read_text(path: str, language: Language) -> Source:
    """For files whose commands have no option for the encoding, so a refusal advises none."""
    source = unpacked(path)
    try:
        return decoded(source, None, language)
    except InputError as error:
        fact = error.message.worded(lambda _: None) if isinstance(error.message, Message) else error.message
        raise InputError.of(error.code, "{fact}", fact=fact) from None


def unpacked(path: str, check: Callable[[], None] = lambda: None) -> Source:
    """`-` is standard input. `check` raises when the time for reading is up."""
    name = "stdin" if path == "-" else path.encode(errors="replace").decode()
    source = Source(name, Path(re.sub(r"\.(gz|bz2|xz|zst)$", "", name.lower())).suffix, b"")
    raw, lines = io.BytesIO(), 0
    try:
        with nullcontext(sys.stdin.buffer) if path == "-" else open(path, "rb") as file, xopen(file, "rb") as plain:
            while chunk := plain.read(_CHUNK):
                check()
                raw.write(chunk)
                lines += max(chunk.count(b"\n"), chunk.count(b"\r"))
                if raw.tell() > limits.UNPACKED_BYTES or lines > limits.LINES:
                    template = "is past the limit of {size} MB or {lines:,} lines[; split it and use <append>]."
                    raise source.refusal("too_large", template, size=limits.UNPACKED_BYTES >> 20, lines=limits.LINES)
    except FileNotFoundError:
        raise InputError.of("no_file", "There is no file {file}; check the path.", file=name) from None
    except (InputError, OutOfTime):
        raise
    except Exception as error:  # Each unpacker has errors of its own.
        cause = getattr(error, "strerror", None) or str(error)[:100]
        raise InputError.of("unreadable_file", "Cannot read {file} ({cause}).", file=name, cause=cause) from error
    return source._replace(raw=raw.getvalue())


def uploaded(name: str, content: bytes) -> Source:
    return Source(name, Path(name.lower()).suffix, content)


def decoded(source: Source, encoding: str | None, language: Language) -> Source:
    if source.raw.startswith((b"%PDF", b"{\\rtf")):
        raise source.refusal("binary_file", _BINARY + ".")
    if encoding is None:
        encoding = _guessed(source, language.legacy_encodings)
    try:
        "a".encode(encoding)  # Also refuses codecs, such as hex, that are not text encodings.
        return source._replace(encoding=codecs.lookup(encoding).name.removesuffix("-sig").replace("ascii", "utf-8"))
    except (LookupError, ValueError):
        template = "There is no encoding {encoding:quoted}; try utf-8, utf-16, cp1252 or latin-1."
        raise InputError.of("bad_encoding", template, "encoding", encoding=encoding) from None


def _guessed(source: Source, legacy: Sequence[str]) -> str:
    if _PLAIN_WORDS.fullmatch(source.raw):  # As most English lists are, which then need not wait for chardet.
        return "utf-8"
    whole = _candidates(source.raw, [*_UNICODE, *legacy], "utf-8")
    if not whole:
        raise source.refusal("binary_file", _BINARY + "[, or give <encoding> if it is plain text].")
    first, windows = next(iter(whole)), legacy[0]
    if first not in legacy:
        return first
    # chardet knows prose, and plain words drown a few accents, so it is also shown the accented words as one line.
    # Windows's no-break space, which pasted lists are full of, would count as DOS's á.
    words = [word for word in source.raw[:_CHUNK].replace(b"\xa0", b" ").split() if not word.isascii()]
    template = "could be in more than one encoding, so its accents are in doubt; "
    doubt = source.refusal(
        "bad_encoding", template + "save it as UTF-8[, or give <encoding> {known:or}].", known=legacy
    )
    if not words and first != windows:
        raise doubt
    line = b" %b " % b" ".join(words)
    accented = _candidates(line, legacy, None)
    second = next(iter(accented), first)
    if line.decode(first, "replace") == line.decode(second, "replace"):
        return first
    is_outvoted = accented.get(first, 0) < _FAR_BEHIND * accented[second]
    is_tie = second == windows and whole.get(windows, 0) >= _LEVEL * whole[first]
    if is_tie and is_outvoted:
        return windows
    if is_tie or is_outvoted:
        raise doubt
    return first


def _candidates(raw: bytes, among: Sequence[str], otherwise: str | None) -> dict[str, float]:
    """chardet's confidence in each encoding, the best first. A binary file has none."""
    import chardet  # Slow to load, and the bundled files do not need it.

    found = chardet.detect_all(
        raw, ignore_threshold=True, max_bytes=len(raw) + 1, include_encodings=among, no_match_encoding=otherwise
    )
    return {codecs.lookup(each["encoding"]).name: each["confidence"] for each in found if each["encoding"]}
