"""`names` and `min_frequency` mean the same in every solver."""

import pytest

SOLVERS = {
    "neighbours": lambda index, word, **options: word in index.neighbours("come", **options).words,
    "ladder": lambda index, word, **options: index.ladder("come", word, **options).ladders,
    "anagram": lambda index, word, **options: index.anagram(word, **options).anagrams,
    "grid": lambda index, word, **options: index.grid(word, **options).words,
    "match": lambda index, word, **options: index.match(word, **options).words,
    "jumble": lambda index, word, **options: index.jumble([word], **options).clues[0].words,
}


@pytest.mark.parametrize("solver", SOLVERS)
def test_the_same_words_in_every_solver(index_of, write, solver):
    index = index_of(["come", "home", "Rome", "pome", "some"], stopwords=write(["some"]))

    def offered(**options):
        return [word for word in ("home", "Rome", "pome", "some") if SOLVERS[solver](index, word, **options)]

    assert offered() == ["home", "pome"]
    assert offered(names=True) == ["home", "Rome", "pome"]
    assert offered(min_frequency=3) == ["home"]
    assert offered(names=True, min_frequency=3) == ["home", "Rome"]


def test_an_own_word_passes_any_frequency_floor(index_of):
    index = index_of(["zorb"])
    index.add_words(["zorp"])
    assert index.match("zor?", min_frequency=5).words == ["zorp"]
