"""Checks and hints."""

import re
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests import brute, strategies
from tests.conftest import run

DOG_DAYS = ["GHUDO:1,2,4", "YADIS:1,2,4,5"]
BOARD = "eeyo/ditj/ourv/bwua"


def test_a_word_counts_only_as_the_list_spells_it(index_of):
    index = index_of(["cat", "café", "ice cream", "Paris"])
    assert [word for word in ("cat", " CAT ", "cafe", "Ice Cream", "icecream") if word not in index] == []
    assert [
        word for word in ("cat!", "c-a-t", "c at", "ice-cream", "paris", "", "c4t", "a" * 999, None) if word in index
    ] == []
    assert [each.reason for each in index.check_word(["cat!", "cta"]).words] == [
        '"cat!" has "!", which is not a letter.',
        '"cta" is not in the list.',
    ]


@given(
    strategies.word_lists("aet", 25, 2, 3),
    st.lists(strategies.words("aet", 2, 3), min_size=2, max_size=4),
    st.booleans(),
)
def test_a_ladders_faults_agree_with_brute_force(index_of, words, typed, add_remove):
    index = index_of(words)
    shortest = brute.ladders(words, typed[0], typed[-1], add_remove)
    for rungs in [typed, *(ladder for ladder in shortest[:1] if len(ladder) > 1)]:
        result = index.check_ladder(rungs, add_remove=add_remove)
        faulty = {
            at + 1
            for at, word in enumerate(rungs)
            if word not in words or word in rungs[:at] or (at and not brute.one_move(rungs[at - 1], word, add_remove))
        }
        assert ({fault.rung for fault in result.faults}, result.valid) == (faulty, not faulty)
        assert result.shortest == (len(shortest[0]) - 1 if shortest else None)


def test_a_ladders_faults_are_named(bundled):
    result = bundled.check_ladder("cold card cord cold colx warms")
    assert [(fault.rung, fault.reason.code) for fault in result.faults] == [
        (2, "not_a_move"),
        (4, "repeat"),
        (5, "not_listed"),
        (6, "other_length"),
    ]
    assert "changes 2 letters" in result.faults[0].reason


@given(
    strategies.word_lists("aet", 80, 1, 5),
    strategies.boards([*"aetaet", "te", ".", "?"], 3),
    st.booleans(),
    st.booleans(),
)
def test_house_rules_mean_the_same_to_the_solver_and_the_checker(index_of, words, board, no_diagonals, reuse_tiles):
    index, house = index_of(words), {"no_diagonals": no_diagonals, "reuse_tiles": reuse_tiles}
    expected = {word for word in brute.grid_words(words, board, **house) if len(word) >= 2}
    solved = index.grid(board, min_length=2, scoring="letters", **house)
    checked = index.check_grid(board, words, min_length=2, scoring="letters", **house)
    assert {each.word for each in solved.words} == {each.word for each in checked.words if each.valid} == expected
    assert solved.score == checked.score == sum(map(len, expected))
    for each in [*solved.words, *(each for each in checked.words if each.valid)]:
        assert re.fullmatch(
            "".join(board[row - 1][column - 1] for row, column in each.path).replace("?", "."), each.word
        )
        assert all(brute.touching(*step, no_diagonals) for step in pairwise(each.path))


def test_a_grid_word_that_fails_says_why(bundled, write):
    result = bundled.check_grid(BOARD, ["variety", "it"], file=write("VARIETY\r\ncat, eeyo\r\ntide!\r\ntide\r\n"))
    assert [each.reason and each.reason.code for each in result.words] == [
        None,
        "too_short",
        "repeat",
        "no_path",
        "not_listed",
        "not_letters",
        None,
    ]
    assert (result.valid, result.score) == (False, 6)


