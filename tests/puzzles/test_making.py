"""Each kind of made puzzle keeps its promises, by the brute-force solvers."""

import json
import os
import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import brute, strategies
from tests.conftest import run, run_json
from wordindex import InputError, WordIndex

SEEDS = st.integers(0, 10**6)


def clues_of(made):
    return [(text.partition(":")[0].lower(), list(map(int, text.partition(":")[2].split(",")))) for text in made.clues]


@settings(max_examples=8)
@given(
    strategies.word_lists("bkouz", 70, 3, 3), st.integers(1, 4), st.booleans(), SEEDS, st.randoms(use_true_random=True)
)
def test_ladders_are_fair_and_none_is_missed(setting, words, steps, unique, seed, chance):
    index, familiar, _ = setting(words, chance)
    fair = set()
    for start in familiar:
        ladders = brute.ladders_of(words, start, steps)
        for end in (word for word in familiar if word > start):
            shortest = [each for each in ladders if each[-1] == end]
            if any(map(familiar.issuperset, shortest)) and not (unique and len(shortest) > 1):
                fair.add((start, end))
    result = index.make_ladder(length=3, steps=steps, unique=unique, familiar=9, count=5000, seed=seed)
    assert sorted(tuple(sorted((made.start, made.end))) for made in result.puzzles) == sorted(fair)
    assert (result.complete, "--steps" in result.reason) == (False, True)
    for made in result.puzzles[:30]:
        shortest = brute.ladders(words, made.start, made.end)
        assert (made.solution in shortest, familiar.issuperset(made.solution), made.total) == (
            True,
            True,
            len(shortest),
        )


@settings(max_examples=8)
@given(
    strategies.word_lists("bdgkmouz", 500, 5, 6),
    st.lists(strategies.words("bdgkmouz", 2, 5), min_size=2, max_size=3),
    SEEDS,
    st.randoms(use_true_random=True),
)
def test_jumbles_have_fair_clues_that_spell_the_answer(setting, words, answer, seed, chance):
    index, familiar, _ = setting(words, chance)
    result = index.make_jumble(" ".join(answer), familiar=9, count=2, seed=seed)
    assert len({frozenset(made.clue_words) for made in result.puzzles}) == 2 or "rude" in result.reason
    for made in result.puzzles:
        circled = ""
        for (scramble, circles), word in zip(clues_of(made), made.clue_words, strict=True):
            assert [other for other in words if sorted(other) == sorted(scramble)] == [word]
            assert (word in familiar, scramble in words, 0 < len(circles) < len(word)) == (True, False, True)
            assert sum(a == b for a, b in zip(scramble, word, strict=True)) <= 1
            assert not [part for part in answer if len(part) > 2 and part in word]
            circled += "".join(word[place - 1] for place in circles)
        counts = [len(circles) for _, circles in clues_of(made)]
        assert (sorted(circled), max(counts) - min(counts) <= 1) == (sorted("".join(answer)), True)
        assert made.answer == ",".join(str(len(part)) for part in answer)


@pytest.mark.release
def test_real_answers_nearly_all_get_a_jumble_like_the_papers(bundled, cases):
    answers = [json.loads(line)["solution"] for line in (cases / "jumble.jsonl").read_text("utf-8").splitlines()]
    made = [puzzle for answer in answers for puzzle in bundled.make_jumble(answer, seed=1).puzzles]
    assert len(made) >= 0.99 * len(answers)
    assert Counter(tuple(map(len, each.clue_words)) for each in made)[5, 5, 6, 6] > 0.9 * len(made)


def test_a_made_jumble_is_in_the_form_that_the_solver_takes(bundled):
    [made] = bundled.make_jumble("“Pier” pressure (in the) half-light!", seed=1, caption="A caption").puzzles
    assert (made.answer, made.caption) == ('"4",8,(in the),4-5', "A caption")
    assert bundled.check_jumble(made.clues, made.solution, answer=made.answer).valid
    [made] = bundled.make_jumble(seed=1).puzzles
    assert re.sub('[()"]', "", made.solution.replace("-", " ")) in [
        answer.phrase for answer in bundled.jumble(made.clues, made.answer, limit=100).answers
    ]


