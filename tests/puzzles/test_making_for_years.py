"""What an editor would strike out of a long run of default puzzles."""

import itertools
import re
from collections import Counter, defaultdict
from functools import cache

import pytest

from wordindex.core.languages import ENGLISH
from wordindex.core.letters import masks
from wordindex.data import poor_words, rude_words
from wordindex.data.topics import on_request, written_pairs, written_topics
from wordindex.making.clashes import CLASH, DULL, MENTION, NONE, Clashes


@pytest.fixture(scope="module")
def ladders(bundled):
    return bundled.make_ladder(count=2000, seed=1)


def test_1000_ladders_have_ends_that_belong_together_and_then_the_batch_stops(ladders):
    assert 1000 <= len(ladders.puzzles) < 2000
    assert {(made.start, made.end) for made in ladders.puzzles} <= written_pairs("en").keys()
    assert "No more pairs" in ladders.reason
    grades = [written_pairs("en")[made.start, made.end] for made in ladders.puzzles]
    assert grades == sorted(grades)
    assert grades[2 * 365] < grades[-1]  # Two years have no loose pair.


def test_they_vary_keep_to_known_words_and_share_no_run(bundled, ladders):
    first = ladders.puzzles[:100]
    assert len({len(made.start) for made in first}) >= 3
    assert len({made.steps for made in first}) >= 4
    assert {word for made in ladders.puzzles for word in made.solution} - set(bundled.words(age=11)) == set()
    runs = Counter(frozenset(made.solution[at : at + 3]) for made in ladders.puzzles for at in range(made.steps - 1))
    assert max(runs.values()) == 1
    assert set("hake pate dint tock sate".split()).isdisjoint(bundled.words(age=11))


def test_a_books_ladders_repeat_no_end_and_no_step_and_neighbours_share_no_word(ladders):
    book = [made.solution for made in ladders.puzzles[:80]]
    assert max(Counter(word for ladder in book for word in (ladder[0], ladder[-1])).values()) == 1
    assert max(Counter(frozenset(step) for ladder in book for step in itertools.pairwise(ladder)).values()) == 1
    assert [set(one) & set(other) for one, other in itertools.pairwise(book) if set(one) & set(other)] == []


def test_no_rude_word_gives_a_short_cut_as_one_does_from_good_to_book(bundled, ladders):
    words, by_mask = {*bundled.words(), *rude_words("en")} - {"heil", "heils"}, defaultdict(set)  # Not English.
    for word in words:
        for mask in masks(word):
            by_mask[mask].add(word)
    near = cache(lambda word: set().union(*(by_mask[mask] for mask in masks(word))))
    for made in ladders.puzzles:
        reached = {made.start}
        for _ in range(made.steps - 1):
            reached = set().union(*map(near, reached))
        assert made.end not in reached, made.start


def test_a_ladder_goes_round_a_poor_word_if_it_can(bundled):
    ways = {tuple(bundled.make_ladder(start="hay", end="hem", seed=seed).puzzles[0].solution) for seed in range(8)}
    assert ways == {("hay", "ham", "hem")}  # Though small children know hey too.


def test_a_jumbles_clues_are_known_by_11_unless_it_is_hard_and_none_is_poor(bundled):
    usual, hard = (
        {word for made in bundled.make_jumble(count=150, seed=1, difficulty=level).puzzles for word in made.clue_words}
        for level in (None, "hard")
    )
    known = set(bundled.words(age=11))
    assert usual - known == set()
    assert hard - known
    assert (usual | hard) & poor_words("en") == set()


def test_a_narrower_batch_is_filled_and_counts_its_random_ends(bundled):
    result = bundled.make_ladder(count=60, length=6, seed=1)
    assert len(result.puzzles) == 60
    assert re.search(r"The ends of \d+ ladders are only random", result.notice)


@pytest.mark.parametrize("kind", ["search", "scramble"])
def test_no_chosen_word_lies_in_another_and_few_in_anothers_clue(bundled, kind):
    puzzles, mentions = getattr(bundled, f"make_{kind}")(count=60, seed=1).puzzles, 0
    for made in puzzles:
        pairs = list(itertools.permutations(made.words, 2))
        assert [(one.word, other.word) for one, other in pairs if one.word.lower() in other.word.lower()] == []
        mentions += any(re.search(rf"\b{one.word}", other.clue or "") for one, other in pairs if len(one.word) > 3)
    assert mentions <= 3
    assert on_request("en", for_children=False).isdisjoint(made.topic for made in puzzles)
    assert on_request("en", for_children=False) <= {topic.names[0] for topic in written_topics("en")}


@pytest.mark.parametrize("age", [None, 8])
def test_only_children_get_the_topics_of_small_children_and_spare_words(bundled, age):
    puzzles = bundled.make_scramble(count=240, age=age, seed=1).puzzles
    spare = {topic.names[0]: topic.spare for topic in written_topics("en")}
    assert any(each.word in spare[made.topic] for made in puzzles for each in made.words) == bool(age)
    assert ("playground" in {made.topic for made in puzzles}) == bool(age)


def test_a_named_topics_spare_words_come_last(bundled):
    [spare] = [topic.spare for topic in written_topics("en") if topic.names[0] == "art"]
    puzzles = bundled.make_scramble(topic="art", count=8, seed=1).puzzles
    assert spare.isdisjoint(each.word for each in puzzles[0].words)
    assert not spare.isdisjoint(each.word for made in puzzles for each in made.words)


