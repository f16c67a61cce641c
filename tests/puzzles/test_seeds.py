"""A seed gives the same puzzles on every version of Python, SQLite and our dependencies.

A change to a maker may change them. `python -m tests.puzzles.test_seeds` then writes `seeds.json` again.
"""

import json
import tempfile
from dataclasses import asdict
from pathlib import Path
from zlib import crc32

import pytest

from tests.conftest import KINDS
from wordindex import WordIndex

PINNED = Path(__file__).with_name("seeds.json")


def checksum(index, kind):
    """Of a batch long enough to use every source of words."""
    made = getattr(index, f"make_{kind}")(seed=7, count=600 if kind == "ladder" else 10, time_limit=300).puzzles
    return crc32(json.dumps(list(map(asdict, made))).encode())


@pytest.mark.parametrize("kind", KINDS)
def test_a_seed_gives_the_pinned_puzzles(bundled, kind):
    assert checksum(bundled, kind) == json.loads(PINNED.read_text())[kind]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, WordIndex.open(WordIndex.build(db=Path(folder, "a.db")).db) as index:
        PINNED.write_text(json.dumps({kind: checksum(index, kind) for kind in KINDS}, indent=2) + "\n")
