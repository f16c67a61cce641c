import pytest

from tests.conftest import rudeness
from wordindex import data
from wordindex.core.languages import LANGUAGES
from wordindex.core.letters import fold
from wordindex.data.idioms import idioms, variants
from wordindex.store.model import RUDE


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


def test_the_newer_words_are_there_with_their_forms(bundled):
    newer = {word for line in data.lines_of(data.NEWER_WORDS) for word in line.split()}
    assert newer - set(bundled.words()) == set()


def test_every_idiom_with_no_rude_word_is_a_phrase(bundled):
    def letters(phrase):
        return fold(phrase, LANGUAGES["en"])

    listed = set(map(letters, bundled.words(phrases=True)))
    forms = [form for idiom in idioms() for form in idiom.forms if rudeness(form) != RUDE]
    assert [form for form in forms if letters(form) not in listed] == []


def test_an_idiom_has_its_forms_its_meaning_and_its_mark():
    by_form = {form: idiom for idiom in idioms() for form in idiom.forms}
    assert by_form["a rotten apple"].forms == ["a bad apple", "a rotten apple"]
    assert "good luck" in by_form["break a leg"].meaning
    assert by_form["bite the bullet"].unfit
    assert not by_form["break a leg"].unfit


@pytest.mark.parametrize(
    ("form", "others"),
    [
        ("bite your tongue", ["bite one's tongue"]),
        ("as busy as a bee", ["busy as a bee"]),
        ("a drop in the bucket", ["drop in the bucket"]),
        ("don't hold your breath", []),
        ("a watched pot never boils", []),
    ],
)
def test_an_idiom_is_listed_as_dictionaries_give_it_too(form, others):
    assert variants(form) == others


def test_solvers_find_idioms(bundled):
    longest = "you can lead a horse to water but you can't make it drink"
    assert bundled.match("breakaleg", phrases=True).words == ["break a leg"]
    assert "bite the bullet" in bundled.match("b??? ??? b?????").words
    assert bundled.match("youcanlead*itdrink", phrases=True).words == [longest]
    assert bundled.anagram("bulletbitethe", lengths=[4, 3, 6]).anagrams[0] == ["bite", "the", "bullet"]


@pytest.mark.parametrize("name", ["New York", "Mona Lisa"])
def test_names_of_several_words_are_offered_with_names(bundled, name):
    assert bundled.match(name.lower(), names=True).words == [name]
    assert bundled.match(name.lower()).words == []
