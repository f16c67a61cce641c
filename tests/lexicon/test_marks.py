"""Every listed language's marks, and how they and the stop list reach an index that is older than they are."""

import re
import sqlite3
from contextlib import closing

import pytest
import wordfreq

from wordindex import InputError, WordIndex, data
from wordindex.core.languages import LANGUAGES
from wordindex.core.letters import fold, is_letters
from wordindex.store import model
from wordindex.store.marks import marks_of

# For each language: rude words, inflected ones among them; one that no puzzle calls for; and innocent ones.
SAMPLES = {
    "ca": ("puta putes merda collons", "assassinat", "casa disputa"),
    "cs": ("kurva kurvy hovno prdeli", "vražda", "kurz hovor"),
    "da": ("fisse fissen pik luderne", "mord", "fisk slut"),
    "de": ("Arsch Ärsche Fotze scheiße scheisse gefickt", "Mord", "Barsch Haus"),
    "el": ("πουτάνα πουτάνες μαλάκα πουτανα", "φόνος", "γάμος σπίτι"),
    "es": ("puta putas coño joder jodiendo mierda", "asesinato", "cono disputa año"),
    "fi": ("vittu vitun paskaa kyrpä", "murha", "talo vitamiini"),
    "fr": ("pute putes merde enculé enculés encule", "meurtre", "député culture cul-de-sac pique-niquer"),
    "he": ("זונה זונות חרא", "רצח", "בית משפחה"),
    "it": ("cazzo cazzi merda stronzi", "omicidio", "casa cazzuola"),
    "nb": ("fitte fitta pikk knuller", "mord", "hus fisk"),
    "nl": ("kut hoer hoeren neuken geneukt", "moord", "huis hoera"),
    "pl": ("kurwa kurwami chuj pierdolony", "morderstwo", "kura dom"),
    "pt": ("puta putas caralho fodido", "assassinato", "disputa casa coco"),
    "ru": ("хуй пизда пизды блядь ёбаный ебаный", "убийство", "хлеб рубля"),
    "sv": ("fitta fittan kuk knullade", "mord", "sex hus"),
    "tr": ("orospu orospular siktir amcık", "cinayet", "sık amca"),
    "uk": ("хуй пизда блядь курва", "вбивство", "хліб хата"),
}
LISTED = [code for code, language in LANGUAGES.items() if language.is_known]


@pytest.mark.parametrize("code", [code for code in LISTED if code != "en"])
def test_each_language_has_its_marks(index_of, code):
    rude, grim, innocent = (words.split() for words in SAMPLES[code])
    index = index_of([*rude, *grim, *innocent], language=code, format="lines")
    assert sorted(index.rude_words()) == sorted(rude)
    assert sorted(index.words(clean=True)) == sorted([*grim, *innocent])
    made = index.make_search(theme_text="\n".join([*rude, *grim, *innocent]), seed=1)
    assert sorted(made.theme.used) == sorted(innocent)


@pytest.mark.parametrize("code", LISTED)
def test_a_file_of_marks_is_well_formed(code):
    lines = list(data.lines_under_headings(data.FOLDER / code / "rude.txt"))
    entries = {(heading, word) for heading, line in lines for word in line.split()}
    assert {heading for heading, _ in entries} - {"decent"} == {"rude", "risky", "grim"}
    assert len(entries) == len({word for _, word in entries}), "a word stands under two headings"
    assert [word for _, word in entries if not is_letters(fold(word.removesuffix("*"), LANGUAGES[code]))] == []


@pytest.mark.parametrize("code", LISTED)
def test_none_of_the_commonest_words_is_hidden_as_rude(code):
    """Swearing is common in wordfreq's sources, but not as common as this."""
    marks = marks_of(LANGUAGES[code])
    assert [word for word in wordfreq.top_n_list(code, 80) if marks.rudeness(word) == model.RUDE] == []


def test_a_year_of_spanish_ladders_has_no_obscene_word(spanish):
    obscene = "puta puto culo coño caca pedo pene teta mear mea joda jode orto poto paja ano cago caga sexo".split()
    ladders = spanish.make_ladder(count=365, seed=1).puzzles
    assert len(ladders) == 365
    assert {word for ladder in ladders for word in ladder.solution}.intersection(obscene) == set()


@pytest.fixture
def built_before_the_data(monkeypatch, write):
    """Builds and edits an index as a version would that had no marks and this stop list."""

    def build(words, stop_list, edit, **options):
        source = write(words)
        with monkeypatch.context() as earlier:
            earlier.setattr(data, "rude_words", lambda _: {})
            earlier.setattr(data, "stop_list", lambda _: stop_list)
            earlier.setattr(model, "MARKS", "earlier")
            marks_of.cache_clear()
            db = WordIndex.build(source, source.with_suffix(".db"), **options).db
            with WordIndex.open(db) as index:
                edit(index)
        marks_of.cache_clear()
        return db

    return build


def test_new_marks_reach_an_old_index_and_leave_the_users_alone(built_before_the_data, write):
    def edit(index):
        index.add_rude_words(["casa", "mierda"])
        index.import_edits(write("rude,remove,culo\n"))

    db = built_before_the_data("puta putas casa culo gato mierda".split(), [], edit, language="es")
    with WordIndex.open(db) as index:
        assert index.words(clean=True) == ["culo", "gato"]
        assert (index.rude_words(own=True), index.rude_words(removed=True)) == (["casa", "mierda"], ["culo"])
        assert index.verify().words == 6


def test_a_change_to_the_stop_list_reaches_an_old_index_and_leaves_the_users_edits_alone(built_before_the_data, write):
    def edit(index):
        index.remove_stopwords(["viii"])
        index.add_words(["heiled"])
        index.add_stopwords(["cot"])

    words = "cat cot heil heiled viii xiv".split()
    db = built_before_the_data(words, ["cat", "viii", "xiv"], edit)
    with WordIndex.open(db) as index:
        assert index.words() == ["cat", "heiled", "viii"]
        assert index.verify().words == 6
        WordIndex.build(write(words), db)
        assert index.words() == ["cat", "heiled", "viii"]


def test_an_index_without_the_stop_list_does_not_gain_it(built_before_the_data):
    db = built_before_the_data(["cat", "heil"], [], lambda _: None, default_stopwords=False)
    with WordIndex.open(db) as index, closing(sqlite3.connect(db)) as raw:
        assert (index.words(), index.rude_words()) == (["cat", "heil"], ["heil"])
        assert raw.execute("SELECT * FROM stopwords").fetchall() == []


def test_head_goes_to_tail_by_no_salute(bundled, wamerican):
    for index in (bundled, wamerican):
        ladders = index.ladder("head", "tail", all=True).ladders
        assert ladders
        assert not re.search("heil", str(ladders))


def test_clean_is_refused_until_some_word_is_marked(index_of):
    index = index_of(["kot", "kut"], language="other")
    for question in (index.words, lambda **options: index.match("k?t", **options)):
        with pytest.raises(InputError, match="wordindex rude add"):
            question(clean=True)
    assert not index.has_marks
    index.add_rude_words(["kut"])
    assert (index.has_marks, index.words(clean=True)) == (True, ["kot"])
