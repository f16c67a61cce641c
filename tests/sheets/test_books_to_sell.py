"""A book as Amazon KDP wants its interior, read back from the PDF."""

import openpyxl
import pdfplumber
import pytest
from pypdf import PdfReader

from tests.conftest import ONE_OF_EACH
from wordindex import InputError
from wordindex.paper.lettering import PLAIN, width_of, wrapped

GROUPS = {"Birds": ["robin", "wren", "heron"], "Fish": ["trout", "perch", "bream"], "Trees": ["oak", "larch", "rowan"]}
A_ROW_EACH = "".join(",".join([title, *words]) + "\n" for title, words in GROUPS.items())
A_COLUMN_EACH = "".join(",".join(row) + "\n" for row in [GROUPS, *zip(*GROUPS.values(), strict=True)])
FRONT = {"title": "Rainy days", "subtitle": "Puzzles for two", "author": "A. Setter", "copyright": "© 2027 A. Setter"}


@pytest.fixture(scope="module")
def book(bundled, tmp_path_factory):
    file = tmp_path_factory.mktemp("book") / "a.pdf"
    return bundled.sheet(file, book=True, paper="6x9", seed="quince", **ONE_OF_EACH, **FRONT)


def test_the_front_has_the_title_the_copyright_and_the_contents(book):
    texts = [page.extract_text() for page in PdfReader(book.file).pages]
    assert texts[0].split("\n") == ["Rainy days", "Puzzles for two", "A. Setter"]
    assert "© 2027 A. Setter" in texts[1]
    _, line = texts[2].split("Crosswords")
    assert "Crossword" in texts[int(line.strip(" .").split()[0]) - 1]
    assert [word for word in ("quince", "Jumble") if word in "".join(texts)] == []
    assert "fewer than 24" in book.notice


def test_type_and_lines_are_thick_enough_and_the_properties_are_the_books_own(book):
    with pdfplumber.open(book.file) as pdf:
        assert min(char["size"] for char in pdf.chars if char["upright"]) >= 7
        assert min(each["linewidth"] for each in [*pdf.lines, *pdf.rects, *pdf.curves] if each["stroke"]) >= 0.75
    reader = PdfReader(book.file)
    fonts = [font.get_object() for page in reader.pages for font in page["/Resources"]["/Font"].values()]
    assert all("/FontFile2" in font["/FontDescriptor"] for font in fonts)
    assert (reader.outline, reader.metadata.author) == ([], "A. Setter")
    assert [value for value in reader.metadata.values() if "anonymous" in value or "D:2000" in value] == []


@pytest.mark.parametrize(("thick", "inches"), [(700, 0.75), (7, 0.875)])
def test_the_inside_margin_suits_any_book_up_to_700_pages_and_then_grows(bundled, tmp_path, monkeypatch, thick, inches):
    monkeypatch.setattr("wordindex.sheets.book._THICK", thick)
    report = bundled.sheet(tmp_path / "a.pdf", searches=6, size="15x15", book=True, paper="6x9", seed=1)
    with pdfplumber.open(report.file, pages=[5, 6]) as pdf:
        right, left = ([*page.chars, *page.rects] for page in pdf.pages)
        assert min(each["x0"] for each in right) >= inches * 72
        assert max(each["x1"] for each in left) <= (6 - inches) * 72


