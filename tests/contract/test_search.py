import re
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from tests.contract.shared import examples, in_the_key, letters, options_of, played, printed, readers_in, rules_in
from wordindex.puzzles.search.options import MakeSearch

OPTIONS = options_of(MakeSearch, size=st.sampled_from(["9x9", "8x12"]), word_count=st.integers(1, 6))
WORDS = st.sampled_from([(), (), ["sea lion", "zorp", "class", "café"]])


@examples(15)
@given(WORDS, OPTIONS)
def test_the_contract(index, tmp_path, words, options):
    result = index.make_search(words, **options)
    assert result.puzzles or not result.timed_out
    for made in result.puzzles:
        hidden = {each.word: each.path for each in made.words}
        rules = rules_in(options) | {"straight": True, "find": list(hidden)}
        checked = index.check_grid(made.board, list(hidden), **rules)
        assert checked.valid
        assert {each.word: each.path for each in index.grid(made.board, **rules).words}.keys() == hidden.keys()
        found = []
        while hint := index.hint_grid(made.board, found, level=3, **rules, **readers_in(options)).hint:
            word, row, column = re.match(r'Find "(.*)", from row (\d+), column (\d+)', hint).groups()
            is_inside_another = sum(word in other or word in other[::-1] for other in hidden) > 1
            assert [int(row), int(column)] == hidden[word][0] or is_inside_another
            found.append(word)
        assert sorted(found) == sorted(hidden)
        alone = replace(result, puzzles=[made])
        text, _ = printed(index, alone, tmp_path)
        unspaced = re.sub(r"\s", "", text)
        assert [row for row in made.board.upper().replace(" ", "").split("/") if row not in unspaced] == []
        assert made.shows_clues() or [word for word in hidden if word.upper() not in text] == []
        game, _ = played(index, alone, tmp_path, options)
        assert [each["word"] for each in game["words"]] == [letters(each.word) for each in checked.words]
        key = "".join(in_the_key(index, alone, tmp_path, options))
        assert key.startswith(re.sub("[ /]", "", made.board))
