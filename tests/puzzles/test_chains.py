import pytest
from hypothesis import given

from tests import brute, strategies
from tests.conftest import run, run_json
from wordindex import InputError

SIDES = ["ab", "cd", "ef"]


@given(strategies.word_lists("abcdef", 110, 2, 5))
def test_the_chains_are_those_of_brute_force_with_the_fewest_words_first(index_of, words):
    found = index_of(words).chain("/".join(SIDES), max_words=3, all=True).chains
    assert sorted(found) == sorted(chain for size in (1, 2, 3) for chain in brute.chains(words, SIDES, size))
    assert list(map(len, found)) == sorted(map(len, found))


@pytest.mark.parametrize(
    "typed", [["tyi/spr/bmg/aoh"], ["TYI", "SPR", "BMG", "AOH"], ["tyisprbmgaoh"], ["tyi-spr-bmg-aoh"]]
)
def test_the_sides_are_read_however_they_are_typed(bundled, typed):
    assert run_json("chain", *typed, "--db", bundled.path)["chains"][0] == ["bigamist", "trophy"]


def test_familiar_words_come_first_and_a_limit_gives_the_start(bundled):
    every = bundled.chain("rme/wcl/tgk/api", limit=30).chains
    assert bundled.chain("rme/wcl/tgk/api", limit=4).chains == every[:4]
    pairs = [sum(min(bundled.lookup(word).frequency, 4) for word in chain) for chain in every if len(chain) == 2]
    assert pairs[0] > pairs[-1]


def test_no_chain_has_a_reason(index_of):
    index = index_of(["ace", "ebd", "dfa"])
    assert "has z;" in index.chain("ab/cd/efz").reason
    finished = run("chain", "ab/cd/ef", "--max-words", 2, "--db", index.path)
    assert (finished.returncode, "raise --max-words" in finished.stderr) == (1, True)


@pytest.mark.parametrize(
    ("sides", "said"), [("abc", "with / between"), ("abc/cde", "twice"), ("abcdefghi/jklmnopqr", "16")]
)
def test_a_box_that_cannot_be_is_refused(bundled, sides, said):
    with pytest.raises(InputError, match=said):
        bundled.chain(sides)