@pytest.mark.parametrize(
    ("table", "score"),
    [
        ("length,points\n3,1\n5,10\n", 10),
        ("# mine\n3-4 1\n5+ 7\n", 7),
        ('{\n"v": 4,\n"y": 4,\n"a": 1\n}', 9),
        ("V = 2\n", 2),
    ],
)
def test_a_scoring_file_gives_points_by_length_or_by_letter(bundled, write, table, score):
    assert bundled.check_grid(BOARD, ["variety"], scoring=write(table)).score == score


@pytest.mark.parametrize("table", ["3 1\nv 4\n", "3 1\nfour 2\n", "3,n/a\n5,2\n", "points,length\n1,3\n", ""])
def test_a_bad_scoring_file_is_refused(bundled, write, table):
    assert run("grid", BOARD, "--scoring", write(table), "--db", bundled.path).returncode == 2


@pytest.mark.parametrize(
    ("guess", "options", "code"),
    [
        ("Dog days!", {}, None),
        ("dog day", {}, "other_length"),
        ("dog dais", {}, "other_letters"),
        ("dgo days", {}, "not_listed"),
        ("dgo days", {"answer": '"3" 4'}, None),
        ("days dog", {"answer": "3,4"}, "other_slots"),
        ("god days", {"solution": "dog days"}, "other_answer"),
    ],
)
def test_a_jumble_guess(bundled, guess, options, code):
    result = bundled.check_jumble(DOG_DAYS, guess, **options)
    assert (result.valid, result.reason and result.reason.code) == (code is None, code)
    assert not re.search("dog|dough|daisy", result.reason or "")


@given(strategies.word_lists("bkou", 40, 3, 3), st.randoms(use_true_random=True))
def test_ladder_hints_lead_to_the_end_from_anywhere(index_of, words, chance):
    index = index_of(words)
    start, end = chance.sample(words, 2)
    rungs = [start, *chance.sample([word for word in words if brute.one_move(start, word)], 1)]
    shortest = brute.ladders(words, rungs[-1], end)
    first, second, third = (index.hint_ladder(rungs, end, level=level) for level in (1, 2, 3))
    if not shortest or rungs[-1] == end:
        assert (first.hint, bool(first.reason)) == (None, True)
        return
    assert f"is {len(shortest[0]) - 1} step" in first.hint
    assert not [word for word in words if word in first.hint.split() + second.hint.split()]
    assert third.hint.split('"')[1] in {ladder[1] for ladder in shortest}


def test_hints_grow_and_go_on_from_the_players_place(bundled):
    assert bundled.hint_ladder(["cold", "bold"], "warm", level=3).hint == 'Go to "bald".'
    assert "rung 2" in bundled.hint_ladder(["cold", "card"], "warm").reason
    hints = [bundled.hint_grid(BOARD, level=level) for level in (1, 2, 3, 9)]
    assert [("variety" in hint.hint, hint.level) for hint in hints] == [(False, 1), (False, 2), (True, 3), (True, 3)]
    assert "variety" not in bundled.hint_grid(BOARD, found=["VARIETY"], level=3).hint

    def jumble(clues, **options):
        return [bundled.hint_jumble(clues, "3,4", level=level, **options).hint for level in (1, 2, 3)]

    assert jumble(DOG_DAYS) == ["Clue 1 starts with D.", "Clue 1 is DO___.", 'Clue 1 is "dough".']
    assert jumble(["DOUGH:1,2,4", DOG_DAYS[1]])[0] == "Clue 2 starts with D."
    assert jumble(DOG_DAYS, found=["dough", "daisy"])[1:] == ["The answer is D__ D___.", "The answer is D__ DAYS."]


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("check word cat", 0),
        ("check word cat zorp", 1),
        ("check ladder cold cord word ward warm", 0),
        ("check ladder cold warm", 1),
        ("check ladder cold", 2),
        (f"check grid {BOARD} tide cat", 1),
        ("check jumble GHUDO:1,2,4 --guess dog", 0),
        ("hint ladder warm --end warm", 1),
        ("hint grid de-/a", 2),
    ],
)
def test_exit_statuses(bundled, line, status):
    assert run(*line.split(), "--db", bundled.path).returncode == status
