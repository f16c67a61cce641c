from decimal import Decimal

import numpy as np
import pytest

from wordindex import data
from wordindex.data import book
from wordindex.lexicon.vectors import SAME, english_vectors


@pytest.mark.parametrize(("word", "near", "far"), [("boat", "ship", "spoon"), ("paris", "london", "carrot")])
def test_related_words_are_nearer(word, near, far):
    to_near, to_far = english_vectors().similarities(word, [near, far])
    assert to_near > to_far + SAME / 4


def test_nearly_every_headword_has_a_vector():
    known = [entry.word in english_vectors() for entry in book.headwords("en")]
    assert sum(known) > 0.99 * len(known)


def test_a_row_has_length_one_or_is_zero_for_an_unknown_word():
    assert np.linalg.norm(english_vectors().of(["whale", "qzxv"]), axis=1) == pytest.approx([1, 0])


def test_an_unknown_word_is_like_nothing():
    assert english_vectors().similarities("qzxv", ["whale", "qzxv"]).tolist() == [0, 0]


def test_no_words_have_no_similarities():
    assert english_vectors().similarities("whale", []).tolist() == []


def test_similarities_are_those_of_exact_arithmetic():
    vectors = english_vectors()
    words, rows = vectors.words[::500], np.load(data.VECTORS)[::500].tolist()

    def dot(first, second):
        return Decimal(sum(a * b for a, b in zip(first, second, strict=True)))

    exact = [[round(SAME * dot(a, b) / (dot(a, a) * dot(b, b)).sqrt()) for b in rows] for a in rows[:10]]
    assert vectors.table(words[:10], words).tolist() == exact
