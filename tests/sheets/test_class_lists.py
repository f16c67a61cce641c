"""Sheets stay on the list that they are given."""

import pytest
from pypdf import PdfReader

from wordindex.core.languages import ENGLISH
from wordindex.core.letters import fold

LONG_WORDS = "photosynthesis chlorophyll germination pollination evaporation condensation".split()


@pytest.mark.parametrize("options", [{"days": 5, "age": 8}, {"days": 3}, {}])
def test_no_puzzle_is_filler(bundled, options):
    report = bundled.sheet(None, theme_text=", ".join(LONG_WORDS), seed=1, **options)
    assert all({fold(word, ENGLISH) for word in puzzle.called_for()} & set(LONG_WORDS) for puzzle in report.puzzles)
    assert report.theme.used == LONG_WORDS


def test_a_kind_that_is_asked_for_comes_all_the_same(bundled):
    report = bundled.sheet(None, theme_text=", ".join(LONG_WORDS), ladders=1, days=2, seed=1)
    assert [puzzle.kind for puzzle in report.puzzles] == ["ladder", "ladder"]


@pytest.mark.parametrize(("age", "has_points"), [(8, False), (9, True)])
def test_the_young_are_shown_no_points(bundled, tmp_path, age, has_points):
    bundled.sheet(tmp_path / "a.pdf", grids=1, age=age, seed=1)
    assert ("point" in PdfReader(tmp_path / "a.pdf").pages[0].extract_text().lower()) == has_points
