import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import brute, strategies
from wordindex import InputError
from wordindex.puzzles.anagram import solve as anagram
from wordindex.search import phrases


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


@settings(max_examples=30)
@given(strategies.word_lists("aestn", 45, 1, 5), strategies.words("aestn", 4, 7), st.integers(0, 2), st.randoms())
def test_agrees_with_brute_force(index_of, monkeypatch, words, letters, blanks, chance):
    # Small batches put the seams between them to the test.
    monkeypatch.setattr(anagram, "SHORTLIST", 3)
    monkeypatch.setattr(phrases, "_LARGEST_BATCH", 40)
    index = index_of(words)
    letters = letters[blanks:] + "?" * blanks
    everything = brute.anagrams(words, letters)
    some = chance.choice(everything or [[letters]])
    lengths = chance.sample(list(map(len, some)), len(some))
    word = some[0].replace("?", "a")
    for options, keeps in [
        ({}, lambda found: True),
        ({"max_words": 1}, lambda found: len(found) == 1),
        ({"max_words": 3}, lambda found: len(found) <= 3),
        ({"min_length": 2, "max_length": 3}, lambda found: all(2 <= len(part) <= 3 for part in found)),
        ({"lengths": lengths}, lambda found: sorted(map(len, found)) == sorted(lengths)),
        ({"exclude": [word]}, lambda found: word not in found),
        ({"include": [word], "max_words": 3}, lambda found: word in found and len(found) <= 3),
    ]:
        if "include" in options and word not in words:
            continue
        ranked = index.anagram(letters, all=True, **options).anagrams
        streamed = index.anagram(letters, all=True, ranked=False, **options).anagrams
        assert as_sets(ranked) == as_sets(streamed) == list(filter(keeps, everything))
        assert index.anagram(letters, limit=5, **options).anagrams == ranked[:5]
        if "lengths" in options:
            assert all(list(map(len, found)) == lengths for found in ranked + streamed)
    rack = index.anagram(letters, partial=True, all=True).anagrams
    assert sorted(rack) == [[word] for word in words if brute.fits(word, letters)]
    assert [len(word) for [word] in rack] == sorted((len(word) for [word] in rack), reverse=True)


@pytest.mark.parametrize(
    ("letters", "options"),
    [
        ("astronomers", {}),
        ("clint eastwood", {"max_words": 3}),
        ("a decimal point", {"lengths": [4, 5, 4]}),
        ("garden?", {}),
    ],
)
def test_the_shortlist_is_the_cheapest_of_a_full_enumeration(plain, letters, options):
    every = plain.anagram(letters, all=True, ranked=False, **options).anagrams
    frequency = {word: plain.lookup(word).frequency for word in {word for words in every for word in words}}

    def costs(anagrams):
        return sorted(round(sum(11 - frequency[word] for word in words), 2) for words in anagrams if len(words) > 1)

    singles = sum(len(words) == 1 for words in every)
    best = plain.anagram(letters, limit=singles + anagram.SHORTLIST, **options).anagrams
    assert all(len(words) == 1 for words in best[:singles])
    assert costs(best) == costs(every)[: anagram.SHORTLIST]
    assert plain.anagram(letters, **options).anagrams == best[:20]


def test_phrases_read_in_a_natural_order(bundled):
    assert bundled.anagram("Dirty room!").anagrams[:2] == [["dormitory"], ["dirty", "room"]]
    assert bundled.anagram("you thank").anagrams[0] == ["thank", "you"]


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


def test_a_long_phrase_gives_the_best_twenty(plain, index_of):
    # Few enough words that every anagram can be listed, and its cost added up here.
    letters, words = "the rain in spain stays in the hat", plain.match("*", min_frequency=4.4).words
    index = index_of([word for word in words if len(word) > 2])
    frequency = {word: index.lookup(word).frequency for word in index.words()}
    every = index.anagram(letters, all=True, ranked=False).anagrams
    costs = sorted(round(sum(11 - frequency[word] for word in words), 2) for words in every)
    result = index.anagram(letters, time_limit=100)
    assert (len(result.anagrams), len(every) > 1000, result.complete, result.timed_out) == (20, True, False, False)
    assert (
        max(round(sum(11 - frequency[word] for word in words), 2) for words in result.anagrams)
        <= costs[20]
        < costs[100]
    )


@pytest.mark.parametrize(("letters", "said"), [("qzx", "no word that fits uses q, x or z"), ("iiiv", "stopword")])
def test_says_why_there_is_none(wamerican, letters, said):
    assert said in wamerican.anagram(letters).reason


@pytest.mark.parametrize(
    ("letters", "options", "said"),
    [
        ("listen", {"lengths": "4,5"}, "add up to 9 but there are 6"),
        ("listen", {"lengths": "x"}, "not a list of lengths"),
        ("listen", {"include": ["zest"]}, 'lack "z"'),
        ("listen", {"max_words": 0}, "1 or more"),
        ("listen", {"min_length": 4, "max_length": 3}, "above"),
        ("r2d2", {}, "not a letter"),
        (" ", {}, "no letters"),
    ],
)
def test_bad_input(bundled, letters, options, said):
    with pytest.raises(InputError, match=said):
        bundled.anagram(letters, **options)
