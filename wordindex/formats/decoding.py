"""From a file, perhaps packed and in any encoding, to lines of text."""

import bz2
import codecs
import gzip
import io
import lzma
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any

from wordindex import limits
from wordindex.errors import InputError
from wordindex.languages import Language

_CHUNK = 2**20
_UNPACKERS: dict[bytes, Any] = {rb"\x1f\x8b": gzip.open, rb"BZh\d1AY": bz2.open, rb"\xfd7zXZ": lzma.open}
_DOCUMENTS = {
    b"PK\x03\x04": "a zip archive, workbook or document",
    b"\xd0\xcf\x11\xe0": "an Office document",
    b"%PDF": "a PDF",
    b"{\\rtf": "a rich-text document",
    b"SQLite format": "a database",
}
# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_INVISIBLE = "\ufeff\u200b\x1a"  # Marks inside joined files, zero-width spaces and DOS's end of file.
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f]")


@dataclass
class Text:
    """A word list's text, which can be read more than once even if it came down a pipe."""

    name: str
    suffix: str
    encoding: str
    guessed: bool
    size: int
    _file: IO[bytes]

    def blocks(self) -> Iterator[list[str]]:
        """The lines, many at a time."""
        unfinished = ""
        for chunk in self._chunks():
            first_end = chunk.find("\n")
            if len(unfinished) + (len(chunk) if first_end < 0 else first_end) > limits.LINE_CHARACTERS:
                raise InputError.of(
                    "too_large",
                    "{file} has a line of over {limit:,} characters; put one word on a line.",
                    file=self.name,
                    limit=limits.LINE_CHARACTERS,
                )
            whole, newline, unfinished = (unfinished + chunk).rpartition("\n")
            yield (whole + newline).splitlines()
        yield unfinished.splitlines()

    def lines(self) -> Iterator[str]:
        for block in self.blocks():
            yield from block

    def start(self) -> str:
        return next(self._chunks(), "")

    def whole(self) -> str:
        return "".join(self._chunks())

    def _chunks(self) -> Iterator[str]:
        decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(self.encoding)(), translate=True)
        for offset in range(0, self.size, _CHUNK):
            self._file.seek(offset)
            try:
                chunk = decoder.decode(self._file.read(_CHUNK), offset + _CHUNK >= self.size)
            except UnicodeError:
                raise InputError.of(
                    "bad_encoding",
                    "{file} is not valid {encoding}[; name its encoding with <encoding>].",
                    file=self.name,
                    encoding=self.encoding,
                ) from None
            for char in _INVISIBLE:
                chunk = chunk.replace(char, "")
            yield chunk


@contextmanager
def opened(source: str, encoding: str | None, language: Language) -> Iterator[Text]:
    """`source` is a path, or `-` for standard input."""
    name = "stdin" if source == "-" else source.encode(errors="replace").decode()
    suffixes = [suffix for suffix in Path(name.lower()).suffixes if suffix not in (".gz", ".bz2", ".xz")]
    suffix = suffixes[-1] if suffixes else ""
    with TemporaryFile() as spool:
        _unpack(source, name, spool)
        size = spool.tell()
        spool.seek(0)
        start = spool.read(_CHUNK)
        for magic, document in _DOCUMENTS.items():
            if start.startswith(magic):
                raise InputError.of(
                    "binary_file",
                    "{file} is {document}; save the words as plain text or CSV.",
                    file=name,
                    document=document,
                )
        known = _checked(encoding) if encoding else _marked(start)
        if not known and b"\0" in start:
            raise _binary(name)
        known = known or (_affix_encoding(source) if suffix == ".dic" else None)
        chosen = known or _unmarked(spool, name, language)
        text = Text(name, suffix, chosen, not known and chosen != "utf-8", size, spool)
        sample = text.start()
        if len(_CONTROL.findall(sample)) > len(sample) / 100:
            raise _binary(name)
        yield text


def _binary(name: str) -> InputError:
    return InputError.of(
        "binary_file", "{file} is a binary file, not a word list[; if it is text, name its <encoding>].", file=name
    )


