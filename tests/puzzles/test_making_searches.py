"""Made word searches and scrambles keep their promises, by brute force."""

import re
from itertools import pairwise, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests import brute, strategies
from wordindex.data import rude_words

SEEDS = st.integers(0, 10**6)
RUDE = {word.lower() for word, heading in rude_words("en").items() if heading == "rude"}
SEA = "whale shark dolphin octopus coral starfish turtle seaweed lobster walrus oyster island anchor squid reef".split()
FORWARDS, SLANTING = {(0, 1), (1, 0)}, {(1, 1), (-1, 1)}


def rows_of(made):
    return made.board.replace(" ", "").split("/")


def direction_of(hidden):
    (row, column), (next_row, next_column) = hidden.path[:2]
    return next_row - row, next_column - column


@given(st.lists(strategies.words("bdko", 3, 6), min_size=1, max_size=8, unique=True), SEEDS)
def test_each_word_appears_once_unless_inside_another(bundled, words, seed):
    words = [word for word in words if word not in RUDE] or ["dodo"]
    [made] = bundled.make_search(words, seed=seed).puzzles
    paths = {each.word: each.path for each in made.words}
    assert sorted(paths) == sorted(words)
    for word in words:
        found = brute.straight_paths(word, rows_of(made))
        assert paths[word] in found
        for path in found:
            assert any(all(cell in own for cell in path) for own in paths.values())


def test_no_line_spells_a_rude_word_outside_a_word_that_was_asked_for(bundled):
    for made in bundled.make_search(["class", "grass", "title", "grape", "sat"], count=6, seed=1).puzzles:
        letters = set(made.board)
        for rude in (word for word in RUDE if len(word) < 6 and letters.issuperset(word)):
            for path in brute.straight_paths(rude, rows_of(made)):
                assert any(all(cell in each.path for cell in path) for each in made.words)


@pytest.mark.parametrize(("level", "count"), [("easy", 2), ("medium", 4), ("hard", 8)])
def test_difficulty_sets_the_directions(bundled, level, count):
    [made] = bundled.make_search(SEA, difficulty=level, seed=1).puzzles
    directions = set(map(direction_of, made.words))
    assert made.difficulty == level
    assert len(directions) == count
    assert directions >= (FORWARDS if level == "easy" else FORWARDS | SLANTING)


def test_words_cross(bundled):
    [made] = bundled.make_search(SEA, seed=1).puzzles
    cells = [tuple(cell) for each in made.words for cell in each.path]
    assert len(cells) - len(set(cells)) >= 5


def test_a_small_board_names_what_is_left_out_and_a_size_that_works(bundled):
    reason = bundled.make_search(SEA, size="6x6", seed=1).reason
    assert "starfish" in reason
    size = re.search(r"--size (\d+x\d+)", reason)[1]
    assert len(bundled.make_search(SEA, size=size, seed=1).puzzles[0].words) == len(SEA)


def test_hebrew_runs_to_the_left_and_its_filler_is_hebrew(index_of):
    words = ["שלום", "חתול", "ספר", "כדור", "מחברת"]
    [made] = index_of(words, language="he").make_search(words, difficulty="easy", seed=1).puzzles
    assert set(map(direction_of, made.words)) == {(0, -1), (1, 0)}
    assert re.fullmatch("[א-ת /]+", made.board)


@pytest.mark.parametrize("kind", ["search", "scramble"])
def test_a_rude_word_is_refused(bundled, kind):
    assert getattr(bundled, f"make_{kind}")(["whale", "shit"]).reason.code == "rude"


@given(strategies.word_lists("bdkou", 200, 4, 5), SEEDS, st.randoms(use_true_random=True))
def test_no_scramble_is_a_word_rude_or_nearly_solved(setting, words, seed, chance):
    index, familiar, rude = setting(words, chance)
    asked = chance.sample(sorted(familiar - RUDE), 5)
    for made in index.make_scramble(asked, seed=seed).puzzles:
        for each in made.words:
            scramble = each.scrambled.lower()
            assert scramble in map("".join, permutations(each.word))
            assert scramble not in words
            assert [word for word in rude if word in scramble] == []
            assert sum(mixed == own for mixed, own in zip(scramble, each.word, strict=True)) <= len(scramble) // 2


def test_scrambles_with_the_same_letters_are_told_apart(bundled):
    clued = bundled.make_scramble(["lemon", "melon"], seed=1).puzzles[0].words
    assert [each.clue for each in clued] == [bundled.lookup("lemon").clue, bundled.lookup("melon").clue]
    unclued = bundled.make_scramble(["zorpt", "prozt"], seed=1).puzzles[0].words
    assert [each.first_letter for each in unclued] == ["Z", "P"]


def test_a_word_with_no_fair_scramble_is_named(bundled):
    result = bundled.make_scramble(["on", "whale"], seed=1)
    assert result.puzzles[0].called_for() == ["whale"]
    assert '"on"' in result.notice


def test_a_harder_scramble_keeps_fewer_neighbours_together(bundled):
    def kept(level):
        puzzles = bundled.make_scramble(SEA, difficulty=level, count=10, seed=1).puzzles
        assert {made.difficulty for made in puzzles} == {level}
        lines = [each for made in puzzles for each in made.words]
        return sum(len({*pairwise(each.word)} & {*pairwise(each.scrambled.lower())}) for each in lines)

    assert kept("easy") > 2 * kept("medium") > 4 * kept("hard")
