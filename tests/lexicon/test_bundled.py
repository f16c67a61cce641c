import pytest


def test_british_and_newer_words_are_there(bundled):
    words = "lockdown ebook vlog influencer colour theatre grey wifi sudoku ok pyjamas gameplay livestream".split()
    assert [word for word in words if bundled.match(word).words != [word]] == []


def test_slips_and_foreign_words_do_not_pass_for_everyday_ones(bundled):
    assert not bundled.check_word("recieve").valid
    assert {"mein", "takin", "heres", "costa", "wifi"} & set(bundled.words(min_frequency=3)) == {"wifi"}


def test_a_word_does_not_borrow_its_namesakes_frequency(bundled, index_of):
    for index in (bundled, index_of(["louis", "kelly", "carl", "beth", "will", "daisy"])):
        everyday = set(index.words(min_frequency=3))
        assert everyday & {"louis", "kelly", "carl", "beth", "will", "daisy"} == {"will", "daisy"}
    assert bundled.match("louis", names=True, min_frequency=4).words == ["Louis"]


@pytest.mark.parametrize(
    ("pattern", "phrase"),
    [("i?? ?????", "ice cream"), ("?-ray", "x-ray"), ("y? y?", "yo-yo"), ("* cream", "ice cream")],
)
def test_a_pattern_with_a_break_finds_phrases(bundled, pattern, phrase):
    assert phrase in bundled.match(pattern).words


def test_a_break_is_where_the_words_part(bundled):
    found = bundled.match("??? ????").words
    assert {tuple(len(word.replace("'", "")) for word in phrase.replace("-", " ").split()) for phrase in found} == {
        (3, 4)
    }
    assert not [phrase for phrase in bundled.words(phrases=True) if "genus" in phrase.split() and " " in phrase]


def test_phrases_are_offered_on_request_and_never_in_ladders_or_grids(bundled):
    assert "--phrases" in bundled.match("icecream").reason
    assert bundled.match("icecream", phrases=True).words == ["ice cream"]
    assert bundled.anagram("mice race", phrases=True).anagrams[0] == ["ice cream"]
    assert "x-ray" not in [*bundled.neighbours("tray").words, *(found.word for found in bundled.grid("xr/ay").words)]
