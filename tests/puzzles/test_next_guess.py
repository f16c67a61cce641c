"""What a Wordle player is told to do next."""

import re
from collections import Counter

import pytest
from hypothesis import given

from tests import brute, strategies


def expected_left(guess, answers):
    groups = Counter(brute.wordle_colours(guess, answer) for answer in answers if answer != guess)
    return sum(size * size for size in groups.values()) / len(answers)


@given(strategies.word_lists("bcdfgh", 60, 5, 5))
def test_what_a_guess_leaves_is_as_brute_force_counts_it(index_of, words):
    result = index_of(words).match(guess=["zzzzz:....."])
    best = min(expected_left(word, words) for word in words)
    assert result.next[0].left == pytest.approx(best, abs=0.3)
    for each in result.next:
        assert each.left == pytest.approx(expected_left(each.word, words), abs=0.06)


def test_no_plural_or_past_tense_leads(bundled):
    for row in ("crane:.....", "crane:....y", "crane:..y.."):
        assert [word for word in bundled.match(guess=[row]).words[:15] if re.search("([^siu]s|[^e]ed)$", word)] == []


def test_with_two_left_the_next_guess_is_the_likelier(bundled):
    result = bundled.match(guess=["crane:.....", "moist:.g..g"], pattern="?ou?t")
    assert (len(result.words) <= 2, result.next[0].word) == (True, result.words[0])


def test_a_word_that_cannot_be_the_answer_may_split_the_rest_best(bundled):
    result = bundled.match(guess=["right:.gggg"])
    assert result.next[0].word not in result.words


def test_a_row_from_slack_is_read_as_its_colours(bundled):
    row = "crane :black_large_square::large_yellow_square::large_green_square::white_large_square::large_green_square:"
    assert bundled.match(guess=[row]) == bundled.match(guess=["crane:.yg.g"])


def test_an_everyday_word_is_likely_though_it_is_not_for_children(bundled):
    assert bundled.match(guess=["speed:..y.y", "older:..yy."]).words[0] == "death"
