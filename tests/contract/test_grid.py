import re

import pytest

from tests.contract.shared import (
    SPACE,
    cases,
    in_the_key,
    letters,
    made_by,
    played,
    printed,
    readers_in,
    rules_in,
)
from wordindex.core.arguments import arguments_for
from wordindex.core.clock import Clock
from wordindex.lexicon.open_index import OpenIndex
from wordindex.puzzles.grid import play
from wordindex.puzzles.grid.options import HouseRules, MakeGrid
from wordindex.sheets.games import game_of_copied

ANY_WORD = {"names": True, "min_frequency": 0, "list": (), "clean": False}
CASES = cases(
    MakeGrid,
    [
        {"size": "3x3", "include": ["quit"]},
        {"size": "2x4", "min_words": 5, "max_words": 80},
        {"blanks": 1, "min_length": 4},
        {"no_diagonals": True, "scoring": "letters"},
        {"reuse_tiles": True, "size": "2x2"},
        {"include": ["moon"], "reuse_tiles": True, "no_diagonals": True},
    ],
)


@CASES
def test_the_contract(index, tmp_path, options):
    options = {"size": "2x3"} | options  # Hinting at every word of a big board takes long.
    rules = rules_in(options, HouseRules)
    for made, alone in made_by(index.make_grid, options):
        board = [row.split() for row in made.board.split("/")]
        checked = index.check_grid(made.board, made.words, **rules)
        assert checked.valid
        assert checked.score == made.score
        assert [each.word for each in index.grid(made.board, **rules).words] == made.words
        found = []
        while hint := index.hint_grid(made.board, found, level=3, **rules, **readers_in(options)).hint:
            word, row, column = re.fullmatch(r'Find "(.*)", from row (\d+), column (\d+)\.', hint).groups()
            assert board[int(row) - 1][int(column) - 1][0] in (letters(word)[0], "?")
            found.append(word)
        assert index.check_grid(made.board, found, **rules).valid
        assert set(made.familiar) - {*SPACE} <= set(found)
        _, rows = printed(index, alone, tmp_path)
        assert [[box.letters for box in row] for row in rows] == board
        game, _ = played(index, alone, tmp_path, options)
        every_word = [each.word for each in index.grid(made.board, **rules | ANY_WORD).words]
        verdicts = index.check_grid(made.board, every_word, **rules | {"clean": True}).words
        is_young = options.get("age") == 8  # They count words.
        accepted = {letters(each.word): 1 if is_young else each.score for each in verdicts if each.valid}
        assert {word: points for word, (points, *_) in game["words"].items()} == accepted
        key = set(map(letters, in_the_key(index, alone, tmp_path, options)))
        assert set() != key == {word for word, *_ in game["hints"]} <= accepted.keys()


@pytest.mark.parametrize(
    "options", [{}, {"clean": True}, {"names": True}, {"min_frequency": 4}, {"list": "space"}], ids=str
)
def test_a_board_that_was_typed_in_is_played_with_the_solvers_words(index, options):
    board = "shit/tame/arso/line"  # It has rude, marked, stopped and rare words, and names.
    arguments = arguments_for(play.copied, options | {"board": board})
    with OpenIndex(index.path, print).words(arguments) as lexicon:
        [game] = game_of_copied(lexicon, "grid", arguments, Clock(600)).games
    assert set(game["words"]) == {letters(each.word) for each in index.grid(board, **options).words}
    assert {word for word, *_ in game["hints"]} <= set(game["words"])


def test_a_saved_boards_key_and_player_drop_a_word_that_has_been_hidden_since(index, bundled, tmp_path):
    made = bundled.make_grid(size="3x3", include="lines", seed=1)
    assert "line" in made.puzzles[0].familiar
    game, _ = played(index, made, tmp_path, {})
    for words in (game["words"], in_the_key(index, made, tmp_path, {})):
        assert ("lines" in words, "line" in words) == (True, False)
