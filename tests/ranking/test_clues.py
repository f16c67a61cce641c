import csv
import random

import pytest

from tests.conftest import run_json
from wordindex import InputError


@pytest.mark.parametrize(
    ("pattern", "clue", "first"),
    [
        ("?a?e?", "thin biscuit", "wafer"),
        ("?a?e?", "Thin biscuit (5)", "wafer"),
        ("??????", "Bite the ___", "bullet"),
        ("o?l?", "Capital of Norway", "Oslo"),
        ("i??c????", "frozen dessert", "ice cream"),
        ("w????s", "huge sea animals", "whales"),
    ],
)
def test_a_clue_orders_every_word_name_and_phrase_that_fits(bundled, pattern, clue, first):
    ranked = bundled.match(pattern, clue=clue)
    assert ranked.words[0] == first
    assert set(ranked.words) >= set(bundled.match(pattern, names=True, phrases=True).words)
    assert len(set(ranked.words)) == len(ranked.words)
    assert len(ranked.meanings) == min(20, len(ranked.words))


def test_a_limit_gives_the_start_of_the_whole_order(bundled):
    assert (
        bundled.match("?a?e?", clue="bread maker", limit=3).words
        == bundled.match("?a?e?", clue="bread maker").words[:3]
    )


def test_an_anagram_is_ranked_and_has_the_meaning_that_fitted(bundled):
    result = run_json("anagram", "cheaters", "--clue", "school staff", "--db", bundled.path)
    assert result["anagrams"][0] == ["teachers"]
    assert "school" in result["meanings"][0] or "teach" in result["meanings"][0]


def test_phrases_and_names_are_ranked_too(bundled):
    assert bundled.match("??? ?????", clue="frozen dessert").words[0] == "ice cream"
    assert bundled.match("p????", clue="capital of France", names=True).words[0] == "Paris"


def test_the_users_definitions_count_in_any_language(index_of):
    index = index_of(["gato: animal que maúlla", "pato: ave que nada", "dato: un hecho"], language="es")
    result = index.match("?ato", clue="ave que nada")
    assert result.words[0] == "pato"
    assert result.meanings[0] == "ave que nada"


def test_a_clue_that_is_of_no_use_gets_a_notice_and_the_usual_order(bundled, index_of):
    for index, clue in ((bundled, "zzxq qqzx"), (index_of(["gato", "pato"], language="pt"), "ave")):
        result = index.match("?at?", clue=clue)
        assert result.words == index.match("?at?").words
        assert "usual order" in result.notice


@pytest.mark.parametrize("clue", ["zzxq qqzx", " ", "(4)"])
def test_a_clue_that_is_blank_or_of_no_use_lets_in_no_names(bundled, clue):
    assert bundled.match("o?l?", clue=clue).words == bundled.match("o?l?").words
    assert bundled.anagram("solo", clue=clue).anagrams == bundled.anagram("solo").anagrams


def test_a_name_that_the_clue_says_nothing_of_follows_the_words(index_of):
    index = index_of(["pato: ave que nada", "Madrid: una ciudad", "zato: un mendrugo"], language="es")
    assert index.match("*", clue="ave que nada").words == ["pato", "zato", "Madrid"]


def test_a_name_does_not_rise_with_the_word_that_it_is_spelt_like(bundled):
    words = bundled.match("c???", clue="black bird").words
    assert words[0] == "crow"
    assert "Crow" in words[3:]


@pytest.mark.parametrize(
    ("letters", "clue", "options", "first"),
    [
        ("solo", "Capital of Norway", {}, ["Oslo"]),
        ("solos", "Capital of Norway", {"partial": True}, ["Oslo"]),
        ("wornkey", "big US city", {}, ["New York"]),
        ("wornkey", "big US city", {"lengths": "3,4"}, ["New", "York"]),
        ("ceramice", "frozen dessert", {}, ["ice", "cream"]),
    ],
)
def test_an_anagram_may_be_a_name_or_a_phrase_and_is_given_once(bundled, letters, clue, options, first):
    anagrams = bundled.anagram(letters, clue=clue, limit=1_000, **options).anagrams
    assert anagrams[0] == first
    assert [sorted(" ".join(each).split()) for each in anagrams].count(sorted(" ".join(first).split())) == 1


