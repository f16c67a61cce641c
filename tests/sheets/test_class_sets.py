"""Versions of one sheet for a class, and the options for young readers."""

import json
from dataclasses import asdict

import pytest
from pypdf import PdfReader

from tests.contract.shared import played
from wordindex import InputError
from wordindex.puzzles.kinds import MADE_KINDS

WORDS = "volume, matter, state, solid, liquid, mass, solution, particle"
CARRIERS = pytest.mark.parametrize("kind", [kind for kind in MADE_KINDS if kind.carrying], ids=lambda kind: kind.name)
CLUED_LADDER = {
    "start": "cat",
    "end": "dog",
    "steps": 3,
    "solution": ["cat", "cot", "cog", "dog"],
    "clues": [None, "a small bed", "a wheel with teeth", None],
}


def texts(report):
    return [" ".join(page.extract_text().split()) for page in PdfReader(report.file).pages]


@CARRIERS
@pytest.mark.parametrize("source", [{"theme_text": WORDS}, {}], ids=["list", "any topic"])
def test_copies_have_the_same_words_and_clues_in_other_layouts(bundled, kind, source):
    made = bundled.sheet(None, copies=5, seed=1, **{kind.plural: 1}, **source).puzzles
    assert [(each.clues_by_word(), each.topic) for each in made] == [(made[0].clues_by_word(), made[0].topic)] * 5
    assert len(set(map(repr, made))) == 5


@CARRIERS
def test_levels_come_in_order_and_only_the_keys_tell_them(bundled, tmp_path, kind):
    report = bundled.sheet(tmp_path / "a.pdf", levels=True, theme_text=WORDS, seed=1, **{kind.plural: 1})
    assert [each.difficulty for each in report.puzzles] == ["easy", "medium", "hard"]
    assert [sorted(each.called_for()) for each in report.puzzles] == [sorted(WORDS.split(", "))] * 3
    pages, marks = texts(report), [each.mark for each in report.versions]
    assert [[mark for mark in marks if mark in page] for page in pages] == [[mark] for mark in marks * 2]
    assert [word for word in ("★", "Easy", "Medium", "Hard") if word in " ".join(pages[:3])] == []
    assert f"{marks[0]} Easy" in pages[3]


def test_the_easy_ones_mark_changes_with_the_seed(bundled):
    assert len({bundled.sheet(None, levels=True, searches=1, seed=seed).versions[0].mark for seed in range(8)}) > 1


def test_a_set_of_weeks_shows_progress_and_is_printed_again_from_its_json(bundled, tmp_path):
    stages = []
    options = {"copies": 2, "levels": True, "days": 3, "age": 8, "topic": "farm", "seed": 1}
    options |= {"word_bank": True, "lower_case": True}
    report = bundled.sheet(tmp_path / "a.pdf", progress=lambda stage, *_: stages.append(stage), **options)
    assert (report.days, len(report.versions), set(stages)) == ([2] * 18, 6, {"Making puzzles", "Drawing pages"})
    saved = json.loads(json.dumps(asdict(report)))
    assert texts(bundled.sheet(tmp_path / "b.pdf", saved))[:18] == texts(report)[:18]
    assert bundled.sheet(None, saved, book=True).puzzles == report.puzzles[:6]
    with pytest.raises(InputError, match="versions"):
        bundled.sheet(None, saved | {"versions": saved["versions"][:4]})


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"copies": 2, "ladders": 1}, "--searches"),
        ({"copies": 2, "book": True}, "one version"),
        ({"levels": True, "difficulty": "easy"}, "drop --difficulty"),
        ({"copies": 101}, "limit is 100"),
        ({"copies": 100, "days": 14}, "limit is 2,000"),
    ],
)
def test_a_set_that_cannot_be_is_refused(bundled, options, said):
    with pytest.raises(InputError, match=said):
        bundled.sheet(None, **options)


@pytest.mark.parametrize("kind", ["scramble", "crossword"])
def test_a_word_bank_is_in_the_order_of_the_alphabet(bundled, tmp_path, kind):
    made = getattr(bundled, f"make_{kind}")(["whale", "Éclair", "crab", "seal"], seed=1)
    assert "Word bank" not in texts(bundled.sheet(tmp_path / "a.pdf", made))[0]
    assert "Word bank: CRAB ÉCLAIR SEAL WHALE" in texts(bundled.sheet(tmp_path / "a.pdf", made, word_bank=True))[0]


def test_a_clued_ladder_for_the_young_says_what_to_do_and_may_have_a_bank(bundled, tmp_path):
    saved = {"puzzles": [CLUED_LADDER]}
    [page, _] = texts(bundled.sheet(tmp_path / "a.pdf", saved, age=8, word_bank=True, lower_case=True))
    wanted = ["Change the second letter: a small bed", "Change the last letter: a wheel", "Word bank: cog cot"]
    assert [each for each in wanted if each not in page] == []
    assert played(bundled, saved, tmp_path, {"age": 8})[0]["rungs"][0]["clue"] == wanted[0]
    assert "Change the" not in texts(bundled.sheet(tmp_path / "a.pdf", saved, age=9))[0]


@pytest.mark.parametrize("kind", MADE_KINDS, ids=lambda kind: kind.name)
def test_lower_case_leaves_no_word_in_capitals(bundled, tmp_path, kind):
    def capitals(**options):
        report = bundled.sheet(tmp_path / "a.pdf", age=8, seed=1, **{kind.plural: 1}, **options)
        return [word for word in " ".join(texts(report)).split() if word.isupper() and word not in ("A", "I")]

    assert capitals() != capitals(lower_case=True) == []


def test_a_sheet_asks_what_the_makers_can(bundled):
    options = {"word_count": 5, "size": "9x11", "grid_size": "3x5", "add_remove": True, "steps": 3}
    ladder, grid, search = bundled.sheet(None, ladders=1, grids=1, searches=1, seed=1, **options).puzzles
    sizes = [(len(rows := each.board.split("/")), len(rows[0].split())) for each in (grid, search)]
    assert (ladder.add_remove, ladder.steps, sizes, len(search.words)) == (True, 3, [(3, 5), (9, 11)], 5)


@pytest.mark.parametrize(
    ("locale", "inches"), [("en_US.UTF-8", 8.5), ("fr_CA", 8.5), ("en_GB.UTF-8", 8.27), ("ca_ES", 8.27)]
)
def test_the_paper_is_the_locales(bundled, tmp_path, monkeypatch, locale, inches):
    monkeypatch.setenv("LC_PAPER", locale)
    report = bundled.sheet(tmp_path / "a.pdf", {"puzzles": [CLUED_LADDER]})
    assert round(PdfReader(report.file).pages[0].mediabox.width / 72, 2) == inches


def test_a_list_that_a_page_cannot_hold_is_told_how_to_have_it_all(bundled):
    options = {"theme_text": ", ".join(bundled.words(topic="farm")[:20]), "crosswords": 1, "large_print": True}
    assert "raise --crosswords, or give --word-count 20" in bundled.sheet(None, seed=1, **options).notice
    assert bundled.sheet(None, seed=1, word_count=20, **options).theme.unused == []


def test_a_makers_advice_names_the_sheets_option(bundled):
    notice = bundled.sheet(None, theme_text=WORDS, crosswords=1, crossword_size="6x6", seed=1).notice
    assert "raise --crossword-size" in notice
