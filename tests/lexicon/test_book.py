"""What a program can check of the word book. Each test lists the lines at fault."""

import re
import string
from collections import Counter, defaultdict

import pytest

from wordindex import data
from wordindex.core.languages import LANGUAGES
from wordindex.core.letters import fold, masks
from wordindex.data import book

PARTS = "noun verb adjective adverb pronoun preposition conjunction determiner number exclamation".split()
LINE = re.compile(
    rf"(I|[a-z]+) \| (6|8|11|14)( us| uk)? \| ({'|'.join(PARTS)}|form of [a-z]+) \|( [a-z]+(:us|:uk)?)* \|( [^|]*\S)?"
)
FEWEST_HEADWORDS = 9_000
LONGEST_MEANING = 70
TWINS_OF_NO_COUNTRY = [{"ambiance", "ambience"}, {"drily", "dryly"}]


@pytest.fixture(scope="module")
def headwords():
    return {each.word: each for each in book.headwords("en")}


def page(letter):
    return (data.FOLDER / "en/book" / f"{letter}.txt").read_text(encoding="utf-8").splitlines()


def words_in(text):
    return set(re.findall("[a-z]+(?:'[a-z]+)?", text.lower()))


def test_every_line_has_the_form():
    assert [line for letter in string.ascii_lowercase for line in page(letter) if not LINE.fullmatch(line)] == []


@pytest.mark.parametrize("letter", string.ascii_lowercase)
def test_a_page_has_the_words_of_its_letter_in_order(letter):
    words = [line.split()[0].lower() for line in page(letter)]
    assert words == sorted(words)
    assert {word[0] for word in words} == {letter}


def test_no_headword_is_repeated():
    assert [word for word, count in Counter(each.word for each in book.headwords("en")).items() if count > 1] == []


def test_there_are_enough_headwords(headwords):
    assert sum(not each.base for each in headwords.values()) >= FEWEST_HEADWORDS


def test_a_meaning_fits_one_line(headwords):
    assert [word for word, each in headwords.items() if len(each.meaning) > LONGEST_MEANING] == []


def test_young_words_and_short_words_have_meanings(headwords):
    assert [word for word, each in headwords.items() if not each.meaning and (each.age <= 8 or len(word) <= 5)] == []


def test_no_word_or_form_is_in_its_own_clue(headwords):
    def family(line):
        return {line.word.lower(), *line.forms, line.base}

    assert [word for word, each in headwords.items() if family(each) & words_in(each.meaning)] == []


def test_words_one_letter_apart_have_different_clues(headwords):
    alike = defaultdict(list)
    for word, each in headwords.items():
        for mask in masks(word) if each.meaning else []:
            alike[mask, each.meaning].append(each)
    # Two spellings of one word, such as gray and grey, may share theirs.
    shared = [group for group in alike.values() if len(group) > 1 and not any(each.country for each in group)]
    assert [words for group in shared if (words := {each.word for each in group}) not in TWINS_OF_NO_COUNTRY] == []


def test_no_word_is_rude_or_grim(headwords):
    marked = {word.lower() for word in data.rude_words("en")}
    assert [word for each in headwords.values() for word in (each.word, *each.forms) if word in marked] == []


def test_no_meaning_has_a_rude_or_grim_word(headwords):
    marked = {word.lower() for word in data.rude_words("en")}
    assert [word for word, each in headwords.items() if marked & words_in(each.meaning)] == []


def test_an_irregular_form_names_a_headword(headwords):
    assert [word for word, each in headwords.items() if each.base and each.base not in headwords] == []


def test_an_irregular_form_shares_its_headwords_band(headwords):
    forms = [each for each in headwords.values() if each.base in headwords]
    assert [each.word for each in forms if each.age != headwords[each.base].age] == []


def test_the_bundled_list_has_every_word_and_form(headwords):
    spellings = data.ENGLISH_WORDS.read_text(encoding="utf-8").split()
    listed = {*spellings, *(fold(word, LANGUAGES["en"]) for word in spellings if word.isalpha() and word.islower())}
    assert [word for each in headwords.values() for word in (each.word, *each.forms) if word not in listed] == []
