"""A class's list, read as its owner wrote it."""

import io
import itertools
import zipfile
from pathlib import Path

import docx
import openpyxl
import pytest
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.conftest import ROOT, run, run_json
from wordindex import InputError
from wordindex.core import limits
from wordindex.core.languages import ENGLISH, LANGUAGES
from wordindex.ingest.formats.decoding import uploaded
from wordindex.ingest.formats.reading import ReadingOptions, read_list, read_pasted, text_to_paste

REAL = Path(__file__).with_name("real")
AS_A_THEME = ReadingOptions(keep_possessives=True, is_a_theme=True)


def contents(file):
    """Its words, their meanings, and the numbers of the lines that were skipped."""
    listing = file.listing
    meanings = {word: text for word, _, text in listing.definitions()}
    return listing.spellings(), meanings, sorted(each.line for each in listing.skipped_lines)


def pasted(text, language=ENGLISH):
    return contents(read_pasted(text, language, AS_A_THEME))


@pytest.mark.parametrize(
    ("name", "words", "skipped"),
    [
        ("class-mixed.txt", "harbour, anchor, voyage, compass, lantern, sailor", [1]),
        ("class-cells.csv", "rain, paint, snail, tree, sheep, green, boat, coat, toad", [1]),
        ("class-days.txt", "island, castle, wrist, knock, thumb, lamb", []),
        ("class-spaces.txt", "because, friend, people, school, water, little", []),
        ("class-levels.csv", "maison, soleil, chemin", [1]),
        ("class-apostrophes.txt", "dog's, girls', don't, a lot, o'clock, children's", []),
        ("class-notes.md", "bridge, hedge, badge, fudge", [1, 3, 5, 12]),
        (
            "class-endings.txt",
            "quick, quickly, upward, upwards, accident, accidentally, occasion, occasionally, busy, business, "
            "forward, forwards",
            [],
        ),
    ],
)
def test_lists_modelled_on_real_ones(bundled, name, words, skipped):
    theme = bundled.make_search(theme=REAL / name, seed=1).theme
    assert (", ".join(theme.used), theme.unused, [each.line for each in theme.skipped]) == (words, [], skipped)
    assert ", ".join(pasted(text_to_paste(uploaded(name, (REAL / name).read_bytes()), ENGLISH))[0]) == words


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("solar system\nblack hole\ndwarf planet", "solar system|black hole|dwarf planet"),
        ("comet solar system moon\nstar rocket orbit", "comet|solar system|moon|star|rocket|orbit"),
        ("atom\nparticle model\nheat", "atom|particle model|heat"),
        ("fish bird\nowl pig", "fish|bird|owl|pig"),
        ("the of and a to in\nis you that it he was", "the|of|and|a|to|in|is|you|that|it|he|was"),
        ("cat, dog, fish\nowl, hen, pig", "cat|dog|fish|owl|hen|pig"),
        ("This week's words are: rain, paint and snail.", "rain|paint|snail"),
        ("1. cat\t3. owl\n2. dog\t4. hen", "cat|owl|dog|hen"),
        ("Week 1\tWeek 2\ncat\towl\ndog\then", "cat|owl|dog|hen"),
        ("Fruit\tNuts\tHerbs\napple\tpecan\tmint\npear\talmond\tsage", "apple|pecan|mint|pear|almond|sage"),
        ("Monday\nisland\ncastle\nTuesday\nwrist\nknock", "island|castle|wrist|knock"),
        ("Monday\nTuesday\nWednesday", "Monday|Tuesday|Wednesday"),
        ("Nouns\n• cat\n• dog\nVerbs\n• run\n• hop", "cat|dog|run|hop"),
        ("Monday: a lot, other, often", "a lot|other|often"),
        ("Monday\tisland\tcastle\nTuesday\twrist\tknock", "island|castle|wrist|knock"),
        ("Monday: island\tcastle\nTuesday: wrist\tknock", "island|castle|wrist|knock"),
        ('sep=,\n"Monday: island","castle"\n"Tuesday: wrist, knock"', "island|castle|wrist|knock"),
        ("Read\xa0each\xa0word,\xa0then\xa0cover\xa0it.\nsea\xa0lion", "sea lion"),
        ("word,level,age\ncat,1,6\ndog,2,7\nTotal,3,13", "cat|dog"),
        ("1 cat\n2 busy/business", "cat|busy|business"),
        ("Paris\ncat\ndog", "Paris|cat|dog"),
        ("Name: ______  Date: ______\nLook, say, cover, write, check\n**cat**\n- [ ] dog\n⭐ owl", "cat|dog|owl"),
        ("equip (-ped, -ment)\ncolo(u)r\nbaby → babies", "equip|equipped|equipment|color|colour|baby|babies"),
        ("word,meaning\ncat\ndog\nowl\nhen,it lays eggs", "cat|dog|owl|hen"),
        ("Word\tSentence\ncat\ndog\nowl", "cat|dog|owl"),
    ],
)
def test_shapes_that_people_use(text, words):
    assert pasted(text)[0] == words.split("|")


