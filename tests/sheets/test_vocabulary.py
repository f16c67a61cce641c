"""A list in another language, on an English index."""

import pytest
from pypdf import PdfReader

from tests.conftest import run

ANIMALS = "dog,el perro\ncow,la vaca\nspider,la araña\nhorse,el caballo\nrabbit,el conejo"


def read(index, theme, language):
    result = index.make_search(theme=theme, language=language, seed=1)
    return result, {" ".join(filter(None, [each.article, each.word])): each.clue for each in result.puzzles[0].words}


@pytest.mark.parametrize(
    ("language", "name", "text", "clues"),
    [
        ("es", "a.csv", "English,Spanish\ndog,el perro\nto run,correr", {"el perro": "dog", "correr": "to run"}),
        ("es", "a.csv", "dog,perro\nboy,niño\nspider,araña", {"perro": "dog", "niño": "boy", "araña": "spider"}),
        ("es", "a.txt", "perro, dog\ncasa, house\nniño, boy", {"perro": "dog", "casa": "house", "niño": "boy"}),
        (
            "es",
            "a.txt",
            "Vocabulario Unidad 3\nNombre: ____\n1. the dog - el perro\n2. the polar bear - el oso polar",
            {"el perro": "the dog", "el oso polar": "the polar bear"},
        ),
        ("es", "a.txt", "Palabra\tSignificado\nperro\tladra\ngato\tmaúlla", {"perro": "ladra", "gato": "maúlla"}),
        ("de", "a.csv", "Artikel;Wort;Englisch\nder;Hund;dog\ndie;Kuh;cow", {"der Hund": "dog", "die Kuh": "cow"}),
        ("fr", "a.txt", "l'école (f) = school\nle cœur = heart", {"l' école": "school", "le cœur": "heart"}),
        ("pl", "a.csv", "turtle,żółw\nhorse,koń\ndog,pies", {"żółw": "turtle", "koń": "horse", "pies": "dog"}),
    ],
)
def test_the_languages_column_has_the_words_and_the_other_the_clues(bundled, write, language, name, text, clues):
    assert read(bundled, write(text, name), language)[1] == clues


@pytest.mark.parametrize(
    "text",
    [
        "der Löwe\ndie Maus",
        "DER LÖWE\nDIE MAUS",
        "Löwe, der\nMaus (die)",
        "der Löwe, die Maus",
        "Lernwörter Woche 4\nder Löwe, -n\ndie Maus, -¨e",
    ],
)
@pytest.mark.parametrize("language", ["de", None])
def test_an_article_is_not_played_and_a_german_noun_keeps_its_capital(bundled, write, text, language):
    result, clues = read(bundled, write(text), language)
    assert (result.language, sorted(clues)) == ("de", ["der Löwe", "die Maus"])
    assert [len(each.path) for each in result.puzzles[0].words] == [4, 4]


def test_columns_that_cannot_be_told_apart_are_taken_in_order_with_a_notice(bundled, write):
    result, clues = read(bundled, write("hotel,motel\npiano,solo\nradio,video", "a.csv"), "es")
    assert sorted(clues) == ["hotel", "piano", "radio"]
    assert "first" in result.notice


@pytest.mark.parametrize("words", ["pizza lasagne risotto gnocchi tiramisu", "Olivia Mateo Santiago Lucía Diego Noah"])
def test_loanwords_and_names_are_still_english(bundled, write, words):
    assert read(bundled, write(words.split()), None)[0].language == "en"


def test_a_week_leaves_out_what_needs_a_dictionary_and_prints_articles_in_the_key(bundled, tmp_path):
    report = bundled.sheet(tmp_path / "a.pdf", theme_text=ANIMALS, language="es", days=3, word_bank=True, seed=1)
    assert {made.kind for made in report.puzzles} == {"search", "scramble", "crossword"}
    pages = [page.extract_text() for page in PdfReader(report.file).pages]
    assert "Soluciones" in pages[-1] + pages[-2]
    assert "la ARAÑA" in pages[-1] + pages[-2]


@pytest.mark.parametrize("kind", ["ladder", "grid", "jumble"])
def test_a_kind_that_needs_a_dictionary_is_refused_with_the_command_that_would_serve(bundled, kind):
    finished = run("make", kind, "--language", "es", "--db", bundled.path)
    assert (finished.returncode, "wordindex ingest /usr/share/hunspell/es_ES.dic" in finished.stderr) == (2, True)


def test_a_topic_in_the_language_needs_no_index_of_its_own(bundled):
    [made] = bundled.make_crossword(topic="animales", language="es", age=8, seed=1).puzzles
    assert len(made.words) >= 8
    assert all(each.clue and not each.scrambled for each in made.words)
    assert bundled.make_search(topic="animales").language == "es"


def test_sharp_s_is_shown_as_itself(bundled, tmp_path):
    report = bundled.sheet(tmp_path / "a.pdf", theme_text="die Straße\nder Fuß", language="de", searches=1, seed=1)
    assert "STRAßE" in PdfReader(report.file).pages[0].extract_text()


def test_a_header_of_two_languages_may_have_a_further_column(bundled, write):
    table = write("English,Spanish,Seen in\ndog,el perro,May\nspider,la araña,June", "a.csv")
    assert read(bundled, table, "es")[1] == {"el perro": "dog", "la araña": "spider"}


def test_with_no_language_a_notice_says_which_side_is_played(bundled):
    assert "the Spanish ones are their clues" in bundled.make_search(theme_text=ANIMALS, seed=1).notice
    assert bundled.make_search(theme_text="large: big\ntiny: small\nrapid: fast", seed=1).notice is None
