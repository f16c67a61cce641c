"""Reading Debian's `scowl`. The larger a word's size, from 10 to 95, the fewer dictionaries have it."""

from collections.abc import Iterable
from pathlib import Path

FOLDER = Path("/usr/share/dict/scowl")
COPYRIGHT = Path("/usr/share/doc/scowl/copyright")
SPELLINGS = ("english", "american", "british", "british_z")
NAME_PARTS = ("upper", "proper-names", "abbreviations")


def sizes(parts: Iterable[str], spellings: Iterable[str] = SPELLINGS) -> dict[str, int]:
    """Each entry of these parts, with the smallest size that has it."""
    paths = [path for part in parts for spelling in spellings for path in FOLDER.glob(f"{spelling}-{part}.*")]
    largest_first = sorted(paths, key=lambda path: path.suffix, reverse=True)
    return {word: int(path.suffix[1:]) for path in largest_first for word in path.read_text(encoding="utf-8").split()}
