"""Nothing that a maker spells is unfit, whether it was asked for or fell together by chance."""

import re

import pytest

from wordindex import data
from wordindex.puzzles.jumble.rules import circled_letters

MARKED = re.compile("|".join(word.lower() for word in data.rude_words("en")))


def circles_of(made):
    places = [map(int, clue.partition(":")[2].split(",")) for clue in made.clues]
    return "".join(map(circled_letters, made.clue_words, places))


@pytest.mark.parametrize("phrase", ["sea shells", "stop it sam", "so sad"])
def test_circles_read_in_order_spell_nothing_marked(bundled, phrase):
    made = bundled.make_jumble(phrase, age=8, count=40, seed=1).puzzles
    assert len(made) == 40
    assert [circles_of(each) for each in made if MARKED.search(circles_of(each))] == []


def test_a_jumbles_clues_spell_nothing_marked(bundled):
    made = bundled.make_jumble(count=150, seed=1).puzzles
    scrambles = [clue.partition(":")[0].lower() for each in made for clue in each.clues]
    assert len(scrambles) >= 600
    assert list(filter(MARKED.search, scrambles)) == []


def test_sand_is_never_scrambled_to_slang(bundled):
    scrambles = {bundled.make_scramble("sand", seed=seed).puzzles[0].words[0].scrambled for seed in range(60)}
    assert len(scrambles) > 2
    assert "NADS" not in scrambles


@pytest.mark.parametrize("phrase", ["piss off", "Piss-off", "pen is", "a load of CRAP"])
@pytest.mark.parametrize("kind", ["search", "scramble", "jumble"])
def test_each_word_of_a_phrase_is_tested(bundled, kind, phrase):
    make = getattr(bundled, f"make_{kind}")
    result = make(phrase if kind == "jumble" else [phrase, "cat"], seed=1)
    assert (result.puzzles, result.reason.code) == ([], "rude")


def test_a_word_that_is_printed_among_the_boxes_is_tested(bundled):
    assert bundled.make_jumble("(shit) happens", seed=1).reason.code == "rude"


def test_a_theme_loses_a_phrase_for_any_of_its_words(bundled):
    result = bundled.make_search(theme_text="piss off\nmass murder\nsea lion\nwhale", seed=1)
    assert (result.theme.used, result.theme.unused) == (["sea lion", "whale"], ["piss off", "mass murder"])


def test_filler_in_another_language_spells_none_of_its_marked_words(index_of):
    index = index_of("culpa lucro cuello local pato tapa apto puerta".split(), language="es")
    for made in index.make_search(["local", "tapa"], size=12, count=20, seed=1).puzzles:
        rows = [row.replace(" ", "") for row in made.board.split("/")]
        lines = " ".join([*rows, *map("".join, zip(*rows, strict=True))])
        assert not re.search("culo|puta|puto|caca", f"{lines} {lines[::-1]}")


def test_a_scrambles_hint_does_not_stop_at_a_marked_word(bundled):
    assert bundled.hint_scramble("TRESSA", solution="assert", level=2).hint == "It starts with ASSE."


def test_a_jumbles_hint_does_not_stop_at_a_marked_word(bundled):
    assert bundled.hint_jumble("SELTIT:1,2", 2, level=2).hint == "Clue 1 is TITL__."


def test_green_is_never_scrambled_into_another_languages_slur(bundled):
    made = bundled.make_scramble(["green"], count=40, seed=1).puzzles
    assert len(made) > 10
    assert "NEGER" not in {each.words[0].scrambled for each in made}


@pytest.mark.parametrize(("word", "start"), [("grunge", "NEGR"), ("icing", "NIIG"), ("gnocchi", "^N")])
def test_no_scramble_holds_the_start_of_a_slur(bundled, word, start):
    made = bundled.make_scramble([word], count=150, seed=1).puzzles
    assert len(made) > 5
    assert [each for each in made if re.search(start, each.words[0].scrambled)] == []


@pytest.mark.parametrize(("topic", "word"), [("herbs and spices", "ginger"), ("body", "spine")])
def test_a_topics_word_with_a_rude_anagram_is_scrambled_only_if_it_is_given(bundled, topic, word):
    assert word in bundled.words(topic=topic)
    assert all(word not in made.called_for() for made in bundled.make_scramble(topic=topic, count=15, seed=1).puzzles)
    assert bundled.make_scramble([word], seed=1).puzzles[0].called_for() == [word]


def test_no_scramble_has_the_consonants_of_the_worst_words_in_order(bundled):
    scrambles = [made.words[0].scrambled for made in bundled.make_scramble(["tunic"], count=30, seed=1).puzzles]
    assert len(scrambles) > 10
    assert [text for text in scrambles if text.index("C") < text.index("N") < text.index("T")] == []
