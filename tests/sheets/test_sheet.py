import json
import re

import pytest
from pypdf import PdfReader

from tests.conftest import run
from wordindex import InputError

RUNGS = [
    f"mm{first}{last}"
    for first, lasts in (("a", "abcdefghijklmnopqrst"), ("b", "tsrqponmlkjihgfedcba"))
    for last in lasts
]
LONG_LADDER = {"start": RUNGS[0], "end": RUNGS[-1], "steps": 39, "solution": RUNGS, "total": 1}


def texts(path):
    return [page.extract_text() for page in PdfReader(path).pages]


def test_the_answers_are_on_their_own_page(bundled, tmp_path):
    report = bundled.sheet(tmp_path / "a.pdf", seed=7, title="Week 1")
    puzzles, key = texts(report.file)
    *ladders, grid, jumble = report.puzzles
    answer = max(re.findall(r"\w+", jumble.solution.upper()), key=len)
    secrets = [ladders[0].solution[2].upper(), jumble.clue_words[0].upper(), answer, grid.familiar[0]]
    assert [secret for secret in secrets if secret not in key] == []
    assert [secret for secret in secrets if secret in puzzles] == []
    assert ("Week 1" in puzzles, jumble.clues[0].partition(":")[0] in puzzles, "Seed: 7" in key) == (True, True, True)
    bundled.sheet(tmp_path / "b.pdf", seed=7, title="Week 1")
    assert (tmp_path / "a.pdf").read_bytes() == (tmp_path / "b.pdf").read_bytes()


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_big_puzzles_stay_on_the_paper(bundled, tmp_path, write, paper, size):
    made = [
        write(json.dumps({"puzzles": [LONG_LADDER]})),
        bundled.make_grid(size="6x6", seed=1),
        bundled.make_grid(size="14x16", seed=1),
        bundled.make_jumble('the early "bird" catches (the) worm', clues=6, caption="word " * 90, seed=1),
    ]
    report = bundled.sheet(tmp_path / "a.pdf", made, paper=paper, title="A long title " * 8)
    for page in PdfReader(report.file).pages:
        assert (round(page.mediabox.width), round(page.mediabox.height)) == size
        drawn = page.get_contents().operations
        corners = [(x + width, y) for (x, y, width, _) in (values for values, name in drawn if name == b"re")]
        corners += [values[4:] for values, name in drawn if name == b"Tm"]
        assert [(x, y) for x, y in corners if not (40 < x < size[0] - 40 and 25 < y < size[1] - 40)] == []


def test_polish_and_russian_print_and_text_stays_text(index_of, tmp_path):
    title = "Żółć <b>ёж</b> (x) \\ %"
    jumble = {
        "clues": ["ŁÓŻW:1,2", "ЙОМ:1"],
        "clue_words": ["żółw", "мой"],
        "answer": "3",
        "solution": "żóм",
        "caption": "a&b)",
    }
    made, pdf = json.dumps({"puzzles": [jumble]}), tmp_path / "a.pdf"
    assert (
        run(
            "sheet", "-", "-o", pdf, "--title", title, "--db", index_of(["kot"], language="pl").path, input=made
        ).returncode
        == 0
    )
    puzzles, key = texts(pdf)
    assert (title in puzzles, "ŁÓŻW" in puzzles, "a&b)" in puzzles, "ŻÓŁW, МОЙ" in key) == (True,) * 4


def test_it_prints_what_make_wrote(bundled, tmp_path, write):
    made = write(run("batch", "--db", bundled.path, input="make ladder --count 2\nmake grid\nmake jumble").stdout)
    assert "Wrote 4 puzzles" in run("sheet", made, "-o", tmp_path / "a.pdf", "--db", bundled.path).stdout


@pytest.mark.parametrize(
    ("made", "options", "said"),
    [
        ("[1]", {}, "does not hold puzzles"),
        ('{"puzzles": [{"start": 1}]}', {}, "does not hold puzzles"),
        ('{"puzzles": []}', {}, "no puzzle was made"),
        (None, {"paper": "a3"}, "a4, letter, a5 or 6x9"),
        (None, {"title": "漢"}, "font has no"),
        (None, {"ladders": 0}, "no puzzles"),
        (None, {"ladders": 999}, "limit"),
    ],
)
def test_bad_input_writes_nothing(bundled, tmp_path, write, made, options, said):
    with pytest.raises(InputError, match=said):
        bundled.sheet(tmp_path / "a.pdf", [write(made)] if made else [], **options)
    assert not (tmp_path / "a.pdf").exists()


def test_another_kind_of_file_is_not_overwritten(bundled, write):
    words = write(["cat"], "words")
    with pytest.raises(InputError, match="left alone"):
        bundled.sheet(words, ladders=1)
    assert words.read_text() == "cat\n"


def test_a_puzzle_that_cannot_be_made_gives_its_reason(index_of, tmp_path):
    finished = run("sheet", "-o", tmp_path / "a.pdf", "--db", index_of(["cat"]).path)
    assert (finished.returncode, "no ladder" in finished.stderr, (tmp_path / "a.pdf").exists()) == (1, True, False)


def test_a_saved_sheet_keeps_its_title_age_and_days(bundled, write):
    week = bundled.sheet(None, topic="the ocean", age=8, days=2, seed=1)
    again = bundled.sheet(None, write(json.dumps(week, default=vars)))
    assert (again.title, again.age, again.days, again.puzzles) == ("The ocean", 8, week.days, week.puzzles)


def test_a_ladders_ends_are_given_together(bundled):
    [made] = bundled.sheet(None, ladder=["cold to warm"], seed=1).puzzles
    assert (made.start, made.end) == ("cold", "warm")
    with pytest.raises(InputError, match="--ladder two words with the same number"):
        bundled.sheet(None, ladder=["cat horse"])


def test_no_other_ladder_takes_the_ends_that_were_given(index_of):
    report = index_of(["cat", "cot", "cog", "dog", "dig"]).sheet(None, ladders=2, ladder=["cat,dog"], seed=1)
    assert [{made.start, made.end} for made in report.puzzles].count({"cat", "dog"}) == 1
