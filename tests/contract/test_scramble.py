from tests.contract.shared import cases, in_the_key, letters, made_by, played, printed, readers_in, rules_in
from wordindex.puzzles.scramble.options import MakeScramble

CLEAN = {"clean": True}  # A sheet is handed out, so its player takes no rude word.
CASES = cases(
    MakeScramble,
    [
        {"given": ["sea lion", "zorp", "class", "café"]},
        {"word_count": 6},
        {"given": ["sea lion", "zorp", "class", "café"], "word_count": 2},
        {"word_count": 1},
        {"given": ["sea lion", "zorp", "class", "café"], "word_count": 6},
    ],
)


@CASES
def test_the_contract(index, tmp_path, options):
    rules = rules_in(options)
    for made, alone in made_by(index.make_scramble, options):
        for each in made.words:
            puzzle = {"scrambled": each.scrambled, **rules}
            assert index.check_scramble(guess=each.word, solution=each.word, **puzzle).reason is None
            assert not index.check_scramble(guess=each.scrambled, **puzzle).valid
            hint = index.hint_scramble(solution=each.word, level=3, **puzzle, **readers_in(options)).hint
            assert hint == f'The word is "{each.word}".'
            for first in index.anagram(each.scrambled, max_words=1, limit=1, **rules).anagrams:
                assert index.check_scramble(guess=first[0], **puzzle).reason is None
            if "given" not in options and not alone.theme:
                assert index.check_scramble(guess=each.word, **puzzle).reason is None
        text, runs = printed(index, alone, tmp_path)
        assert [each.scrambled for each in made.words if each.scrambled not in text] == []
        assert sorted(map(len, runs)) == sorted(len(part) for each in made.words for part in each.scrambled.split())
        assert in_the_key(index, alone, tmp_path, options) == " ".join(made.called_for()).lower().split()
        game, _ = played(index, alone, tmp_path, options)
        for each, row in zip(made.words, game["rows"], strict=True):
            anagrams = [words[0] for words in index.anagram(each.scrambled, max_words=1, names=True).anagrams]
            valid = [word for word in anagrams if index.check_scramble(each.scrambled, word, **rules | CLEAN).valid]
            assert row["right"] == [letters(each.word)]
            assert set(row["others"]) == set(map(letters, valid)) - {letters(each.word)}