@pytest.mark.parametrize("choice", [{"clean": True}, {"age": 14}])
@pytest.mark.parametrize(
    ("pattern", "clue", "word"),
    [
        ("d??", "unattractive woman", "dog"),
        ("c??", "large unpleasant woman", "cow"),
        ("p??", "policeman", "pig"),
        ("t???", "prostitute", "tart"),
        ("f????", "homosexual man", "fairy"),
    ],
)
def test_a_hidden_sense_is_no_evidence(bundled, pattern, clue, word, choice):
    assert word in bundled.match(pattern, clue=clue).words[:2]
    assert word in bundled.match(pattern, clue=clue, **choice).words[2:]


def test_a_hidden_sense_is_no_evidence_for_an_anagram(bundled):
    assert bundled.anagram("gp?", clue="policeman").anagrams[0] == ["pig"]
    assert bundled.anagram("gp?", clue="policeman", clean=True).anagrams[0] != ["pig"]


def test_clean_keeps_a_words_other_senses_and_a_senses_other_words(bundled):
    assert bundled.match("d??", clue="pet that barks", clean=True).words[0] == "dog"
    swindle = bundled.match("s?????e", clue="deprive of by deceit", clean=True)  # It shares the sense with a slur.
    assert (swindle.words[0], swindle.meanings[0]) == ("swindle", "deprive of by deceit")


@pytest.mark.parametrize(
    ("pattern", "clue", "word"),
    [
        ("a??", "Stubborn animal", "ass"),
        ("c???", "rooster", "cock"),
        ("t??", "small bird", "tit"),
        ("b????", "female dog", "bitch"),
    ],
)
def test_a_rude_word_ranks_by_an_innocent_sense_that_fits(bundled, pattern, clue, word):
    assert word in bundled.match(pattern, clue=clue).words[:3]
    assert word not in bundled.match(pattern, clue=clue, clean=True).words


def test_a_rude_anagram_ranks_by_an_innocent_sense_however_late_it_would_come(bundled):
    assert bundled.anagram("sakjac?", clue="male donkey").anagrams[0] == ["jackass"]
    assert ["jackass"] not in bundled.anagram("sakjac?", clue="stupid person").anagrams


@pytest.mark.parametrize(
    ("pattern", "clue", "word"),
    [
        ("s?it", "excrement", "shit"),
        ("s?it", "something of little value", "shit"),
        ("a?s", "buttocks", "ass"),
        ("co?k", "penis", "cock"),
        ("?itch", "nasty female", "bitch"),
        ("?itch", "unpleasant woman", "bitch"),
        ("je?", "member of a religion", "jew"),
    ],
)
def test_a_rude_word_otherwise_stays_last(bundled, pattern, clue, word):
    assert bundled.match(pattern, clue=clue).words[-1] == word


def test_a_word_that_the_user_marked_stays_last(index_of):
    index = index_of(["cat", "cot", "cut"])
    index.add_rude_words(["cat"])
    assert index.match("c?t", clue="feline pet").words[-1] == "cat"


def test_a_long_clue_is_refused(bundled):
    with pytest.raises(InputError, match="limit"):
        bundled.match("c?t", clue="pet " * 100)


@pytest.mark.release
def test_most_real_clues_are_answered_first_from_two_letters(bundled, cases):
    with open(cases / "clues.tsv", encoding="utf-8") as lines:
        rows = list(csv.reader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))[1::20]
    chance, right = random.Random(1), 0
    for answer, clue in rows:
        known = chance.sample(range(len(answer)), 2)
        pattern = "".join(letter if at in known else "?" for at, letter in enumerate(answer))
        right += bundled.match(pattern, clue=clue, limit=1).words == [answer]
    assert right > 0.65 * len(rows)
