"""The stems of a Hunspell dictionary. `ingest/inflections.py` asks a spell-checker which are words, and for more."""

import re
from collections.abc import Iterator
from pathlib import Path

from wordindex.core.skipped_lines import COMMENT, TITLE
from wordindex.ingest.formats import listing
from wordindex.ingest.formats.decoding import Source, unpacked


def affix_file(path: str) -> Path | None:
    """The one beside a .dic file."""
    beside = Path(re.sub(r"\.dic$", ".aff", path))
    return beside if path.endswith(".dic") and beside.is_file() else None


def declared_encoding(affixes: Path | None) -> str | None:
    found = affixes and re.search(rb"(?m)^\W*SET\s+(?:microsoft-)?([\w-]+)", unpacked(str(affixes)).raw)
    return found[1].decode() if found else None


def stems(source: Source, into: listing.Listing) -> Iterator[tuple[str, str]]:
    for line in source.lines():
        stem = re.split(r"\t| \w\w:| #", line.rstrip())[0].partition("/")[0]
        if line[0] in " \t#/" or stem.isdigit():  # An indented line is a comment, such as the licence.
            into.skip(TITLE if stem.isdigit() else COMMENT, line.strip())
        else:
            yield stem, ""
