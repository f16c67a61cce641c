from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests import brute, strategies
from tests.conftest import run
from wordindex import InputError
from wordindex.puzzles.grid import rules


def words_on(index, board, **options):
    return sorted(found.word for found in index.grid(board, **options).words)


# Enough words that some prefixes are fetched whole and others branch by branch.
@given(
    strategies.word_lists("aest", 900, 1, 8),
    st.lists(strategies.boards([*"aestaest", "st", "eat", "."]), min_size=5, max_size=5),
    st.integers(1, 4),
)
def test_agrees_with_brute_force(index_of, words, boards, shortest):
    index = index_of(words)
    for board in [*boards, [row[:1] for row in boards[0]]]:
        result = index.grid(board, min_length=shortest)
        traceable = brute.grid_words(words, board)
        expected = {word for word in traceable if len(word) >= shortest}
        assert (result.board, sorted(found.word for found in result.words)) == (board, sorted(expected))
        assert {word for word in words if rules.path_of(word, board, rules.Rules(), lambda: None)} == traceable
        points = {1: 0, 2: 0, 3: 1, 4: 1, 5: 2, 6: 3, 7: 5, 8: 11}
        assert result.score == sum(points[len(word)] for word in expected)
        order = [(found.rude, -found.length) for found in result.words]
        assert order == sorted(order)
        for found in result.words:
            assert "".join(board[row - 1][column - 1] for row, column in found.path) == found.word
            assert len(set(map(tuple, found.path))) == len(found.path)
            assert all(brute.touching(*step) for step in pairwise(found.path))


def test_rows_of_tiles_are_taken_as_they_are(index_of):
    result = index_of(["star", "tar", "rats"]).grid([["st"], ["ar"]])
    assert (result.board, [found.word for found in result.words]) == ([["st"], ["ar"]], ["star"])


def test_the_path_of_variety(plain):
    best = plain.grid("eeyoditjourvbwua").words[0]
    assert (best.word, best.score) == ("variety", 5)
    assert best.path == [[3, 4], [4, 4], [3, 3], [2, 2], [1, 2], [2, 3], [1, 3]]


def test_the_qu_tile(plain):
    assert words_on(plain, "qu i/t e") == words_on(plain, "qite", qu=True) == ["quiet", "quit", "quite", "tie"]
    assert plain.grid("LMQuIC\nABCDE", qu=True).board[0] == ["l", "m", "qu", "i", "c"]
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
        ("# rows are split by /\ncat\ndog", "c a t/d o g"),
        ("c\t\tt\n\to\tg", "c . t/. o g"),
        ("|c|a|\n|t|s|", "c a/t s"),
        ("c,a,\nt,s,", "c a/t s"),
        ("c?/ts", "c ?/t s"),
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
        ("de- a/b c", '"de-" is not a tile'),
        ("cat\n#og\npit", "row or a comment"),
        ("cat/#og", '"#" is not a tile'),
        (" / ", "empty"),
    ],
)
def test_bad_boards(bundled, text, said):
    with pytest.raises(InputError, match=said):
        bundled.grid(text)


def test_a_board_in_a_windows_file(bundled, write):
    board = write("2 2\r\nqu i\r\nt e\r\n".encode("utf-16"))
    assert "quite\t2\t(1,1) (1,2) (2,1) (2,2)" in run("grid", "--file", board, "--paths", "--db", bundled.path).stdout


def test_an_endless_search_stops_with_what_it_has(index_of, ticks):
    result = index_of(["aaa", "a" * 40]).grid("a" * 36, time_limit=100)
    assert ([found.word for found in result.words], result.timed_out, result.complete) == (["aaa"], True, False)