def test_a_third_clue_with_the_same_habit_is_dull():
    clues = {"bat": "a fox's cousin, for one", "cow": "Elsie, for one", "pig": "Babe, for one", "hen": "a layer"}
    clashes = Clashes(ENGLISH, clues.get)
    assert clashes.may_join("pig", ["bat", "hen"], NONE)
    assert not clashes.may_join("pig", ["bat", "hen", "cow"], NONE)
    assert clashes.may_join("pig", ["bat", "hen", "cow"], DULL)


def test_a_topic_comes_again_only_after_all_the_others_and_keeps_its_first_word(bundled):
    puzzles = bundled.make_scramble(count=300, seed=1).puzzles
    topics = [made.topic for made in puzzles]
    turn = len(set(topics))
    assert len(set(topics[:turn])) == turn
    assert topics[turn:] == sorted(topics[turn:], key=topics.index)
    first = {topic.names[0]: next(iter(topic.words)) for topic in written_topics("en")}
    once, again = (
        {made.topic for made in part if first[made.topic] in made.called_for()}
        for part in (puzzles[: 300 - turn], puzzles[turn:])
    )
    assert len(once & again) > 0.9 * len(once) > 20


@pytest.mark.parametrize(
    ("word", "unfit"),
    [("puppy", "YPPUP"), ("puppy", "UPPYP"), ("tutu", "UTUT"), ("knead", "NAKDE"), ("charm", "HCRAM")],
)
def test_a_scramble_is_not_its_word_backwards_nor_nearly_another(bundled, word, unfit):
    scrambles = {made.words[0].scrambled for made in bundled.make_scramble([word], count=100, seed=1).puzzles}
    assert scrambles
    assert unfit not in scrambles


def test_the_words_chosen_for_an_adults_scramble_are_long_and_well_hidden(bundled):
    lines = [each for made in bundled.make_scramble(count=200, seed=1).puzzles for each in made.words]
    assert min(len(each.word) for each in lines) == 5
    assert "puppy" not in {each.word for each in lines}


def test_three_years_of_a_kind_never_have_the_same_words_twice(bundled):
    puzzles = bundled.make_scramble(count=1095, seed=1, time_limit=600).puzzles
    assert len({frozenset(made.called_for()) for made in puzzles}) == 1095
    assert all(made.topic for made in puzzles)


def test_a_topic_that_comes_by_chance_has_a_word_that_it_would_look_odd_without(bundled):
    made = {each.topic: set(each.called_for()) for each in bundled.make_search(count=200, seed=1).puzzles}
    assert made["bees"] & {"honey", "hive"}
    assert made["chess"] & {"king", "queen", "pawn"}
    assert made["easter"] & {"egg", "basket"}


def test_two_given_words_are_not_each_others_clues(bundled):
    clues = {each.word: each.clue or "" for each in bundled.make_scramble(["gift", "present"], seed=1).puzzles[0].words}
    assert not ("present" in clues["gift"] and "gift" in clues["present"])


@pytest.mark.parametrize(
    ("clues", "expected"),
    [
        ({"bridal": "like a white gown", "veil": "what a bride lifts"}, MENTION),
        ({"raider": "a sudden attacker", "plunder": "goods taken in a raid"}, MENTION),
        ({"leaf": "a page", "fern": "a plant with feathery leaves"}, MENTION),
        ({"tooth": "a molar", "comb": "it has teeth"}, MENTION),
        ({"morse": "a code of dots and dashes", "telegraph": "it sent dots and dashes"}, MENTION),
        ({"bobsled": "an icy racer", "luge": "a small sled"}, MENTION),
        ({"bedtime": "when to turn in", "quilt": "a cover for a bed"}, MENTION),
        ({"skiing": "a downhill sport", "slope": "a hill for skiers"}, MENTION),
        ({"rigging": "ropes", "galleon": "a square-rigged ship"}, MENTION),
        ({"maternal": "on her side", "paternal": "from Dad"}, DULL),
        ({"apollo": "the twin of Artemis", "goddess": "Artemis, say"}, DULL),
        ({"outlaw": "Billy the Kid, say", "sheriff": "he shot Billy the Kid"}, DULL),
        ({"predator": "T. rex, say", "museum": "where to see a T. rex"}, DULL),
        ({"ribs": "a rack on the grill", "ketchup": "the base of rib sauces"}, MENTION),
        ({"veto": "to block", "vote": "to choose"}, CLASH),
        ({"compass": "it points north", "rival": "a competitor"}, NONE),
    ],
)
def test_a_clue_gives_away_a_word_of_the_same_root_and_a_clue_that_it_echoes(clues, expected):
    assert Clashes(ENGLISH, clues.get).between(*clues) == expected


@pytest.mark.parametrize(
    ("topic", "word"), [("poetry", "poem"), ("bees", "beehive"), ("dogs", "doghouse"), ("camping", "campfire")]
)
def test_no_chosen_word_is_given_away_by_the_title(bundled, topic, word):
    assert word in bundled.words(topic=topic)
    puzzles = bundled.make_scramble(topic=topic, count=12, seed=1).puzzles
    assert word not in {each.word for made in puzzles for each in made.words}