@pytest.mark.parametrize("paper", ["a5", "6x9"])
def test_no_default_puzzle_is_split_in_large_print(bundled, tmp_path, paper):
    counts = dict.fromkeys(ONE_OF_EACH, 3)
    report = bundled.sheet(tmp_path / "a.pdf", paper=paper, large_print=True, difficulty="rising", seed=1, **counts)
    assert "could hold" not in (report.notice or "")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "Title,Word\n" + "".join(f"{title},{word}\n" for title in GROUPS for word in GROUPS[title])),
        ("a.md", "".join(f"# {title}\n" + "\n".join(words) + "\n\n" for title, words in GROUPS.items())),
        ("a.txt", "".join(f"{title}:\n" + "\n".join(words) + "\n\n" for title, words in GROUPS.items())),
        ("a.csv", "Title,Word 1,Word 2,Word 3\n" + A_ROW_EACH),
        ("a.txt", "Theme;Words\n" + A_ROW_EACH.replace(",", ";")),
        ("a.csv", A_ROW_EACH),
        ("a.csv", A_COLUMN_EACH),
        ("a.csv", "sep=,\nMy book,,\n" + A_COLUMN_EACH),
        ("a.csv", "Notes,Title,Word 1,Word 2,Word 3\n" + "".join(f"done,{row}\n" for row in A_ROW_EACH.split())),
        ("a.txt", A_COLUMN_EACH.replace(",", "\t")),
    ],
)
def test_each_puzzle_has_the_next_groups_words_and_title(bundled, write, name, text):
    report = bundled.sheet(None, theme=write(text, name), book=True, searches=2, scrambles=1, seed=1)
    assert {made.topic: {each.word for each in made.words} for made in report.puzzles} == {
        title: set(words) for title, words in GROUPS.items()
    }
    assert '"Trees"' in bundled.sheet(None, theme=write(text, name), book=True, searches=2).notice


def test_a_workbooks_columns_of_any_length_are_groups(bundled, tmp_path):
    workbook = openpyxl.Workbook()
    for row in (["Sea life", "Pets", "Fruit"], ["crab", "cat", "fig"], ["sea lion", "dog", "plum"], [None, "pony"]):
        workbook.active.append(row)
    workbook.save(tmp_path / "a.xlsx")
    puzzles = bundled.sheet(None, theme=tmp_path / "a.xlsx", book=True, seed=1).puzzles
    assert [(made.topic, len(made.words)) for made in puzzles] == [("Sea life", 2), ("Pets", 3), ("Fruit", 2)]


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("a.csv", "Title,Word 1,Word 2\nBirds,robin,wren\nFish,trout,perch", "perch robin trout wren"),
        ("a.csv", "Title,Word\nBirds,robin\nFish,trout,done\nTrees,larch,check", "larch robin trout"),
        (
            "a.csv",
            "Birds,Fish,Trees\nrobin,trout,larch,heron\nwren,perch,rowan,crab",
            "robin trout larch heron wren perch rowan crab",
        ),
        ("a.txt", "Robin, wren, heron\nTrout, perch, bream", "bream heron perch robin trout wren"),
    ],
)
def test_a_wide_list_loses_no_word_and_gains_none(bundled, write, name, text, words):
    for book in (False, True):
        puzzles = bundled.sheet(None, theme=write(text, name), book=book, searches=3, seed=1).puzzles
        used = {each.word.lower() for made in puzzles for each in made.words}
        assert used - {"birds", "fish", "trees"} == set(words.split())


def test_front_pages_need_a_book(bundled, tmp_path):
    with pytest.raises(InputError, match="--book"):
        bundled.sheet(tmp_path / "a.pdf", author="A. Setter")


@pytest.mark.parametrize(
    ("topic", "spelling", "heading"),
    [("colours", "us", "Colors"), ("colours", "uk", "Colours"), ("pond", "uk", "Pond Life")],
)
def test_a_heading_follows_the_spelling(bundled, tmp_path, topic, spelling, heading):
    report = bundled.sheet(tmp_path / "a.pdf", topic=topic, spelling=spelling, searches=1, title="A")
    assert heading in PdfReader(report.file).pages[0].extract_text()


def test_a_title_that_is_typed_in_two_ways_is_one_group(bundled, write):
    table = write("Title,Word\nBirds,robin\nBIRDS.,wren\n birds,heron\nFish,trout\nFish,perch", "a.csv")
    puzzles = bundled.sheet(None, theme=table, book=True, seed=1).puzzles
    assert [(made.topic, len(made.words)) for made in puzzles] == [("Birds", 3), ("Fish", 2)]


@pytest.mark.parametrize("tail", ["...", '..."', "(8)", "(3,4)"])
def test_a_captions_dots_and_a_clues_length_are_never_alone_on_a_line(tail):
    width = width_of("in one day she was", PLAIN, 10)
    assert wrapped(f"in one day she was {tail}", width, PLAIN, 10) == ["in one day she", f"was {tail}"]
