"""What a program can check of the written topics, pairs and riddles."""

import re
from collections import Counter

import pytest

from wordindex import data
from wordindex.core.languages import LANGUAGES
from wordindex.core.letters import fold
from wordindex.data.riddles import riddles
from wordindex.data.topics import adult_clues, school_topics, topic_meanings, written_pairs, written_topics
from wordindex.puzzles.jumble.answers import parse_solution

COMMON_TOPICS = "animals farm ocean space weather seasons holidays food sport body jobs music".split()


@pytest.fixture(scope="module")
def book(bundled):
    return {fold(word, LANGUAGES["en"]) for word in bundled.words(age=14)}


def repeated(items):
    return [item for item, count in Counter(items).items() if count > 1]


def test_each_school_topic_has_30_to_80_words_of_the_book_or_with_its_own_clue(book):
    assert len(school_topics("en")) >= 100
    for topic in school_topics("en"):
        name = topic.names[0]
        assert 30 <= len(topic.words) <= 80, name
        assert [word for word in topic.words.keys() - book if (name, word) not in topic_meanings("en")] == [], name


def test_100_topics_for_adults_have_40_words_each():
    sizes = [len(topic.words) for topic in written_topics("en") if topic.is_for_adults]
    assert len(sizes) >= 100
    assert min(sizes) >= 40


def test_a_topic_is_as_its_teacher_would_have_it(bundled):
    assert "frog" not in bundled.words(topic="reptiles")
    assert {"diya", "Lakshmi"} <= set(bundled.words(topic="diwali"))
    for spelling, has_it in (("us", False), ("uk", True)):
        puzzles = bundled.make_scramble(topic="clothes", spelling=spelling, count=12, seed=1).puzzles
        assert any(each.word == "jumper" for made in puzzles for each in made.words) == has_it


@pytest.mark.parametrize(
    ("topic", "word", "too_young", "old_enough"),
    [
        ("poetry", "quatrain", 11, 14),
        ("bikes", "sprocket", 8, 11),
        ("romans", "Caesar", 6, 8),
        ("dance", "twist", 8, 11),
    ],
)
def test_a_word_or_a_sense_that_only_its_topic_has_keeps_to_an_age_too(bundled, topic, word, too_young, old_enough):
    assert word not in bundled.words(topic=topic, age=too_young)
    assert word in bundled.words(topic=topic, age=old_enough)


def test_no_name_means_two_topics():
    assert repeated(name for topic in written_topics("en") for name in topic.names) == []


def test_each_pair_is_two_words_of_the_book_of_one_length(book):
    assert [pair for pair in written_pairs("en") if len(pair[0]) != len(pair[1]) or set(pair) - book] == []
    assert repeated(map(frozenset, written_pairs("en"))) == []


def test_no_two_riddles_share_a_joke_or_a_caption():
    assert repeated(parse_solution(riddle.answer, LANGUAGES["en"]).joke for riddle in riddles()) == []
    assert repeated(riddle.caption for riddle in riddles()) == []


def test_three_years_of_riddles_have_varied_captions_and_none_is_for_the_nursery(bundled):
    captions = [made.caption for made in bundled.make_jumble(count=1100, seed=1).puzzles]
    assert len(set(captions)) == 1100
    assert set(captions) <= {riddle.caption for riddle in riddles() if riddle.age > 8}
    assert max(Counter(caption.split()[0] for caption in captions).values()) < 1100 / 3
    assert sum(caption.endswith("?") for caption in captions) > 1100 / 6


def test_a_years_riddles_are_all_of_the_best(bundled):
    captions = {made.caption for made in bundled.make_jumble(count=365, seed=1).puzzles}
    assert captions <= {riddle.caption for riddle in riddles() if riddle.is_one_of_the_best}


def test_a_pun_on_one_word_waits_until_other_words_have_had_their_turn(bundled):
    made = bundled.make_jumble(count=150, seed=1).puzzles
    assert repeated(word for each in made for word in set(re.findall("[a-z]{4,}", each.solution))) == []
    assert sum("chiropractor" in each.caption for each in made) <= 1


def test_each_riddle_has_a_band_and_written_topics():
    names = {topic.names[0] for topic in written_topics("en")}
    assert [riddle for riddle in riddles() if riddle.age not in (6, 8, 11, 14) or set(riddle.topics) - names] == []


def test_no_riddle_has_a_rude_or_grim_word():
    unfit = {word for word, mark in data.rude_words("en").items() if mark in ("rude", "grim")}
    assert [
        each for each in riddles() if unfit & set(re.findall(r"\w+", f"{each.caption} {each.answer}".lower()))
    ] == []


def test_the_readers_of_a_riddle_know_the_words_in_its_boxes(bundled):
    known = {age: set(bundled.words(age=age)) for age in (6, 8, 11, 14)}
    for riddle in riddles():
        boxed = re.findall(r"[a-z']+", re.sub(r'".*?"|\(.*?\)', " ", riddle.answer))
        assert set(boxed) - {"i"} - known[riddle.age] == set(), riddle.answer


def test_children_of_eight_have_riddles_for_every_common_topic():
    young = [riddle for riddle in riddles() if riddle.age <= 8]
    assert len(young) >= 150
    assert set(COMMON_TOPICS) - {topic for riddle in young for topic in riddle.topics} == set()


def test_a_topics_meaning_is_a_clue_for_one_of_its_words():
    words = {topic.names[0]: topic.words for topic in written_topics("en")}
    for (topic, word), meaning in [*topic_meanings("en").items(), *adult_clues("en").items()]:
        assert word in words[topic]
        assert len(meaning) <= 70
        assert {word, f"{word}s", *data.rude_words("en")}.isdisjoint(re.findall(r"\w+", meaning)), meaning


def test_a_book_for_adults_has_no_clue_twice_before_its_topics_come_round(bundled):
    made = bundled.make_scramble(count=190, seed=1).puzzles
    assert repeated(each.topic for each in made) == []
    assert repeated(word.clue for each in made for word in each.words) == []


def test_a_word_is_clued_in_the_sense_of_its_topic(bundled):
    clues = [
        bundled.make_search("wave", seed=1, age=8, **options).puzzles[0].words[0].clue
        for options in ({}, {"topic": "sea"})
    ]
    assert "hand" in clues[0]
    assert "water" in clues[1]


@pytest.mark.parametrize(("age", "clues"), [(11, topic_meanings), (12, adult_clues), (None, adult_clues)])
def test_children_get_a_topics_plain_clue_and_anyone_else_its_adult_one(bundled, age, clues):
    [made] = bundled.make_search("wave", topic="ocean", age=age, seed=1).puzzles
    assert made.words[0].clue == clues("en")["ocean", "wave"]
    assert topic_meanings("en")["ocean", "wave"] != adult_clues("en")["ocean", "wave"]


@pytest.mark.parametrize(
    ("typed", "name"), [("Volcano", "volcanoes"), ("a superhero", "superheroes"), ("The Oceans", "sea")]
)
def test_a_topic_is_found_however_its_name_is_typed(bundled, typed, name):
    assert bundled.words(topic=typed) == bundled.words(topic=name)
