import re

from tests.contract.shared import cases, in_the_key, letters, made_by, played, printed, readers_in, rules_in
from wordindex.puzzles.search.options import MakeSearch

CASES = cases(
    MakeSearch,
    [
        {"given": ["sea lion", "zorp", "class", "café"]},
        {"size": "9x9", "word_count": 6},
        {"given": ["sea lion", "zorp", "class", "café"], "size": "8x12"},
        {"word_count": 1},
        {"given": ["sea lion", "zorp", "class", "café"], "word_count": 6},
    ],
)


@CASES
def test_the_contract(index, tmp_path, options):
    for made, alone in made_by(index.make_search, options):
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
        text, _ = printed(index, alone, tmp_path)
        unspaced = re.sub(r"\s", "", text)
        assert [row for row in made.board.upper().replace(" ", "").split("/") if row not in unspaced] == []
        assert made.shows_clues() or [word for word in hidden if word.upper() not in text] == []
        game, _ = played(index, alone, tmp_path, options)
        assert [each["word"] for each in game["words"]] == [letters(each.word) for each in checked.words]
        key = "".join(in_the_key(index, alone, tmp_path, options))
        assert key.startswith(re.sub("[ /]", "", made.board))
