"""The word books, topics, pairs and sayings of languages other than English."""

import re
import sqlite3
from collections import Counter, defaultdict
from contextlib import closing

import pytest

from tests.sayings import sayings
from wordindex import WordIndex, data
from wordindex.core.languages import LANGUAGES
from wordindex.core.letters import fold, masks
from wordindex.data import book
from wordindex.data.topics import school_topics, topic_meanings, written_pairs
from wordindex.lexicon.saying import sayings_of
from wordindex.sheets.wording import players_wording
from wordindex.store import model
from wordindex.store.marks import marks_of, words_by_band

OTHERS = [code for code, language in LANGUAGES.items() if language.is_known and code != "en"]
each_book = pytest.mark.parametrize("code", ["es", "fr", "de"])


def words_in(text):
    return set(re.findall(r"\w+", text.lower()))


@each_book
def test_2500_headwords_each_have_a_band_and_a_clue_that_keeps_its_secret(code):
    headwords, rudeness = list(book.headwords(code)), marks_of(LANGUAGES[code]).rudeness
    assert len({each.word for each in headwords}) == len(headwords) >= 2500
    assert {each.age for each in headwords} == {6, 8, 11}
    assert [each.word for each in headwords if not 0 < len(each.meaning) <= 80] == []
    assert [each.word for each in headwords if each.word.lower() in words_in(each.meaning)] == []
    assert [each.word for each in headwords if rudeness(each.word) == model.RUDE] == []


@each_book
def test_40_topics_have_a_clue_for_every_word(code):
    topics, clued = school_topics(code), {word for word, _, _ in book.banded_words(code)}
    assert len(topics) >= 40
    assert max(Counter(name for topic in topics for name in topic.names).values()) == 1
    pairs = {(topic.names[0], word) for topic in topics for word in topic.words}
    assert {pair for pair in pairs if pair[1] not in clued} <= topic_meanings(code).keys() <= pairs


@each_book
def test_150_pairs_connect_in_the_books_words(code):
    language, islands = LANGUAGES[code], defaultdict(set)
    for word in {fold(word, language) for word, _, _ in book.banded_words(code) if len(word) <= 6}:
        island = {word, *masks(word)}.union(*(islands[mask] for mask in masks(word)))
        islands.update(dict.fromkeys(island, island))
    assert sum(fold(end, language) in islands[fold(start, language)] for start, end in written_pairs(code)) >= 150


def test_an_index_from_before_the_book_gains_it(index_of, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr(book, "banded_words", lambda _: [])
        earlier.setattr(model, "MARKS", "earlier")
        words_by_band.cache_clear()
        path = index_of(["perro", "gato", "zurriago"], language="es").path
    words_by_band.cache_clear()
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("SELECT max(age) FROM playable_words").fetchone() == (None,)
    with WordIndex.open(path) as index:
        assert index.words(age=6) == ["gato", "perro"]
        assert index.define("perro").definitions[0].source == "wordindex"


def test_makers_call_only_for_the_books_words_and_a_caption_is_the_answers_clue(spanish):
    known = {fold(word, LANGUAGES["es"]) for word, _, _ in book.banded_words("es")}
    clues = {each.word: each.meaning for each in book.headwords("es")}
    ladders, jumbles = spanish.make_ladder(count=8, seed=1, clued=True), spanish.make_jumble(count=4, seed=1)
    words = [word for made in ladders.puzzles for word in made.solution]
    words += [word for made in jumbles.puzzles for word in made.clue_words]
    assert (len(ladders.puzzles), {fold(word, LANGUAGES["es"]) for word in words} - known) == (8, set())
    assert [made.caption.lower() for made in jumbles.puzzles] == [
        clues[made.solution].lower() for made in jumbles.puzzles
    ]
    assert {"perro", "gato"} <= set(spanish.words(topic="animales", age=6))


@pytest.mark.parametrize("code", OTHERS)
def test_every_saying_is_translated_with_its_blanks(code):
    own = sayings_of(LANGUAGES[code])
    assert own.keys() <= sayings() <= players_wording(LANGUAGES[code]).keys()
    for english, translation in own.items():
        for text in [translation] if isinstance(translation, str) else translation:
            blanks, wanted = (set(re.findall(r"\{\w+\}", each)) for each in (text, english))
            assert wanted - {"{count}"} <= blanks <= wanted, english


def test_a_language_is_a_folder_of_data():
    assert all((data.FOLDER / code / "headings.txt").exists() for code in OTHERS)


def test_a_clue_is_matched_with_the_books_meanings(index_of):
    index = index_of(["amigo", "ahora", "abaco", "abeja"], language="es")
    assert index.match("a????", clue="sirve para contar con bolitas").words[0] == "abaco"
