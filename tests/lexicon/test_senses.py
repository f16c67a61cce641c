"""A list's words are clued in the sense that the list means."""

import re

import pytest

from wordindex import InputError, data
from wordindex.data.subjects import subjects

SCIENCE = "volume matter state solid liquid gas mass solution"


def clues(index, words, **options):
    [made] = index.make_search(theme_text="\n".join(words.split()), seed=1, **options).puzzles
    return {each.word: each.clue for each in made.words}


@pytest.mark.parametrize(
    ("words", "word", "part"),
    [
        (SCIENCE, "volume", "space"),
        ("volume pitch echo vibration amplitude", "volume", "loud"),
        ("product mean factor prime range mode sum difference", "mean", "average"),
        ("cells nucleus membrane tissue organ", "cells", "living thing (more than one)"),
        ("cell circuit switch current bulb", "cell", "battery"),
        ("Source Mouth Bank Meander tributary", "Mouth", "river"),
        ("volume because friend costume perfume island", "volume", "loud"),
        ("mean clean bean dream team leaf", "mean", "unkind"),
    ],
)
def test_the_other_words_tell_the_sense(bundled, words, word, part):
    assert part in clues(bundled, words)[word]


def test_words_that_are_typed_tell_it_too(bundled):
    assert "space" in bundled.make_search(SCIENCE.split()).puzzles[0].words[0].clue


@pytest.mark.parametrize(("topic", "part"), [("Maths", "space"), ("music", "loud"), ("states of matter", "space")])
def test_a_topic_beside_a_theme_gives_the_sense_and_no_words(bundled, topic, part):
    found = clues(bundled, "volume island", topic=topic)
    assert (sorted(found), part in found["volume"]) == (["island", "volume"], True)


def test_an_unknown_subject_is_refused_with_the_nearest(bundled):
    with pytest.raises(InputError, match="biology"):
        clues(bundled, "cell", topic="biolgy")


def test_the_lists_own_meaning_comes_first(bundled):
    [made] = bundled.make_search(theme_text="volume: one book of a set\nsolid\nliquid\ngas").puzzles
    assert {each.word: each.clue for each in made.words}["volume"] == "one book of a set"


@pytest.mark.parametrize(
    ("topic", "word", "part"),
    [("cricket", "stump", "bowler"), ("football", "net", "goal"), ("reptiles", "scale", "snake")],
)
def test_a_topics_word_has_the_topics_sense(bundled, topic, word, part):
    assert part in bundled.make_search(word, topic=topic, age=11).puzzles[0].words[0].clue


def test_each_school_sense_is_a_fit_clue():
    marked = {word for word, mark in data.rude_words("en").items() if mark != "decent"}
    senses = [each for subject in subjects() for unit in subject.units for each in unit.words.items() if each[1]]
    assert len(senses) >= 1_500
    for word, meaning in senses:
        assert len(meaning) <= 70, word
        assert marked.isdisjoint(re.findall(r"\w+", meaning.lower())), word
        assert not re.search(rf"\b{word}(s|es|d|ed|ing)?\b", meaning.lower()), word
