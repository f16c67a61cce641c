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
        ("w????s", "huge sea animals", "whales"),
    ],
)
def test_a_clue_reorders_the_same_words(bundled, pattern, clue, first):
    ranked = bundled.match(pattern, clue=clue)
    assert ranked.words[0] == first
    assert sorted(ranked.words) == sorted(bundled.match(pattern).words)
    assert len(ranked.meanings) == 20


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
    for index, clue in ((bundled, "zzxq qqzx"), (index_of(["gato", "pato"], language="es"), "ave")):
        result = index.match("?at?", clue=clue)
        assert result.words == index.match("?at?").words
        assert "usual order" in result.notice


def test_a_rude_word_stays_last(bundled):
    assert bundled.match("s?it", clue="excrement").words[-1] == "shit"


def test_a_long_clue_is_refused(bundled):
    with pytest.raises(InputError, match="limit"):
        bundled.match("c?t", clue="pet " * 100)


def test_most_real_clues_are_answered_first_from_two_letters(bundled, cases):
    with open(cases / "clues.tsv", encoding="utf-8") as lines:
        rows = list(csv.reader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))[1::20]
    chance, right = random.Random(1), 0
    for answer, clue in rows:
        known = chance.sample(range(len(answer)), 2)
        pattern = "".join(letter if at in known else "?" for at, letter in enumerate(answer))
        right += bundled.match(pattern, clue=clue, limit=1).words == [answer]
    assert right > 0.65 * len(rows)
