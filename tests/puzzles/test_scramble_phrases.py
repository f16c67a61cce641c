"""Phrases in a scramble, and words that have no clue."""

import io
from itertools import pairwise

import pdfplumber
import pytest

from wordindex import InputError


def only_word(index, word, seed=1):
    return index.make_scramble([word], seed=seed).puzzles[0].words[0]


@pytest.mark.parametrize("phrase", ["sea lion", "a lot", "state of matter", "well-known"])
def test_each_word_of_a_phrase_is_scrambled_by_itself(bundled, phrase):
    for seed in range(10):
        scrambled = only_word(bundled, phrase, seed).scrambled.lower().split(" ")
        words = phrase.replace("-", " ").split()
        assert list(map(sorted, scrambled)) == list(map(sorted, words))
        assert scrambled != words


def test_a_phrases_boxes_stand_apart_on_paper(bundled, tmp_path):
    bundled.sheet(tmp_path / "a.pdf", bundled.make_scramble(["sea lion"]))
    with pdfplumber.open(io.BytesIO((tmp_path / "a.pdf").read_bytes())) as pdf:
        boxes = sorted(
            (each for each in pdf.pages[0].rects if abs(each["width"] - each["height"]) < 1),
            key=lambda each: each["x0"],
        )
    gaps = [after["x0"] - before["x1"] for before, after in pairwise(boxes)]
    assert (len(boxes), [place for place, gap in enumerate(gaps, 1) if gap > 5]) == (7, [3])


def test_a_saved_scramble_must_break_where_its_phrase_does(bundled):
    saved = {"puzzles": [{"kind": "scramble", "words": [{"word": "sea lion", "scrambled": "AESN OLI"}]}]}
    with pytest.raises(InputError, match="does not break"):
        bundled.sheet(None, saved)


def test_a_word_with_no_clue_is_named_and_its_letters_are_given_in_its_boxes(index_of):
    result = index_of(["zorbel", "zorble", "planet"]).make_scramble(["zorbel", "zorble"], seed=1)
    assert [(each.clue, each.first_letter, each.first_letters) for each in result.puzzles[0].words] == [
        (None, "Z", "ZORBE"),
        (None, "Z", "ZORBL"),
    ]
    assert 'no clue for "zorbel" or "zorble"' in result.notice
    assert '"zorbel - its meaning"' in result.notice