def test_either_end_may_be_given(bundled):
    assert {made.start for made in bundled.make_ladder(start="COLD", count=5, seed=1).puzzles} == {"cold"}
    assert {made.solution[-1] for made in bundled.make_ladder(end="warm", count=5, seed=1).puzzles} == {"warm"}
    [made] = bundled.make_ladder(start="cold", end="warm").puzzles
    assert (made.steps, made.solution[0], made.solution[-1]) == (4, "cold", "warm")


def test_the_theme_comes_first(bundled, write, tmp_path):
    db = WordIndex.build(write(word for word in bundled.words(age=14) if len(word) < 7), tmp_path / "themed.db").db
    theme = {"star", "moon", "orbit", "comet", "planet", "rocket", "galaxy", "nebula"}
    WordIndex.build(write(sorted(theme)), db, list="space")
    with WordIndex.open(db) as index:
        assert all(theme & {made.start, made.end} for made in index.make_ladder(theme="space", count=2, seed=1).puzzles)
        assert len(theme.intersection(index.make_grid(theme="space", seed=1).puzzles[0].included)) >= 2
        for seed in range(8):
            [made] = index.make_jumble("tall stories", theme="space", seed=seed).puzzles
            assert len(theme.intersection(made.clue_words)) >= 2


@pytest.mark.parametrize("kind", ["ladder", "grid", "jumble"])
def test_a_seed_gives_the_same_puzzles_under_any_hash_seed(bundled, kind):
    first = run("make", kind, "--count", 4, "--db", bundled.path, env=os.environ | {"PYTHONHASHSEED": "1"})
    [seed] = re.findall(r"--seed (\d+)", first.stderr)
    again = run(
        "make", kind, "--count", 4, "--seed", seed, "--db", bundled.path, env=os.environ | {"PYTHONHASHSEED": "2"}
    )
    assert (first.stdout, len(set(first.stdout.splitlines()))) == (again.stdout, 4)


@pytest.mark.parametrize(
    ("request_", "said"),
    [
        ("ladder --steps 40", "change --steps"),
        ("ladder --start ugly", "change --start"),
        ("ladder --start cold --end warm --steps 6", "has 4 steps"),
        ("ladder --start cold --end warm --unique", "drop --unique"),
        ("jumble qqqqqqqqqqqq --clues 2", "raise --clues"),
        ("jumble holy shit", "rude word"),
    ],
)
def test_an_impossible_request_names_what_to_loosen(bundled, request_, said):
    result = run_json("make", *request_.split(), "--seed", 1, "--db", bundled.path)
    assert (result["puzzles"], result["timed_out"]) == ([], False)
    assert said in result["reason"]


@pytest.mark.parametrize(
    ("method", "options"),
    [
        ("make_ladder", {"start": "cold", "length": 5}),
        ("make_ladder", {"count": 0}),
        ("make_ladder", {"theme": "none"}),
        ("make_jumble", {"phrase": "r2 d2"}),
        ("make_jumble", {"phrase": "cat", "clues": 4}),
    ],
)
def test_bad_requests(bundled, method, options):
    with pytest.raises(InputError):
        getattr(bundled, method)(**options)


def test_other_languages_get_every_kind(spanish):
    [ladder], [grid], [jumble] = (
        make(seed=1).puzzles for make in (spanish.make_ladder, spanish.make_grid, spanish.make_jumble)
    )
    assert spanish.check_ladder(ladder.solution).valid
    assert spanish.check_grid(grid.board, grid.words).score == grid.score > 0
    assert spanish.check_jumble(jumble.clues, jumble.solution).valid


def test_a_grim_word_is_called_for_only_if_it_is_the_users_own(index_of):
    index = index_of(["shave", "slave", "slate"])
    assert index.make_ladder(length=5, steps=2, familiar=0).puzzles == []
    index.add_words(["slave"])
    assert index.make_ladder(length=5, steps=2, familiar=0).puzzles[0].solution[1] == "slave"


def test_no_jumbles_clue_holds_a_rude_word(index_of):
    index = index_of(["planet"])
    index.add_rude_words(["ep", "ta", "ln"])
    scrambles = [index.make_jumble("nap", clues=1, seed=seed).puzzles[0].clues[0] for seed in range(30)]
    assert [scramble for scramble in scrambles if re.search("EP|TA|LN", scramble)] == []


def test_an_own_word_ranks_as_a_familiar_one(index_of):
    index = index_of(["cat", "vat", "lat"])
    index.add_words(["zat"])
    assert index.lookup("zat").frequency == 3
