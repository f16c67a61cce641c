import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import brute, strategies
from wordindex import InputError

ALPHABET = "abeist"
PARTS = {
    "?": ALPHABET,
    ".": ALPHABET,
    "_": ALPHABET,
    "*": "*",
    "@": "aei",
    "#": "bst",
    "[ab]": "ab",
    "[b-i]": "bei",
    "[!ST]": "abei",
}
PARTS |= {letter: letter for letter in ALPHABET}


@settings(max_examples=4)
@given(strategies.word_lists(ALPHABET, 500, 1, 8), st.randoms(use_true_random=True))
def test_agrees_with_brute_force(index_of, words, chance):
    index = index_of(words)
    for _ in range(60):
        parts = chance.choices([*PARTS, "*", "*"], k=chance.randint(1, 5))
        containing, without = "".join(chance.choices("aes", k=chance.randint(0, 2))), chance.choice(["", "t", "bi"])
        allowed = [word for word in words if all(word.count(each) >= containing.count(each) for each in containing)]
        allowed = [word for word in allowed if all(word.count(letter) == parts.count(letter) for letter in without)]
        found = index.match("".join(parts), containing=containing, without=without).words
        assert sorted(found) == [word for word in allowed if brute.matches(word, [PARTS[part] for part in parts])]
    for _ in range(5):  # Each expression starts a process.
        expression = "".join(chance.choices(["a", "b?", "e+", "(s|t)", ".*", "i{0,2}", "|"], k=3))
        found = index.match(expression, regex=True).words
        assert sorted(found) == [word for word in words if re.fullmatch(expression, word)]
        found = index.match(f"^{expression}", regex=True).words
        assert sorted(found) == [word for word in words if re.search(f"^{expression}", word)]


def test_commonest_first(plain):
    assert plain.match("C?T").words == ["cut", "cat", "cot"]
    assert (plain.match("c?t", limit=2).complete, plain.match("c?t", limit=3).complete) == (False, True)


def test_a_limit_keeps_the_order_of_the_whole_list(wamerican):
    assert wamerican.match("p*", names=True, limit=4000).words == wamerican.match("p*", names=True).words[:4000]


def test_a_scan_of_many_pages_loses_nothing(plain):
    assert len(set(plain.match("*", all=True, ranked=False).words)) == len(plain.words()) == 63_875


def test_numerals_are_hidden_with_the_reason(wamerican):
    assert "stopword" in wamerican.match("viii").reason
    assert "stopword" in wamerican.match("xvii?").reason
    assert wamerican.match("mix").words == ["mix"]


def test_no_pattern_outruns_the_time_limit(index_of):
    index = index_of(["a" * 60])
    assert index.match("*a" * 30 + "b*").reason.startswith("No word fits")
    assert index.match("(a|aa)+(?<!a)", regex=True, time_limit=0.2).timed_out
    with pytest.raises(InputError, match="200 MB"):
        index.match("((a{1000}){1000}){1000}", regex=True)


@pytest.mark.parametrize(
    ("pattern", "regex", "place"),
    [
        ("c[at", False, 2),
        ("ca]t", False, 3),
        ("c[]t", False, 2),
        ("c[z-a]", False, 3),
        ("ca+", False, 3),
        ("c[a1]", False, 4),
        ("ca)t", True, 3),
    ],
)
def test_a_malformed_pattern_is_pointed_at(bundled, pattern, regex, place):
    with pytest.raises(InputError, match=f"position {place} ") as caught:
        bundled.match(pattern, regex=regex)
    assert f"{pattern[: place - 1]}→{pattern[place - 1 :]}" in str(caught.value)


def test_only_and_lengths(plain):
    found = plain.match("*", only="aclnopt", containing="o", min_length=4, max_length=6).words
    assert sorted(found) == [word for word in plain.words() if re.fullmatch("[aclnopt]{4,6}", word) and "o" in word]
    assert "cotton" in found


def test_without_applies_to_the_open_places(plain):
    found = plain.match("????e", without="ges").words
    assert sorted(found) == [word for word in plain.words() if re.fullmatch("[^ges]{4}e", word)]
    assert "crane" in found


def test_a_dollar_in_a_class_is_no_anchor(plain):
    assert plain.match("[$c]at", regex=True).words == ["cat"]


@pytest.mark.parametrize(("typed", "words"), [("(3,5)", ["ice cream"]), ("(4-2)", ["make-up"]), ("(7)", ["giraffe"])])
def test_an_enumeration_is_read_as_crosswords_print_it(index_of, typed, words):
    index = index_of(["ice cream", "make-up", "giraffe", "icebound", "banana"])
    assert index.match(typed).words == words