@pytest.mark.parametrize(
    ("text", "meanings"),
    [
        ("Monday: the first day at school\ncat", {"Monday": "the first day at school"}),
        ("cat (a small pet)\tdog (it barks)", {"cat": "a small pet", "dog": "it barks"}),
        ("1. cat - a pet\t3. owl - a bird\n2. dog - it barks", {"cat": "a pet", "owl": "a bird", "dog": "it barks"}),
        ("cat\ta small pet\towl\ta night bird\ndog", {"cat": "a small pet", "owl": "a night bird"}),
        ("big: large, huge\ncat", {"big": "large, huge"}),
        ("Rainfall: rain, snow, hail\nDew: wet drops\nFog: low cloud", {"rainfall": "rain, snow, hail"}),
        ("scribe\nA person who writes.\n\ntomb\nA room for the dead.", {"scribe": "A person who writes."}),
        (
            "magma - hot rock that is still under the\nsurface of the Earth\nlava",
            {"magma": "hot rock that is still under the surface of the Earth"},
        ),
        (
            "1.\tcat\ta pet that purrs\n2.\tdog\n•\towl – a night bird",
            {"cat": "a pet that purrs", "owl": "a night bird"},
        ),
    ],
)
def test_meanings_stay_with_their_words(text, meanings):
    _, found, skipped = pasted(text)
    assert ({word: found[word] for word in meanings}, skipped) == (meanings, [])


def test_another_languages_phrases_are_told_by_their_small_words():
    words, _, skipped = pasted("Apprenez les mots pour la dictée.\npomme de terre\nchat chien lapin", LANGUAGES["fr"])
    assert (words, skipped) == (["pomme de terre", "chat", "chien", "lapin"], [1])


WORDS = "harbour anchor voyage compass lantern sailor island castle wrist knock thumb bridge hedge fudge".split()
WORDS += ["solar system", "sea lion", "don't", "girls'", "well-known", "café"]
MEANINGS = ["where ships shelter", "a long trip by sea", "a light, but one that you carry", "to rap on a door"]
OTHER_LINES = ["Week 4 spellings", "Read each word aloud, then cover it.", "Challenge words:", "# a note", "R2D2"]
MARKERS = ["", "", "1. ", "12) ", "• ", "- ", "•\t", "3.\t", "a) "]
DEFINED = ["{} - {}", "{} – {}", "{}: {}", "{} = {}", "{}\t{}", "{} ({})"]


@st.composite
def mixed_lists(draw):
    """The lines, and what they say."""
    left, lines, words, meanings, skipped = list(draw(st.permutations(WORDS))), [], [], {}, []
    for shape in draw(st.lists(st.sampled_from("word defined several labelled other blank".split()), min_size=2)):
        marker = draw(st.sampled_from(MARKERS))
        if shape in ("other", "blank"):
            lines.append(draw(st.sampled_from(OTHER_LINES)) if shape == "other" else "")
            skipped += [len(lines)] if lines[-1] else []
        elif own := [left.pop() for _ in range(1 if shape in ("word", "defined") else min(3, len(left))) if left]:
            words += own
            text = draw(st.sampled_from([", ", "; "])).join(own)
            if shape == "defined":
                meanings[text] = draw(st.sampled_from(MEANINGS))
                text = draw(st.sampled_from(DEFINED)).format(text, meanings[text])
            lines.append(f"Monday: {text}" if shape == "labelled" else marker + text)
    return "\n".join(lines), (words, meanings, skipped)


@settings(max_examples=300)
@given(mixed_lists())
def test_every_line_of_a_mixed_list_gives_its_words_or_is_reported(case):
    text, said = case
    assert pasted(text) == said


def test_a_long_lists_skipped_lines_have_their_numbers():
    assert pasted("Word list\n" + "cat\n" * 2_000 + "r2d2\n")[2] == [1, 2_002]
    assert pasted("word,count\n" + "cat,1\n" * 2_000 + ",4\n")[2] == [1, 2_002]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Week 4\nwhale\nshark", ["Used all", 'Skipped line 1, "Week 4": title']),
        ("whale\nshark\nr2d2", ["Used the 2 words read", 'Skipped line 3, "r2d2": digits']),
        ("whale\ngirls\ngirl's", ['same letters: "girl\'s"', "Not used: girl's"]),
    ],
)
def test_all_are_said_to_be_used_only_if_they_are(bundled, text, said):
    report = run("make", "search", "--theme-text", text, "--db", bundled.path).stderr
    assert [each for each in said if each not in report] == []
    assert ("Used all" in report) == ("Used all" in said)


def test_a_makers_refusal_advises_flags_that_it_has(bundled, write):
    asked = ["make", "search", "--theme", write("huge,big\ntiny,small\n", "pairs.csv"), "--db", bundled.path]
    assert "--column" in run(*asked).stderr

    def clues(*flags):
        return {each["word"]: each["clue"] for each in run_json(*asked, *flags)["puzzles"][0]["words"]}

    assert clues("--column", "2", "--clue-column", "1") == {"big": "huge", "small": "tiny"}
    assert clues("--clue-column", "2") == {"huge": "big", "tiny": "small"}
    assert sorted(clues("--format", "split")) == ["big", "huge", "small", "tiny"]


