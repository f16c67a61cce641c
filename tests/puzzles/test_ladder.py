import itertools
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import brute, strategies
from tests.conftest import SMALL
from wordindex import InputError


def test_the_textbook_list(index_of):
    index = index_of(SMALL)
    assert sorted(index.neighbours("PALE").words) == ["page", "pall", "pole", "sale"]
    assert index.ladder("fool", "sage").steps == 6
    assert index.ladder("fool", "fool").ladders == [["fool"]]


def test_every_shortest_ladder_with_the_obscure_one_last(plain):
    result = plain.ladder("cold", "warm", all=True)
    assert (result.steps, len(result.ladders), result.complete) == (4, 4, True)
    assert ["corm" in ladder for ladder in result.ladders] == [False, False, False, True]
    first = plain.ladder("cold", "warm")
    assert (first.ladders, first.total, first.complete) == (result.ladders[:1], 4, False)


@given(st.booleans(), st.data(), st.randoms(use_true_random=True))
def test_agrees_with_brute_force(index_of, add_remove, data, chance):
    words = data.draw(strategies.word_lists("aesto", 45, *((2, 4) if add_remove else (3, 3))))
    unknown = chance.sample(words, 5)
    listed = [word for word in words if word not in unknown]
    index = index_of(listed)
    index.remove_rude_words(words)
    frequency = {word: index.lookup(word).frequency or 0 for word in words}
    for _ in range(25):
        start, end, *avoid = chance.sample(words, 4)
        result = index.ladder(start, end, avoid=avoid, add_remove=add_remove, allow_unknown=True, all=True)
        expected = brute.ladders(set(listed) - set(avoid), start, end, add_remove)
        assert sorted(result.ladders) == expected
        assert (result.total, bool(result.reason)) == (len(expected), not expected)
        familiarity = [round(sum(map(frequency.get, ladder)), 2) for ladder in result.ladders]
        assert familiarity == sorted(familiarity, reverse=True)
        near = index.neighbours(start, allow_unknown=True, add_remove=add_remove).words
        assert sorted(near) == [word for word in listed if brute.one_move(start, word, add_remove)]


@settings(max_examples=5)
@given(strategies.word_lists("aeotnp", 130, 3, 3), st.randoms(use_true_random=True))
def test_common_takes_the_highest_floor_that_leaves_a_way(index_of, words, chance):
    index = index_of(words)
    frequency = {word: index.lookup(word).frequency for word in words}
    for start, end in (chance.sample(words, 2) for _ in range(10)):
        floors = ([word for word in words if frequency[word] >= floor] for floor in (3.5, 3, 2.5, 2, 1.5, 1, 0))
        expected = next(filter(None, (brute.ladders(familiar, start, end) for familiar in floors)), [])
        assert sorted(index.ladder(start, end, common=True, all=True).ladders) == expected


@settings(max_examples=5)
@given(strategies.word_lists("abcdefghij", 50, 3, 3), st.randoms(use_true_random=True))
def test_names_the_smaller_island(index_of, words, chance):
    index = index_of(words)
    pairs = [chance.sample(words, 2) for _ in range(20)]
    apart = [(start, end) for start, end in pairs if end not in brute.island(words, start)]
    assert apart
    for ends in apart:
        sizes = {word: len(brute.island(words, word)) for word in ends}
        reason = index.ladder(*ends).reason
        assert any(
            f'"{word}"' in reason and f"island of {size} word" in reason and size == min(sizes.values())
            for word, size in sizes.items()
        )


def test_common_goes_further_to_stay_familiar(index_of):
    index = index_of("cat cax cox dox bat bad bid did dig dog".split())
    assert index.ladder("cat", "dog").ladders == [["cat", "cax", "cox", "dox", "dog"]]
    assert index.ladder("cat", "dog", common=True).ladders == [["cat", "bat", "bad", "bid", "did", "dig", "dog"]]


def test_millions_of_ladders_stream_in_little_memory(index_of):
    index = index_of(["".join(letters) for letters in itertools.product("ab", repeat=10)])
    assert index.ladder("a" * 10, "b" * 10).total == 3_628_800
    last = {}
    tracemalloc.start()
    index.ladder("a" * 10, "b" * 10, limit=30_000, stream=lambda ladder: last.update(ladder=ladder))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert len(last["ladder"]) == 11
    assert peak < 2_000_000  # Keeping them would take over 4 MB.


@pytest.mark.parametrize(
    ("start", "end", "options", "said"),
    [
        ("cold", "wram", {}, "warm"),
        ("paris", "pairs", {}, "is a name"),
        ("viii", "vial", {}, "stopword"),
        ("corm", "cord", {"min_frequency": 3}, "too rare"),
        ("ugly", "nice", {}, '"ugly" has no neighbours'),
        ("black", "white", {"time_limit": 1e-9}, "time limit"),
    ],
)
def test_says_why_there_is_none(wamerican, start, end, options, said):
    result = wamerican.ladder(start, end, **options)
    assert (result.ladders, result.steps) == ([], None)
    assert said in result.reason


def test_near_misses_reach_two_slips(wamerican):
    assert "necessary" in wamerican.lookup("neccesary").near_misses


@pytest.mark.parametrize(
    ("ends", "options", "said"),
    [
        (("fool", "sag"), {}, "4 letters"),
        (("f00l", "sage"), {}, "not a letter"),
        (("fool", "sage"), {"avoid": ["SAGE"]}, "cannot avoid"),
        (("fool", "sage"), {"limit": 0}, "1 or more"),
        (("fool", "sage"), {"time_limit": float("nan")}, "more than 0"),
    ],
)
def test_bad_input(index_of, ends, options, said):
    with pytest.raises(InputError, match=said):
        index_of(SMALL).ladder(*ends, **options)
