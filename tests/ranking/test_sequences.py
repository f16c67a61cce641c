import pytest

from wordindex import data
from wordindex.derive.soundalikes import soundalikes_of
from wordindex.ranking import sounds
from wordindex.ranking.hearing import Written, heard_as
from wordindex.ranking.sequences import english, letters_of_token
from wordindex.ranking.soundalikes import saving_as_pun, soundalikes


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
    costs = sounds.distances("pAt", ["mAt", "pit", "bAt", "pAt", "mIlz"], 330)
    assert list(costs) == ["mAt", "pit", "bAt", "pAt"]
    assert 0 == costs["pAt"] < costs["bAt"] < costs["pit"] < costs["mAt"]
    assert sounds.distance_to_a_part("pAt", "k@mpAt@b@l") == 0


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


def test_the_table_of_soundalikes_is_up_to_date_and_every_part_is_found():
    words = [line.split()[0] for line in data.SOUNDALIKES.read_text("ascii").splitlines()]
    for word in [*words[::200], words[-1]]:
        found = [f"{letters_of_token(english().spellings[token])}:{change}" for token, change in soundalikes(word)]
        assert found == soundalikes_of(word) != []
    assert soundalikes("knigh") == soundalikes("żółw") == []


def test_only_a_word_that_reads_better_as_another_saves_anything():
    def saving(text, places):
        return saving_as_pun(text.split(), tuple(tokens(text)), places)

    assert saving("knight shift", [0, 1]) > 0
    assert saving("knight shift", [1]) == saving("night shift", [0, 1]) == saving("knight", [0]) == 0
