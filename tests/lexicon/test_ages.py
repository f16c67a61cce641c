"""The word book in the product: `age` and `spelling`, and the words that makers and hints call for."""

import zlib

import pytest

from tests.conftest import SMALL, run
from tests.store.test_migration import RELEASED, restored
from wordindex import InputError, WordIndex, data
from wordindex.core.languages import LANGUAGES
from wordindex.data import book
from wordindex.lexicon.everyday import own_line
from wordindex.store import model
from wordindex.store.marks import words_by_band

AGES = {word: age for (age, _), words in words_by_band("en").items() for word in words}


def test_marks_changes_with_the_data():
    """If this fails, put the number that it shows in `MARKS`."""
    bands = [
        sorted((age, country or "", sorted(words)) for (age, country), words in words_by_band(code).items())
        for code in LANGUAGES
    ]
    marks = [(sorted(data.rude_words(code).items()), sorted(data.stop_list(code))) for code in LANGUAGES]
    assert str(zlib.crc32(repr([marks, bands]).encode())) == model.MARKS


@pytest.mark.parametrize(("age", "band"), [(3, 6), (6, 6), (10, 8), (11, 11), (99, 14)])
def test_a_solver_keeps_to_the_highest_band_that_is_not_above_the_age(bundled, age, band):
    words = set(bundled.words(age=age))
    expected = {word for line in book.headwords("en") if line.age <= band for word in (line.word, *line.forms)}
    assert {word for word in words if word.isascii()} == expected & set(bundled.words())


@pytest.mark.parametrize(
    "word", ["vodka", "crotch", "fecal", "ghetto", "covid", "gun", "beer", "hath", "lakers", "nite"]
)
def test_an_unsuitable_word_has_no_age_and_is_still_found(bundled, word):
    assert bundled.lookup(word).age is None
    assert bundled.match(word, age=14).words == []


def test_a_form_follows_its_headword_and_a_name_does_not(bundled):
    assert {bundled.lookup(word).age for word in ("mouse", "mice", "went", "whales", "I")} == {6}
    assert bundled.match("bill", age=14, names=True).words == ["bill"]
    assert bundled.lookup("whale").clue == own_line("whale").meaning
    assert "--age" in bundled.match("arid", age=8).reason


@pytest.mark.parametrize("dump", RELEASED, ids=lambda path: path.stem)
def test_an_older_index_gains_the_ages(dump, tmp_path):
    with WordIndex.open(restored(dump, tmp_path)) as index:
        assert index.words(age=6) == ["café", "cat", "qat"]


def test_an_added_word_counts_as_known_and_keeps_its_age(index_of):
    index = index_of(SMALL)
    index.add_words(["zorp", "arid"])
    assert {"zorp", "arid"} <= set(index.words(age=6))
    assert index.lookup("arid").age == 14
    assert index.verify()


@pytest.mark.parametrize("age", [6, 8, None])
def test_makers_call_only_for_the_band(bundled, age):
    words = [word for made in bundled.make_ladder(age=age, count=40, seed=1).puzzles for word in made.solution]
    words += [word for made in bundled.make_jumble(age=age, count=20, seed=1).puzzles for word in made.clue_words]
    words += bundled.make_grid(age=age, seed=1).puzzles[0].familiar
    assert max(AGES.get(bundled.lookup(word).letters, 99) for word in set(words)) <= (age or 14)


def test_a_player_may_use_a_word_of_any_age(bundled):
    assert bundled.check_ladder("cold wold word", age=6).valid


@pytest.mark.parametrize(("spelling", "middle"), [(None, "gray"), ("US", "gray"), ("uk", "grey")])
def test_a_puzzle_calls_for_one_countrys_spellings(index_of, spelling, middle):
    index = index_of(["tray", "gray", "grab", "prey", "grey", "grew"])
    made = index.make_ladder(steps=1, count=9, age=14, spelling=spelling).puzzles
    assert {word for each in made for word in each.solution} & {"gray", "grey"} == {middle}


def test_a_theme_word_is_used_though_the_book_leaves_it_out(bundled, write, tmp_path):
    db = WordIndex.build(write(bundled.match("????").words), tmp_path / "a.db").db
    WordIndex.build(write(["beer"]), db, list="class")
    with WordIndex.open(db) as index:
        assert "beer" in index.make_ladder(theme="class", age=8, seed=1).puzzles[0].solution


def test_when_the_book_runs_out_frequency_is_used_and_that_is_said(index_of):
    index = index_of(["bear", "beer", "deer", "cat", "dog"])
    assert "how common" in index.make_ladder(steps=1).notice
    assert "--age" in index.make_ladder(steps=1, age=14).reason
    assert "how common" not in index.make_ladder(steps=1, familiar=3).notice


def test_a_language_with_no_book_has_no_ages(index_of):
    index = index_of("casa cosa rosa rota nota noto voto moto mato".split(), language="it")
    assert "how common" in run("make", "ladder", "--db", index.path).stderr
    with pytest.raises(InputError, match="Italian"):
        index.make_ladder(age=8)
    with pytest.raises(InputError, match="Too few"):
        index_of(["zorp", "zarp", "qat", "cat"]).words(age=8)


def test_of_equally_short_ladders_one_in_the_books_words_is_first(index_of):
    assert index_of(["wane", "wine", "vine", "vane"]).ladder("wane", "vine").ladders == [["wane", "vane", "vine"]]


def test_hints_keep_to_the_book(bundled):
    assert bundled.hint_ladder(["poor"], "rich").hint == "The end is 7 steps from your last word, in familiar words."
    assert "--familiar 0" in bundled.hint_grid("gu/n.", found=["gnu"]).reason
    assert "gun" in bundled.hint_grid("gu/n.", found=["gnu"], familiar=0, level=3).hint
