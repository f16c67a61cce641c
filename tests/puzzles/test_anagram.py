import re
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import brute, strategies
from tests.conftest import rudeness
from wordindex import InputError
from wordindex.core.languages import ENGLISH
from wordindex.ingest.frequency import frequencies
from wordindex.puzzles.anagram import ranking as anagram
from wordindex.solving import phrases


def standings(words):
    """`lookup` gives the same frequencies, but takes seconds over thousands of words."""
    words = sorted(words)
    zipfs = frequencies(words, ENGLISH)
    return {word: zipf - [0, 1, 10_000][rudeness(word)] for word, zipf in zip(words, zipfs, strict=True)}


def as_sets(anagrams):
    return sorted(map(sorted, anagrams))


@pytest.mark.parametrize(
    ("phrase", "count"),
    [("dormitory", 79), ("astronomers", 2920), ("clint eastwood", 8633), ("william shakespeare", 550)],
)
@pytest.mark.parametrize("ranked", [True, False])
def test_counts_that_an_and_wordplay_agree_on(plain, phrase, count, ranked):
    result = plain.anagram(phrase, max_words=3, all=True, ranked=ranked)
    assert (len(set(map(tuple, as_sets(result.anagrams)))), len(result.anagrams), result.complete) == (
        count,
        count,
        True,
    )


def fill(words, slots):
    return re.fullmatch(" ".join(slots).strip().replace("?", "[^ ]"), " ".join(words))


@settings(max_examples=20)
@given(strategies.word_lists("aestn", 45, 1, 5), strategies.words("aestn", 4, 7), st.integers(0, 2), st.randoms())
def test_agrees_with_brute_force(index_of, monkeypatch, words, letters, blanks, chance):
    # Small batches put the seams between them to the test.
    monkeypatch.setattr(anagram, "SHORTLIST", 3)
    monkeypatch.setattr(phrases, "_LARGEST_BATCH", 40)
    monkeypatch.setattr(anagram, "LONG_RACK", chance.choice([0, 100]))
    index = index_of(words)
    letters = letters[blanks:] + "?" * blanks
    everything = brute.anagrams(words, letters)
    some = chance.choice(everything or [[letters]])
    lengths = chance.sample(list(map(len, some)), len(some))
    word = some[0].replace("?", "a")
    slots = [word[0] + "?" * (len(word) - 1), "?" * (len(letters) - len(word))]
    for options, keeps in [
        ({}, lambda found: True),
        ({"max_words": 1}, lambda found: len(found) == 1),
        ({"max_words": 3}, lambda found: len(found) <= 3),
        ({"min_length": 2, "max_length": 3}, lambda found: all(2 <= len(part) <= 3 for part in found)),
        ({"lengths": lengths}, lambda found: sorted(map(len, found)) == sorted(lengths)),
        ({"lengths": " ".join(slots)}, lambda found: any(fill(order, slots) for order in permutations(found))),
        ({"exclude": [word]}, lambda found: word not in found),
        ({"include": [word], "max_words": 3}, lambda found: word in found and len(found) <= 3),
    ]:
        if "include" in options and word not in words:
            continue
        ranked = index.anagram(letters, all=True, **options).anagrams
        streamed = index.anagram(letters, all=True, ranked=False, **options).anagrams
        expected = list(filter(keeps, everything))
        if isinstance(options.get("lengths"), str):  # Two words may fill two different slots either way round.
            both = [list(order) for found in expected for order in set(permutations(found)) if fill(order, slots)]
            assert sorted(ranked) == sorted(streamed) == sorted(both)
            continue
        assert as_sets(ranked) == as_sets(streamed) == expected
        assert index.anagram(letters, limit=5, **options).anagrams == ranked[:5]
        if "lengths" in options:
            assert all(list(map(len, found)) == lengths for found in ranked + streamed)
    rack = index.anagram(letters, partial=True, all=True).anagrams
    assert sorted(rack) == [[word] for word in words if brute.fits(word, letters)]
    assert [len(word) for [word] in rack] == sorted((len(word) for [word] in rack), reverse=True)


@pytest.mark.parametrize(
    ("letters", "options"),
    [
        ("rtsomnoaesr", {}),
        ("tnilc doowtsae", {"max_words": 3}),
        ("tniop lamiced a", {"lengths": [4, 5, 4]}),
        ("nedrag?", {}),
    ],
)
def test_the_shortlist_is_the_cheapest_of_a_full_enumeration(plain, letters, options):
    every = plain.anagram(letters, all=True, ranked=False, **options).anagrams
    frequency = standings({word for words in every for word in words})

    def costs(anagrams):
        return sorted(round(sum(11 - frequency[word] for word in words), 2) for words in anagrams if len(words) > 1)

    singles = sum(len(words) == 1 for words in every)
    best = plain.anagram(letters, limit=singles + anagram.SHORTLIST, **options).anagrams
    assert all(len(words) == 1 for words in best[:singles])
    assert costs(best) == costs(every)[: anagram.SHORTLIST]
    assert plain.anagram(letters, **options).anagrams == best[:20]


