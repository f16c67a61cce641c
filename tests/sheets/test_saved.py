"""A saved puzzle may have been edited. It is checked by its kind's rules, and needs none of its words in the index."""

import itertools
import json
from dataclasses import asdict
from types import SimpleNamespace

import pytest

from wordindex import InputError
from wordindex.core import clock

LADDER = {"kind": "ladder", "start": "zat", "end": "zog", "steps": 2, "solution": ["zat", "zot", "zog"]}
GRID = {"kind": "grid", "board": "z a/t o", "total": 1, "score": 1, "words": ["zat"], "familiar": ["zat"]}
JUMBLE = {"kind": "jumble", "clues": ["PROZ:1,2"], "clue_words": ["zorp"], "answer": "2", "solution": "oz"}
SEARCH = {"kind": "search", "board": "z a t/t o x", "words": [{"word": "zat", "path": [[1, 1], [1, 2], [1, 3]]}]}
SCRAMBLE = {"kind": "scramble", "words": [{"word": "zorp", "scrambled": "PROZ", "first_letter": "Z"}]}
WRONG = [
    (LADDER | {"solution": ["zat", "frog", "zog"]}, '"frog" is not one step from "zat"'),
    (LADDER | {"end": "dog"}, 'does not go from "zat" to "dog"'),
    (LADDER | {"solution": []}, "does not go from"),
    (LADDER | {"steps": 3}, "has 2 steps"),
    (LADDER | {"steps": 4, "solution": ["zat", "zot", "zat", "zag", "zog"]}, "repeats a rung"),
    (LADDER | {"clues": ["one"]}, "a clue"),
    (LADDER | {"solution": ["zat", "z4t", "zog"]}, "not a letter"),
    (GRID | {"familiar": ["frog"]}, 'does not have "frog"'),
    (GRID | {"included": ["tat"]}, 'does not have "tat"'),
    (GRID | {"no_diagonals": True}, 'does not have "zat"'),
    (GRID | {"min_length": 4}, 'does not have "zat"'),
    (JUMBLE | {"solution": "ox"}, 'do not make "ox"'),
    (JUMBLE | {"solution": "o z"}, 'do not make "o z"'),
    (JUMBLE | {"clue_words": ["zoom"]}, "letters of its scrambles"),
    (JUMBLE | {"clues": ["PROZ:1,3"]}, 'do not make "oz"'),
    (SEARCH | {"words": [{"word": "zat", "path": [[1, 1], [1, 2], [2, 1]]}]}, '"zat" is not where'),
    (SEARCH | {"words": [{"word": "zt", "path": [[1, 1], [1, 3]]}]}, '"zt" is not where'),
    (SEARCH | {"board": "z o t/t o x"}, '"zat" is not where'),
    (SCRAMBLE | {"words": [{"word": "frog", "scrambled": "PROZ"}]}, 'letters of "frog"'),
    (SCRAMBLE | {"words": [{"word": "zorp", "scrambled": "PROZ", "first_letter": "P"}]}, "first_letter"),
    (SCRAMBLE | {"words": []}, "no words"),
]


@pytest.mark.parametrize("name", ["sheet.pdf", "sheet.html"])
@pytest.mark.parametrize("puzzle", [LADDER, GRID, JUMBLE, SEARCH, SCRAMBLE], ids=lambda puzzle: puzzle["kind"])
def test_a_puzzle_in_words_that_the_index_lacks_is_taken(bundled, tmp_path, puzzle, name):
    report = bundled.sheet(tmp_path / name, {"puzzles": [puzzle]})
    assert (report.reason, len(report.puzzles)) == (None, 1)


@pytest.mark.parametrize(("puzzle", "said"), WRONG, ids=[f"{puzzle['kind']} {said}" for puzzle, said in WRONG])
def test_a_wrong_key_is_refused_wherever_it_is_read(bundled, tmp_path, puzzle, said):
    saved = {"puzzles": [LADDER, puzzle]}
    for read in (lambda: bundled.sheet(tmp_path / "sheet.pdf", saved), lambda: bundled.make_search(after=saved)):
        with pytest.raises(InputError, match=r"Saved puzzle 2 \(") as refusal:
            read()
        assert said in refusal.value.message
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("text", ["", "\n"])
def test_an_empty_file_of_puzzles_is_refused(bundled, write, text):
    for read in (
        bundled.make_ladder,
        lambda after: bundled.sheet(None, after=after),
        lambda after: bundled.sheet(None, after),
    ):
        with pytest.raises(InputError, match="is empty"):
            read(after=write(text))


def test_the_words_to_avoid_are_saved_with_a_ladder(bundled):
    made = bundled.make_ladder(start="cold", end="warm", avoid="word", seed=1)
    assert bundled.sheet(None, json.loads(json.dumps(asdict(made)))).puzzles[0].avoid == ["word"]


@pytest.mark.parametrize("source", ["file", "text", "list"])
def test_the_time_limit_stops_the_reading_of_a_theme(bundled, write, monkeypatch, source):
    """Each look at the clock takes a second here, so no speed matters."""
    text = "".join(f"{word} x\n" for word in bundled.words(age=6))
    theme = {"file": {"theme": write(text)}, "text": {"theme_text": text}, "list": {"theme": "bundled"}}[source]
    for make in (bundled.make_search, lambda **options: bundled.sheet(None, searches=1, **options)):
        seconds = itertools.count()
        monkeypatch.setattr(clock, "time", SimpleNamespace(monotonic=seconds.__next__))
        result = make(time_limit=50, **theme)
        assert (result.puzzles, result.reason.code, result.theme) == ([], "timed_out", None)
        assert next(seconds) < 60
