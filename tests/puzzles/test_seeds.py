"""A seed gives the same puzzles in every process, and on every version of Python, SQLite and our dependencies.

`python -m tests.puzzles.test_seeds` prints them, and `.ci/release` compares what it prints in each environment.
"""

import json
import os
import subprocess
import sys
import tempfile
from dataclasses import asdict
from pathlib import Path

from tests.conftest import KINDS, ROOT
from wordindex import WordIndex


def puzzles_of(index, seed, ladders):
    """A line of JSON for each, so that a difference shows which puzzle has changed and how."""
    batches = [
        getattr(index, f"make_{kind}")(seed=seed, count=ladders if kind == "ladder" else 5, time_limit=3600)
        for kind in KINDS
    ]
    batches.append(index.sheet(None, seed=seed, topic="ocean", age=8, days=5, time_limit=3600))
    assert [batch.reason for batch in batches if batch.reason] == []
    return [json.dumps(asdict(puzzle)) for batch in batches for puzzle in batch.puzzles]


def test_a_seed_gives_the_same_puzzles_whatever_the_order_of_sets(bundled):
    def in_a_process(hash_seed):
        command = [sys.executable, "-m", "tests.puzzles.test_seeds", bundled.path]
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True, check=True).stdout

    lines = in_a_process("1").splitlines()
    assert {json.loads(line)["kind"] for line in lines} == set(KINDS)
    assert in_a_process("2").splitlines() == lines


def test_another_seed_gives_other_puzzles(bundled):
    shared = set(puzzles_of(bundled, 1, ladders=1)) & set(puzzles_of(bundled, 2, ladders=1))
    # A topic has few written pairs of ends, and they lead under any seed.
    ends = {(made.get("start"), made.get("end")) for made in map(json.loads, shared)}
    assert ends <= {("boat", "ship"), ("deep", "dive"), ("tide", "wave")}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        db = sys.argv[1] if sys.argv[1:] else WordIndex.build(db=Path(folder, "words.db")).db
        with WordIndex.open(db) as index:
            # So many ladders use up the written pairs, and go on to every other source of ends.
            print(*puzzles_of(index, 7, ladders=600), sep="\n")
