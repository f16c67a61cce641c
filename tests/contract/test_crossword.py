from tests.contract.shared import cases, letters, made_by, played, printed
from wordindex.puzzles.crossword.options import MakeCrossword

GIVEN = ["sea lion", "zorp", "class", "café", "ocean", "parrot"]
CASES = cases(
    MakeCrossword,
    [{"given": GIVEN}, {"word_count": 6}, {"given": GIVEN, "size": "9x9"}, {"given": GIVEN, "word_count": 8}],
)


@CASES
def test_the_contract(index, tmp_path, options):
    for made, alone in made_by(index.make_crossword, options):
        grid = {
            tuple(square): letter
            for each in made.words
            for square, letter in zip(each.path, letters(each.word), strict=True)
        }
        given = {tuple(square) for square in made.given}
        text, runs = printed(index, alone, tmp_path)
        assert sum(map(len, runs)) == len(grid)
        in_boxes = [char for run in runs for box in run for char in box.letters if char.isalpha()]
        assert in_boxes == [grid[square] for square in sorted(given)]
        assert [each.clue for each in made.words if each.clue.split()[0] not in text] == []
        game, _ = played(index, alone, tmp_path, options)
        for each, word in zip(made.words, game["words"], strict=True):
            squares = [game["squares"][place] for place in word["places"]]
            assert squares == [[*square, grid[tuple(square)], tuple(square) in given] for square in each.path]
            assert (word["number"], word["direction"]) == (each.number, each.direction)
            assert word["hints"][-1] == f'The word is "{each.word}".'
