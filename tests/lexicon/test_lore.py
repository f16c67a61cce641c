"""The answers that only a crossword has."""

import pytest

from wordindex.core.languages import ENGLISH
from wordindex.core.letters import fold
from wordindex.data import THESAURUS
from wordindex.data.lore import SORTS, lore


def test_every_entry_has_a_sort_and_is_in_the_thesaurus():
    assert {entry.sort for entry in lore()} == set(SORTS)
    answers = {line.split("\t")[0] for line in (THESAURUS / "answers.txt").read_text("utf-8").splitlines()}
    forms = {fold(form, ENGLISH) for entry in lore() for form in entry.forms}
    assert {form for form in forms if form.isalpha() and 3 <= len(form) <= 15} - answers == set()


@pytest.mark.parametrize(
    ("pattern", "clue", "letters"),
    [
        ("a??p", "Org. for seniors", "aarp"),
        ("p???o???", '"Excuse me"', "pardonme"),
        ("i??a", "Swedish furniture giant", "ikea"),
        ("e??e", "Woman's name in a French magazine title", "elle"),
    ],
)
def test_a_clue_reaches_it(bundled, pattern, clue, letters):
    assert letters in [fold(word, ENGLISH) for word in bundled.match(pattern, clue=clue).words[:3]]


def test_no_other_question_reaches_it(bundled):
    assert bundled.match("aarp", names=True, phrases=True).words == []
    assert "AARP" not in bundled.match("a??p", clue="Org. for seniors", age=11).words


def test_it_is_not_added_to_a_small_list_of_ones_own(index_of):
    assert index_of(["atop"]).match("a??p", clue="Org. for seniors").words == ["atop"]


def test_the_ordinary_list_has_the_words_that_it_lacked(bundled):
    words = "foci abaci crania tempi nada railcar nori rotini bocce tutee noob grok goopy".split()
    assert set(words) - set(bundled.words()) == set()
