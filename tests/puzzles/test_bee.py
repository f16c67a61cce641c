import pytest
from hypothesis import given

from tests import strategies
from wordindex import InputError


@given(strategies.word_lists("abcdefgh", 150, 3, 6))
def test_the_words_and_their_scores_are_those_of_brute_force(index_of, words):
    words = [*words, "gfedcbaa"]
    scores = {
        word: (1 if len(word) == 4 else len(word)) + 7 * (set(word) == set("abcdefg"))
        for word in words
        if len(word) >= 4 and "c" in word and "h" not in word
    }
    result = index_of(words).match(bee="cabdefg", all=True)
    assert (sorted(result.words), result.bee.scores, result.bee.pangrams) == (sorted(scores), scores, ["gfedcbaa"])
    assert result.words[: len(result.bee.likely)] == result.bee.likely
    assert result.bee.total == sum(map(scores.get, result.bee.likely))


def test_an_editors_words_are_told_from_the_rest(bundled):
    result = bundled.match(bee="tablecd")
    assert {"table", "battle", "cattle"} <= set(result.bee.likely)
    assert {"tael", "blat"} & set(result.words) - set(result.bee.likely)


@pytest.mark.parametrize("letters", ["table", "tablecc", "tablecdx"])
def test_a_bee_has_seven_different_letters(bundled, letters):
    with pytest.raises(InputError, match="seven different letters"):
        bundled.match(bee=letters)