def test_a_theme_takes_its_encoding(bundled, write):
    theme = write("café\nnaïve\n".encode("mac-roman"))
    assert bundled.make_search(theme=theme, encoding="mac-roman").theme.used == ["café", "naïve"]
    with pytest.raises(InputError, match="--theme"):
        bundled.make_search(column="2")


def document(path, rows):
    made = docx.Document()
    made.add_heading("Boats", 1)
    made.add_paragraph("Learn these for the test on Friday.")
    made.add_paragraph("harbour - where ships shelter", style="List Number")
    made.add_paragraph("sea lion", style="List Bullet")
    table = made.add_table(len(rows), len(rows[0]))
    for cells, row in zip(table.rows, rows, strict=True):
        for cell, text in zip(cells.cells, row, strict=True):
            cell.text = text
    made.add_paragraph("compass")
    made.save(path)
    return path


@pytest.mark.parametrize(
    ("rows", "words", "defined"),
    [
        ([["Word", "Meaning"], ["voyage", "a long trip"], ["mast", ""]], ["voyage", "mast"], ["voyage"]),
        ([["voyage", "a long trip"], ["mast", "the pole for a sail"]], ["voyage", "mast"], ["voyage", "mast"]),
        ([["Monday", "Tuesday"], ["oar\nmast", "keel\nhull"]], ["oar", "mast", "keel", "hull"], []),
        ([["oar", "mast", "keel"], ["hull", "deck", "sail"]], ["oar", "mast", "keel", "hull", "deck", "sail"], []),
    ],
)
def test_a_word_documents_paragraphs_and_tables_are_read(tmp_path, rows, words, defined):
    path = document(tmp_path / "Week 4.docx", rows)
    found = contents(read_list(str(path), ENGLISH, AS_A_THEME))
    assert (found[0], list(found[1])) == (["harbour", "sea lion", *words, "compass"], ["harbour", *defined])
    assert pasted(text_to_paste(uploaded(path.name, path.read_bytes()), ENGLISH)) == found


@pytest.mark.parametrize(
    ("xml", "code"),
    [(b"<w", "binary_file"), (b" " * (limits.DOCUMENT_BYTES + 1), "too_large")],
    ids=["damaged", "huge"],
)
def test_a_bad_document_is_refused(write, tmp_path, xml, code):
    packed, sound = io.BytesIO(), zipfile.ZipFile(document(tmp_path / "sound.docx", [["mast"]]))
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in sound.namelist():
            archive.writestr(name, xml if name == "word/document.xml" else sound.read(name))
    with pytest.raises(InputError) as caught:
        read_list(str(write(packed.getvalue(), "a.docx")), ENGLISH, AS_A_THEME)
    assert caught.value.code == code


@pytest.mark.parametrize(
    "rows",
    [[["Week 1", "Week 2"], ["cat", "dog"], ["owl", None]], [["word"], ["1. cat"], ["dog, owl"]]],
)
def test_a_sheet_may_be_a_grid_of_words_or_a_typed_list(tmp_path, rows):
    book, path = openpyxl.Workbook(), tmp_path / "a.xlsx"
    for row in rows:
        book.active.append(row)
    book.save(path)
    assert contents(read_list(str(path), ENGLISH, AS_A_THEME)) == (["cat", "dog", "owl"], {}, [1])
    assert pasted(text_to_paste(uploaded(path.name, path.read_bytes()), ENGLISH))[0] == ["cat", "dog", "owl"]


def test_a_documents_links_and_pictures_are_not_words(tmp_path):
    made = docx.Document()
    made.add_paragraph("otter ").add_run().add_picture(str(ROOT / "docs/jumble.png"))
    paragraph = made.add_paragraph()
    target = made.part.relate_to("badger.html", RELATIONSHIP_TYPE.HYPERLINK, is_external=True)
    link = f'<w:hyperlink {nsdecls("w", "r")} r:id="{target}"><w:r><w:t>badger</w:t></w:r></w:hyperlink>'
    paragraph._p.append(parse_xml(link))
    made.save(tmp_path / "a.docx")
    assert contents(read_list(str(tmp_path / "a.docx"), ENGLISH, AS_A_THEME)) == (["otter", "badger"], {}, [])


def test_a_list_of_few_but_long_lines_is_read_to_its_end():
    words = ["".join(letters) for letters in itertools.product("abcdefghi", repeat=3)]
    assert pasted("".join(f"{word}: {'a long meaning ' * 120}\n" for word in words))[0] == words


def test_a_themes_later_sheets_are_reported(bundled, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["otter"])
    book.create_sheet("Spring").append(["lamb"])
    book.save(tmp_path / "a.xlsx")
    assert [each.text for each in bundled.make_search(theme=tmp_path / "a.xlsx").theme.skipped] == ["Spring"]
