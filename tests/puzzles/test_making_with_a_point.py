"""Related ends, clues, riddles, themes, difficulty, and batches that follow others."""

import json
import re
from dataclasses import asdict
from itertools import pairwise

import pytest

from tests import brute
from tests.conftest import KINDS
from wordindex import InputError
from wordindex.data.riddles import riddles
from wordindex.puzzles.ladder.ends import written_pairs

SPELLINGS = "Word,Meaning\nboat,it floats\ncoat,it keeps you warm\ngoat,it butts\nthroat,you swallow with it\nzorp,\n"


def make(index, kind, **options):
    return getattr(index, f"make_{kind}")(**{"seed": 1} | options)


def identity(made):
    """What makes a puzzle the same as another."""
    if made.kind == "ladder":
        return frozenset((made.start, made.end))
    if made.kind == "scramble":
        return frozenset(each.scrambled for each in made.words)
    if made.kind == "crossword":
        return repr([(each.word, each.path) for each in made.words])
    return made.solution if made.kind == "jumble" else made.board


def test_the_ends_of_most_ladders_are_a_written_pair(bundled):
    ladders = make(bundled, "ladder", count=100).puzzles
    assert sum((made.start, made.end) in written_pairs("en") for made in ladders) == 100
    assert sum(all(word.endswith("s") for word in made.solution) for made in ladders) == 0


@pytest.mark.parametrize(("start", "end"), [("head", "tail"), ("lead", "gold"), ("black", "white")])
def test_classic_ends_are_joined_in_words_of_the_book(bundled, start, end):
    [made] = make(bundled, "ladder", start=start, end=end).puzzles
    solved = bundled.ladder(start, end)
    assert [word for word in made.solution if not bundled.lookup(word).age] == []
    assert all(brute.one_move(*step) for step in pairwise(made.solution))
    assert made.steps == len(made.solution) - 1 >= made.shortest
    assert made.shortest == solved.steps
    assert made.total == solved.total


def test_every_rung_of_a_clued_ladder_has_a_clue_that_does_not_name_it(bundled):
    for made in make(bundled, "ladder", clued=True, age=8, count=20).puzzles:
        for word, clue in zip(made.solution, made.clues, strict=True):
            assert word not in re.findall(r"\w+", clue)


def test_the_teachers_definition_comes_before_the_books(bundled, write):
    [made] = make(bundled, "ladder", start="coat", end="moan", clued=True, theme=write(SPELLINGS, "a.csv")).puzzles
    assert made.clues[0] == "it keeps you warm"


@pytest.mark.parametrize("kind", KINDS)
def test_a_theme_file_changes_no_index_and_the_result_says_what_was_used(bundled, write, kind):
    before = bundled.path.read_bytes()
    result = make(bundled, kind, theme=write(SPELLINGS, "a.csv"), seed=2)
    shown = {word.lower() for word in result.puzzles[0].called_for()}
    assert sorted(result.theme.used + result.theme.unused) == ["boat", "coat", "goat", "throat", "zorp"]
    assert set(result.theme.used) == shown.intersection(result.theme.used + result.theme.unused) != set()
    assert bundled.path.read_bytes() == before


@pytest.mark.parametrize("kind", KINDS)
def test_a_topic_at_an_age_calls_only_for_words_of_that_age(bundled, kind):
    result = make(bundled, kind, topic="under the sea", age=8, count=3)
    words = {word for made in result.puzzles for word in made.called_for() if made.kind != "jumble"}
    words |= {word for made in result.puzzles for word in getattr(made, "clue_words", [])}
    assert words - set(bundled.words(age=8)) == set()
    assert set(bundled.words(topic="ocean", age=8)) >= set(result.theme.used) != set()


def test_two_sources_of_a_theme_are_refused(bundled):
    with pytest.raises(InputError, match="not both"):
        bundled.make_ladder(theme="bundled", theme_text="cow")


@pytest.mark.parametrize("kind", KINDS)
def test_a_rising_batch_has_each_level_in_turn(bundled, kind):
    puzzles = make(bundled, kind, difficulty="rising", count=3).puzzles
    assert [made.difficulty for made in puzzles] == ["easy", "medium", "hard"]


@pytest.mark.parametrize("kind", KINDS)
def test_no_puzzle_that_after_names_is_made_again(bundled, write, kind):
    first = make(bundled, kind, count=4)
    second = make(bundled, kind, count=4, after=[write(json.dumps(asdict(first)), "a.json")])
    assert len(set(map(identity, first.puzzles + second.puzzles))) == 8


def test_a_ladder_reversed_is_a_repeat(bundled):
    first = make(bundled, "ladder", start="cold", end="warm")
    assert make(bundled, "ladder", start="warm", end="cold", after=[first]).puzzles == []


def test_jumbles_have_riddles_until_those_run_out_and_then_say_so(bundled):
    captions = {riddle.caption for riddle in riddles()}
    result = make(bundled, "jumble", age=6, count=90)
    are_riddles = [made.caption in captions for made in result.puzzles]
    assert are_riddles == sorted(are_riddles, reverse=True)
    assert 40 < sum(are_riddles) < 90
    assert "No further riddle" in result.notice


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("ladder", {"start": "head", "end": "tail", "steps": 4}),
        ("ladder", {"start": "cold", "end": "warm", "unique": True}),
        ("ladder", {"start": "black", "end": "white", "age": 6}),
        ("ladder", {"length": 7, "steps": 9, "age": 6}),
        ("jumble", {"phrase": "zigzag jazz quiz", "clues": 2}),
    ],
)
def test_advice_works_when_it_is_followed(bundled, kind, options):
    advice = make(bundled, kind, **options).reason.rpartition("; ")[2]
    for choice in advice.split(", or "):
        dropped = re.findall(r"drop --(\w+)", choice)
        changed = {name: int(value) for name, value in re.findall(r"--(\w+)(?: to)? (\d+)", choice)}
        assert make(bundled, kind, **{name: options[name] for name in options.keys() - dropped} | changed).puzzles
