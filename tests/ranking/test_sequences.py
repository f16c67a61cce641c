import pytest

from wordindex import data
from wordindex.ranking import sounds
from wordindex.ranking.hearing import Written, heard_as
from wordindex.ranking.sequences import english


def tokens(text):
    return [english().spellings.index(word) for word in text.split()]


# From `NGramModel.prob` of pocketsphinx 5.1.1 on its own model, as common logarithms.
@pytest.mark.parametrize(
    ("text", "logarithm"),
    [
        ("one of the", -0.31),
        ("by the way", -1.05),
        ("the dog days", -2.25),
        ("of the teapot", -5.71),
        ("purple ice cream", -0.73),
        ("teapot purple giraffe", -6.34),
    ],
)
def test_the_table_agrees_with_the_model_that_it_came_from(text, logarithm):
    assert english().cost(*tokens(text)) == pytest.approx(-100 * logarithm, abs=12)


def test_the_tables_are_small():
    assert data.SEQUENCES.stat().st_size + data.SOUNDS.stat().st_size < 15_000_000


def test_a_vowel_or_a_voicing_is_a_smaller_change_than_another_consonant():
    assert (
        0
        == sounds.distance("pAt", "pAt")
        < sounds.distance("pAt", "bAt")
        < sounds.distance("pAt", "pit")
        < sounds.distance("pAt", "mAt")
    )
    assert sounds.distance("pAt", "k@mpAt@b@l", anywhere=True) == 0


@pytest.mark.parametrize(
    ("pun", "meant"),
    [
        ("*bear minimum", "bare minimum"),
        ("*pier pressure", "peer pressure"),
        ("*knight shift", "night shift"),
        ("*lettuce know", "let us know"),
        ("*egg *spurt opinion", "expert opinion"),
        ("*sole mate", "soulmate"),
    ],
)
def test_a_pun_is_heard_across_word_boundaries(pun, meant):
    heard = heard_as([Written(word.lstrip("*"), word.startswith("*")) for word in pun.split()])
    assert "".join(english().spellings[token] for token in heard.tokens) == meant.replace(" ", "")
