import itertools
import random

import pytest

from tests import brute
from wordindex import InputError

BOARD = "melon/grape/peach"


def letters_along(board, path):
    return "".join(board[row - 1][column - 1] for row, column in path)


@pytest.mark.parametrize("seed", range(8))
def test_the_covers_are_those_of_brute_force(index_of, seed):
    chance = random.Random(seed)
    board = ["".join(chance.choices("abcd", k=4)) for _ in range(3)]
    rows = [row[:: chance.choice([1, -1])] for row in board]
    words = {*rows, *("".join(chance.choices("abcd", k=chance.randint(4, 6))) for _ in range(60))}
    covers = index_of(sorted(words)).grid("/".join(board), cover=True, all=True).covers
    for cover in covers:
        assert sorted(tuple(tile) for each in cover.words for tile in each.path) == [
            (row, column) for row in (1, 2, 3) for column in (1, 2, 3, 4)
        ]
        assert [each.spans for each in cover.words].count(True) == 1
        for each in cover.words:
            assert letters_along(board, each.path) == each.word.replace(" ", "")
            assert all(itertools.starmap(brute.touching, itertools.pairwise(each.path)))
    single = {frozenset(each.word for each in cover.words) for cover in covers if " " not in cover.words[0].word}
    assert single == brute.covers(words, board) != set()


def words_of(result):
    return sorted(each.word for each in result.covers[0].words)


def test_words_that_belong_together_come_first(bundled):
    assert words_of(bundled.grid(BOARD, cover=True, clue="fruit")) == ["grape", "melon", "peach"]


def test_the_spanning_word_may_be_several_and_counts_as_one(index_of):
    index = index_of(["fruit", "salad", "lemon"])
    result = index.grid("fruit/dalas/lemon", cover=True, word_count=2)
    assert [(each.word, each.spans) for each in result.covers[0].words] == [("fruit salad", True), ("lemon", False)]


def test_a_word_that_is_found_already_is_kept_though_the_list_lacks_it(index_of):
    index = index_of(["melon", "grape"])
    assert "use every tile" in index.grid(BOARD, cover=True).reason
    assert words_of(index.grid(BOARD, cover=True, find=["peach"], word_count=3)) == ["grape", "melon", "peach"]
    assert '"lime"' in index.grid(BOARD, cover=True, find=["lime"]).reason


@pytest.mark.parametrize(("board", "options"), [(BOARD, {"straight": True}), ("ab?d/efgh", {}), ("a" * 81, {})])
def test_what_cannot_be_covered_is_refused(bundled, board, options):
    with pytest.raises(InputError):
        bundled.grid(board, cover=True, **options)
