from itertools import pairwise

import pytest

from tests import brute
from tests.conftest import run
from wordindex import InputError


def words_on(index, board, **options):
    return sorted(found.word for found in index.grid(board, **options).words)


@pytest.mark.parametrize("seed", range(15))
def test_agrees_with_brute_force(index_of, seed):
    # Enough words that some prefixes are fetched whole and others branch by branch.
    chance, words = brute.random_words(seed, "aest", 900, (1, 8))
    index = index_of(words)
    for _ in range(3):
        height, width, shortest = chance.randint(1, 4), chance.randint(2, 4), chance.randint(1, 4)
        board = [chance.choices([*"aestaest", "st", "eat", "."], k=width) for _ in range(height)]
        result = index.grid(board, min_length=shortest)
        expected = {word for word in brute.grid_words(words, board) if len(word) >= shortest}
        assert sorted(found.word for found in result.words) == sorted(expected)
        points = {1: 0, 2: 0, 3: 1, 4: 1, 5: 2, 6: 3, 7: 5, 8: 11}
        assert result.score == sum(points[len(word)] for word in expected)
        for found in result.words:
            assert "".join(board[row - 1][column - 1] for row, column in found.path) == found.word
            assert len(set(map(tuple, found.path))) == len(found.path)
            assert all(brute.touching(*step) for step in pairwise(found.path))


def test_the_path_of_variety(plain):
    best = plain.grid("eeyoditjourvbwua").words[0]
    assert (best.word, best.score) == ("variety", 5)
    assert best.path == [[3, 4], [4, 4], [3, 3], [2, 2], [1, 2], [2, 3], [1, 3]]


def test_the_qu_tile(plain):
    assert words_on(plain, "qu i/t e") == words_on(plain, "qite", qu=True) == ["quiet", "quit", "quite", "tie"]
    assert words_on(plain, "q i/t e") == ["tie"]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("abcdefghi", "a b c/d e f/g h i"),
        ("ABC DEF GHI", "a b c/d e f/g h i"),
        ("a b c d e f g h i", "a b c/d e f/g h i"),
        ("abcd efgh ijkl mnop", "a b c d/e f g h/i j k l/m n o p"),
        ("Qu i t e", "qu i/t e"),
        ("cat\r\nd.g\r\n\r\n", "c a t/d . g"),
        ("2 3\ncat\ndog", "c a t/d o g"),
        ("2 3\nc a t d o g", "c a t/d o g"),
        ("# mine\nc,a,t\nd,o,g", "c a t/d o g"),
        ("cats/", "c a t s"),
        ("qu/i/t", "qu/i/t"),
        ("c\u0327a/fé", "c a/f e"),
    ],
)
def test_ways_to_write_a_board(bundled, text, rows):
    assert "/".join(map(" ".join, bundled.grid(text).board)) == rows


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("cat/do", "Row 2 has 2 tiles but row 1 has 3"),
        ("abcde", "5 tiles do not make a square"),
        ("quite", "--qu"),
        ("ab/c1", '"1" is not a tile'),
        ("3 3\ncat\ndog", "says 3 by 3"),
        (" / ", "empty"),
    ],
)
def test_bad_boards(bundled, text, said):
    with pytest.raises(InputError, match=said):
        bundled.grid(text)


def test_a_board_in_a_windows_file(bundled, write):
    board = write("2 2\r\nqu i\r\nt e\r\n".encode("utf-16"))
    assert "quite\t2\t(1,1) (1,2) (2,1) (2,2)" in run("grid", "--file", board, "--paths", "--db", bundled.path).stdout


def test_an_endless_search_stops_with_what_it_has(index_of):
    result = index_of(["aaa", "a" * 40]).grid("a" * 36, time_limit=0.2)
    assert ([found.word for found in result.words], result.timed_out, result.complete) == (["aaa"], True, False)