def _unpack(source: str, name: str, spool: IO[bytes]) -> None:
    try:
        with ExitStack() as stack:
            file: Any = sys.stdin.buffer if source == "-" else stack.enter_context(open(source, "rb"))
            start = file.peek(8) if hasattr(file, "peek") else b""
            for magic, unpacker in _UNPACKERS.items():
                if re.match(magic, start):
                    file = stack.enter_context(unpacker(file))
            lines = 0
            while chunk := file.read(_CHUNK):
                spool.write(chunk)
                lines += max(chunk.count(b"\n"), chunk.count(b"\r"))
                if spool.tell() > limits.UNPACKED_BYTES or lines > limits.LINES:
                    raise InputError.of(
                        "too_large",
                        "{file} is past the limit of {megabytes} MB or {lines:,} lines, unpacked"
                        "[; split it and use <append>].",
                        file=name,
                        megabytes=limits.UNPACKED_BYTES // 2**20,
                        lines=limits.LINES,
                    )
            spool.flush()
    except FileNotFoundError:
        raise InputError.of("no_file", "There is no file {file}; check the path.", file=name) from None
    except (OSError, EOFError, MemoryError, zlib.error, lzma.LZMAError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError.of("unreadable_file", "Cannot read {file} ({cause}).", file=name, cause=cause) from error


def _checked(encoding: str) -> str:
    try:
        "a".encode(encoding)  # Also refuses codecs, such as hex, that are not text encodings.
        return codecs.lookup(encoding).name
    except (LookupError, ValueError):
        raise InputError.of(
            "bad_encoding",
            "There is no encoding {encoding:quoted}; try utf-8, utf-16, cp1252 or latin-1.",
            encoding=encoding,
        ) from None


def _marked(start: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if start.startswith(mark):
            return encoding
    # Without a mark, UTF-16 in a Latin or Cyrillic script still shows by every second byte being tiny.
    for high, low, encoding in (
        (start[1::2], start[::2], "utf-16-le"),
        (start[::2], start[1::2], "utf-16-be"),
    ):
        if b"\0" in high and len(high.translate(None, b"\0\1\3\4")) < len(high) / 10 < len(low.strip(b"\0")):
            return encoding
    return None


def _affix_encoding(source: str) -> str | None:
    """A Hunspell dictionary's encoding is declared in the .aff file beside it."""
    try:
        with Path(source).with_suffix(".aff").open("rb") as affixes:
            declared = re.search(rb"(?m)^SET\s+(?:microsoft-)?([\w-]+)", affixes.read(_CHUNK))
        return codecs.lookup(declared[1].decode()).name if declared else None
    except (OSError, LookupError):
        return None


def _unmarked(spool: IO[bytes], name: str, language: Language) -> str:
    """UTF-8 if it all is; else the language's legacy encoding that gives the most of its usual letters."""
    spool.seek(0)
    decoder = codecs.getincrementaldecoder("utf-8")("replace")
    valid = invalid = 0
    sample = b""
    while chunk := spool.read(_CHUNK):
        text = decoder.decode(chunk)
        if not text.isascii():
            wrong = text.count("\ufffd") - chunk.count("\ufffd".encode())
            invalid += wrong
            valid += len(text) - len(text.encode("ascii", "ignore")) - wrong
            sample = sample or (chunk if wrong else b"")
    if not invalid and not decoder.decode(b"", True):
        return "utf-8"
    if valid >= max(invalid, 1):
        raise InputError.of(
            "bad_encoding",
            "{file} mixes UTF-8 with another encoding[; save it again as UTF-8, or choose one with <encoding>].",
            file=name,
        )

    def usualness(encoding: str) -> float:
        text = sample.decode(encoding, "replace")
        return sum(
            (text.count(letter) + text.count(letter.upper()) / 2) / (place + 5)
            for place, letter in enumerate(language.usual_letters)
        )

    return max(language.legacy_encodings, key=usualness)
