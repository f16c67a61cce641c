"""The puzzles that each release saved still open whole. The files beside this one are never edited."""

import json
from dataclasses import asdict
from pathlib import Path

import pytest

SAVED = sorted(Path(__file__).parent.glob("*-puzzles.json"))


def with_the_fields_of(old, new):
    """A later release may add fields, at any depth."""
    if isinstance(old, dict):
        return {field: with_the_fields_of(old[field], new[field]) for field in old}
    return [with_the_fields_of(*pair) for pair in zip(old, new, strict=True)] if isinstance(old, list) else new


@pytest.mark.parametrize("name", ["sheet.pdf", "sheet.html"])
@pytest.mark.parametrize("file", SAVED, ids=lambda file: file.stem)
def test_saved_puzzles_are_printed_and_played_as_they_were(bundled, tmp_path, file, name):
    saved = [puzzle for line in file.read_text("utf-8").splitlines() for puzzle in json.loads(line)["puzzles"]]
    report = bundled.sheet(tmp_path / name, file)
    assert len(saved) == len(report.puzzles) >= 3
    for before, puzzle in zip(saved, report.puzzles, strict=True):
        assert with_the_fields_of(before, asdict(puzzle)) == before
