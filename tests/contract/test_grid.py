import re
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from tests.contract.shared import SPACE, examples, options_of, printed, readers_in, rules_in
from wordindex.puzzles.grid.options import HouseRules, MakeGrid

OPTIONS = options_of(
    MakeGrid,
    size=st.sampled_from(["3x3", "2x4", "3x2"]),
    min_words=st.integers(1, 5),
    max_words=st.just(80),
    include=st.sampled_from([(), ["quit"], ["moon"]]),
    blanks=st.integers(0, 1),
    min_length=st.integers(3, 4),
    no_diagonals=st.booleans(),
    reuse_tiles=st.booleans(),
    scoring=st.sampled_from(["boggle", "letters"]),
)


@examples(20)
@given(OPTIONS)
def test_the_contract(index, tmp_path, options):
    options = {"size": "2x3"} | options  # Hinting at every word of a big board takes long.
    result, rules = index.make_grid(**options), rules_in(options, HouseRules)
    assert result.puzzles or not result.timed_out
    for made in result.puzzles:
        board = [row.split() for row in made.board.split("/")]
        checked = index.check_grid(made.board, made.words, **rules)
        assert checked.valid
        assert checked.score == made.score
        assert [each.word for each in index.grid(made.board, **rules).words] == made.words
        found = []
        while hint := index.hint_grid(made.board, found, level=3, **rules, **readers_in(options)).hint:
            word, row, column = re.fullmatch(r'Find "(.*)", from row (\d+), column (\d+)\.', hint).groups()
            assert board[int(row) - 1][int(column) - 1][0] in (word[0].lower(), "?")
            found.append(word)
        assert index.check_grid(made.board, found, **rules).valid
        assert set(made.familiar) - {*SPACE} <= set(found)
        _, rows = printed(index, replace(result, puzzles=[made]), tmp_path)
        assert [[box.letters for box in row] for row in rows] == board
