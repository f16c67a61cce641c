import re
import tomllib

import pdfplumber
import pytest

from tests.conftest import ONE_OF_EACH, ROOT
from tests.sheets.test_sheet import texts
from wordindex import InputError
from wordindex.core.languages import LANGUAGES
from wordindex.making.difficulty import LEVELS
from wordindex.puzzles.kinds import MADE_KINDS
from wordindex.sheets.options import PAPERS
from wordindex.sheets.wording import wording_of

SPELLINGS = "because friend people through island answer castle whistle knock wrist ocean zorp".split()
# As the makers of the second release wrote them.
RELEASED = [
    {"start": "cat", "end": "dog", "steps": 3, "solution": ["cat", "cot", "cog", "dog"], "total": 4},
    {"board": "c a/t s", "total": 2, "score": 2, "words": ["cats", "act"], "familiar": ["cats"], "included": []},
    {"clues": ["GHUDO:1,2,4"], "clue_words": ["dough"], "answer": "3", "solution": "dog", "caption": None},
]


def test_a_week_has_a_page_a_day_gets_harder_and_uses_every_word(bundled, write, tmp_path):
    theme = write([f"{word}: the teacher's line" for word in SPELLINGS])
    report = bundled.sheet(tmp_path / "a.pdf", theme=theme, age=8, days=5, seed=1)
    pages = texts(report.file)
    assert [f"Day {day}" in page for day, page in enumerate(pages[:5], 1)] == [True] * 5
    assert report.theme.used == SPELLINGS
    assert len({puzzle.kind for puzzle in report.puzzles}) >= min(4, len(MADE_KINDS))
    levels = [LEVELS.index(each.difficulty) for each in report.puzzles if each.kind == "search"]
    assert levels == sorted(set(levels))
    assert "the teacher's line" in " ".join(pages)
    assert "One word is done for you." in " ".join(pages[0].split())


def test_a_book_has_each_rule_once_and_its_keys_at_the_back(bundled, tmp_path):
    options = {
        "ladders": 12,
        "jumbles": 4,
        "searches": 2,
        "difficulty": "rising",
        "paper": "6x9",
        "title": "Rainy days",
    }
    report = bundled.sheet(tmp_path / "a.pdf", book=True, seed=1, **options)
    pages = [" ".join(page.split()) for page in texts(report.file)]
    assert "Rainy days" in pages[0]
    assert sum(page.count("Get from the top word") for page in pages) == 1
    assert [page for page in pages if "Name" in page] == []
    numbers = [int(number) for page in pages for number in re.findall(r"Puzzle (\d+)", page)]
    assert numbers[:18] == list(range(1, 19))
    rung = report.puzzles[0].solution[1].upper()
    assert min(at for at, page in enumerate(pages) if f"→ {rung}" in page) >= len(pages) - 3


@pytest.mark.parametrize("paper", PAPERS)
def test_large_print_is_16_points_or_more_and_stays_on_the_paper(bundled, tmp_path, paper):
    report = bundled.sheet(tmp_path / "a.pdf", large_print=True, paper=paper, clued=True, seed=1, **ONE_OF_EACH)
    with pdfplumber.open(report.file) as pdf:
        for page in pdf.pages:
            assert min(char["size"] for char in page.chars) > 15.99
            assert [char["text"] for char in page.chars if char["x1"] > page.width - 20] == []


def test_a_boards_key_has_only_known_words_by_length_and_then_in_order(bundled, tmp_path):
    report = bundled.sheet(tmp_path / "a.pdf", grids=1, age=8, seed=1)
    [made] = report.puzzles
    in_key = [word for word in re.findall(r"[a-z]+", texts(report.file)[-1]) if word in made.words]
    assert in_key == sorted(made.familiar, key=lambda word: (len(word), word))


def test_puzzles_of_the_last_release_are_printed_and_played(bundled, tmp_path):
    assert "CAT → COT → COG → DOG" in texts(bundled.sheet(tmp_path / "a.pdf", {"puzzles": RELEASED}).file)[-1]
    assert len(bundled.sheet(tmp_path / "a.html", {"puzzles": RELEASED}).puzzles) == 3


@pytest.mark.parametrize("ending", ["png", "svg", "docx"])
def test_a_name_that_promises_another_format_is_refused(bundled, tmp_path, ending):
    with pytest.raises(InputError, match=f"cannot be written as .{ending}"):
        bundled.sheet(tmp_path / f"a.{ending}")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("code", [code for code, language in LANGUAGES.items() if language.is_known])
def test_every_language_has_the_shared_lines_and_keeps_each_lines_blanks(code):
    def blanks(lines):
        return {key: set(re.findall(r"\{\w+\}", text)) for key, text in lines.items() if isinstance(text, str)}

    own = blanks(tomllib.loads((ROOT / f"wordindex/data/{code}/wording.toml").read_text("utf-8")))
    english = blanks(wording_of(LANGUAGES["en"]))
    assert {key: own[key] for key in own.keys() & english.keys()}.items() <= english.items()
    assert own.keys() >= tomllib.loads((ROOT / "wordindex/data/en/wording.toml").read_text("utf-8")).keys()


def test_a_line_that_is_not_translated_is_in_english(monkeypatch):
    monkeypatch.setitem(MADE_KINDS[0].drawing().WORDING, "maze_rule", "Find the way out.")
    german = wording_of.__wrapped__(LANGUAGES["de"])
    assert (german["maze_rule"], german["answers"]) == ("Find the way out.", "Lösungen")


def test_a_sheet_is_in_the_language_of_its_index_and_says_who_translated_it(index_of, tmp_path):
    report = index_of(["Hund", "Katze", "Pferd"], language="de").sheet(
        tmp_path / "a.pdf", theme_text="Hund", searches=1
    )
    assert "Lösungen" in texts(report.file)[-1]
    assert "model-translated" in report.notice


def test_hebrew_runs_from_the_right(index_of, tmp_path):
    ladder = {"start": "אבג", "end": "אדה", "steps": 2, "solution": ["אבג", "אדג", "אדה"]}
    report = index_of(["אבג"], language="he").sheet(tmp_path / "a.pdf", {"puzzles": [ladder]}, title="שק צף")
    with pdfplumber.open(report.file) as pdf:
        lines = {}
        for char in sorted(pdf.pages[0].chars, key=lambda char: -char["x0"]):
            lines.setdefault(round(char["top"]), []).append(char["text"])
    from_the_right = ["".join(line) for line in lines.values()]
    assert [line for line in from_the_right if line.startswith("שק צף")] != []
    assert "אבג" in from_the_right


def test_text_that_cannot_be_drawn_properly_is_refused(bundled, tmp_path):
    with pytest.raises(InputError, match=r"(?i)arabic|joined"):
        bundled.sheet(tmp_path / "a.pdf", ladders=1, title="كلمات")