def test_phrases_read_in_a_natural_order(bundled):
    assert bundled.anagram("Dirty room!").anagrams[0] == ["dormitory"]
    assert bundled.anagram("eleven plus two").anagrams[0] == ["twelve", "plus", "one"]


def test_the_input_stays_but_does_not_lead(bundled):
    assert bundled.anagram("dormitory").anagrams[:2] == [["dirty", "room"], ["dormitory"]]
    assert bundled.anagram("listen").anagrams[:5] == [["silent"], ["enlist"], ["tinsel"], ["inlets"], ["listen"]]
    found = [" ".join(words) for words in bundled.anagram("a gentleman").anagrams]
    assert min(found.index(echo) for echo in ("a gentleman", "a gentle man")) >= 10


@pytest.mark.parametrize("lengths", ["(3,5)", "i??,5", "3-5", [3, 5]])
def test_a_known_phrase_leads_when_the_lengths_are_given(bundled, lengths):
    for letters in ("mice race", "icecream"):
        found = bundled.anagram(letters, lengths=lengths).anagrams
        assert (found[0], found.count(found[0])) == (["ice", "cream"], 1)


def test_a_blank_is_spent_once(plain):
    result = plain.anagram("worl?", max_words=1)
    became = {word: blank for [word], blank in zip(result.anagrams, result.blanks, strict=True)}
    assert became == {"growl": "g", "lower": "e", "prowl": "p", "rowel": "e", "whorl": "h", "world": "d"}


def test_a_rack_of_many_blanks(index_of):
    assert index_of(["strength", "lengthen", "cat"]).anagram("gh??????", max_words=1).anagrams == [
        ["strength"],
        ["lengthen"],
    ]


def test_names_stay_out_until_asked_for(wamerican):
    assert wamerican.anagram("paris", max_words=1).anagrams == [["pairs"]]
    assert ["Paris"] in wamerican.anagram("paris", max_words=1, names=True).anagrams
    assert wamerican.anagram("polish", max_words=1).anagrams == [["polish"]]


def test_a_long_phrase_gives_twenty_of_the_best_and_says_they_are_unproven(plain, index_of):
    # Few enough words that every anagram can be listed, and its cost added up here.
    letters, words = "the rain in spain stays in the hat", plain.match("*", min_frequency=4.4).words
    index = index_of([word for word in words if len(word) > 2])
    frequency = standings(index.words())
    every = index.anagram(letters, all=True, ranked=False).anagrams

    def cost(words):
        return round(sum(11 - frequency[word] for word in words), 2)

    result = index.anagram(letters)
    assert (len(result.anagrams), len(every) > 2000, result.proven, result.timed_out) == (20, True, False, False)
    cheapest = sorted(map(cost, every))
    assert max(map(cost, result.anagrams)) <= cheapest[len(every) // 10] < cheapest[len(every) // 2]
    # The beam may miss the very cheapest, which is why they are not proven.
    assert min(map(cost, result.anagrams)) <= cheapest[len(every) // 100]
    assert index.anagram("rain in spain").proven


@pytest.mark.parametrize(
    "phrase", ["pack my box with five dozen liquor jugs and go home now", "to be or not to be " * 7]
)
def test_the_longest_phrases_are_answered_and_a_longer_list_keeps_their_order(bundled, phrase):
    twenty, thirty = (bundled.anagram(phrase, limit=limit).anagrams for limit in (20, 30))
    assert twenty == thirty[:20]
    assert [sorted("".join(words).replace("é", "e").lower()) for words in thirty] == [
        sorted(phrase.replace(" ", ""))
    ] * 30


@pytest.mark.parametrize(("letters", "said"), [("qzx", "no word that fits uses q, x or z"), ("iiiv", "stopword")])
def test_says_why_there_is_none(wamerican, letters, said):
    assert said in wamerican.anagram(letters).reason


@pytest.mark.parametrize(
    ("letters", "options", "said"),
    [
        ("listen", {"lengths": "4,5"}, "add up to 9 but there are 6"),
        ("listen", {"lengths": "4;2"}, "not a length"),
        ("listen", {"include": ["zest"]}, 'lack "z"'),
        ("listen", {"max_words": 0}, "1 or more"),
        ("listen", {"min_length": 4, "max_length": 3}, "above"),
        ("listen", {"partial": True, "include": ["tin"]}, "single words"),
        ("listen", {"partial": True, "lengths": "3,3"}, "single words"),
        ("r2d2", {}, "not a letter"),
        (" ", {}, "no letters"),
    ],
)
def test_bad_input(bundled, letters, options, said):
    with pytest.raises(InputError, match=said):
        bundled.anagram(letters, **options)
