"""Solving, checking and hinting a word search."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests import brute, strategies
from tests.conftest import run
from wordindex import InputError

BOARD = "sealion/xoxxxxx/xxwxxxx"


@given(
    strategies.word_lists("aes", 200, 1, 5),
    st.lists(strategies.boards([*"aesaes", "se", ".", "?"], most=5), min_size=4, max_size=4),
    st.booleans(),
    st.booleans(),
)
def test_agrees_with_brute_force(index_of, words, boards, no_diagonals, reuse_tiles):
    index, rules = index_of(words), {"straight": True, "no_diagonals": no_diagonals, "reuse_tiles": reuse_tiles}
    for board in [*boards, [row[:1] for row in boards[0]], [row[:2] for row in boards[1]]]:
        paths = {word: found for word in words if (found := brute.straight_paths(word, board, no_diagonals))}
        for solved in (index.grid(board, min_length=1, **rules), index.grid(board, find=words, **rules)):
            assert sorted(each.word for each in solved.words) == sorted(paths)
            assert [each for each in solved.words if each.path not in paths[each.word]] == []
        checked = index.check_grid(board, words, min_length=1, **rules).words
        assert [each.word for each in checked if each.valid] == list(paths)
        assert [each for each in checked if each.valid and each.path not in paths[each.word]] == []


def test_a_bent_path_does_not_count(bundled):
    assert bundled.check_grid("ca/xt", ["cat"]).valid
    [checked] = bundled.check_grid("ca/xt", ["cat"], straight=True).words
    assert checked.reason == '"cat" has no straight path on the board.'


def test_words_to_find_need_not_be_in_the_index(bundled):
    result = bundled.grid(BOARD, straight=True, find=["Xo, sea lion", "walrus"])
    assert ([each.word for each in result.words], result.missing) == (["sea lion", "Xo"], ["walrus"])


def test_only_the_words_to_find_count(bundled):
    checked = bundled.check_grid(BOARD, ["SEA LION", "sealion", "sow"], straight=True, find=["sea lion"])
    reasons = [None, '"sealion" is already counted.', '"sow" is not one of the words to find.']
    assert [each.reason for each in checked.words] == reasons


def test_a_board_with_none_of_the_words_says_so(bundled):
    finished = run("grid", BOARD, "--straight", "--find", "cat,dog", "--db", bundled.path)
    assert (finished.returncode, finished.stderr) == (1, 'The board does not have "cat" or "dog".\n')


def test_hints_give_a_row_then_a_cell_then_the_line(bundled):
    rules = {"straight": True, "find": ["sow", "sea lion"]}
    assert [bundled.hint_grid(BOARD, ["sealion"], level=level, **rules).hint for level in (1, 2, 3)] == [
        '1 word still to find. Look for "sow", which starts in row 1.',
        '"sow" starts in row 1, column 1.',
        'Find "sow", from row 1, column 1, to row 3, column 3.',
    ]
    assert bundled.hint_grid(BOARD, ["sea lion", "SOW"], **rules).reason == "There is no word left to find."


def test_a_hint_with_no_list_keeps_to_straight_words(bundled):
    assert bundled.hint_grid("cat/xxs", level=3, straight=True).hint.startswith('Find "cat",')


@pytest.mark.parametrize("find", [["r2d2"], ["cat"] * 10_001])
def test_bad_words_to_find(bundled, find):
    with pytest.raises(InputError):
        bundled.grid(BOARD, find=find)


def test_every_place_of_a_word_is_given(index_of):
    rows = ["catac", "axxxa", "txxxt"]
    [found] = index_of(["cat"]).grid("/".join(rows), straight=True).words
    assert sorted(found.paths) == sorted(brute.straight_paths("cat", rows))
    assert len(found.paths) == 4


@pytest.mark.parametrize("bank", ["\nsea lion, whale\n", "\nWords to find:\nSEA LION\nWHALE\n"])
@pytest.mark.parametrize("size", ["", "2 7\n", "2x7\n"])
def test_a_saved_search_may_have_its_size_above_and_its_bank_below(index_of, size, bank):
    result = index_of(["seal", "lion"]).grid(f"{size}S E A L I O N\nX W H A L E X\n{bank}", straight=True)
    assert sorted(each.word.lower() for each in result.words) == ["sea lion", "whale"]
