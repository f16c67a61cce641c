from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from tests.contract.shared import examples, options_of, printed, readers_in, rules_in
from wordindex.puzzles.scramble.options import MakeScramble

OPTIONS = options_of(MakeScramble, word_count=st.integers(1, 6))


@examples(15)
@given(st.sampled_from([(), (), ["sea lion", "zorp", "class", "café"]]), OPTIONS)
def test_the_contract(index, tmp_path, words, options):
    result, rules = index.make_scramble(words, **options), rules_in(options)
    assert result.puzzles or not result.timed_out
    for made in result.puzzles:
        for each in made.words:
            puzzle = {"scrambled": each.scrambled, **rules}
            assert index.check_scramble(guess=each.word, solution=each.word, **puzzle).reason is None
            assert not index.check_scramble(guess=each.scrambled, **puzzle).valid
            hint = index.hint_scramble(solution=each.word, level=3, **puzzle, **readers_in(options)).hint
            assert hint == f'The word is "{each.word}".'
            for first in index.anagram(each.scrambled, max_words=1, limit=1, **rules).anagrams:
                assert index.check_scramble(guess=first[0], **puzzle).reason is None
            if not words and not result.theme:
                assert index.check_scramble(guess=each.word, **puzzle).reason is None
        text, runs = printed(index, replace(result, puzzles=[made]), tmp_path)
        assert [each.scrambled for each in made.words if each.scrambled not in text] == []
        assert sorted(map(len, runs)) == sorted(len(each.scrambled) for each in made.words)
