"""No file is lost: not to a slip in its name, a write that fails, or an ingest."""

import os
import re
import resource
import subprocess
import sys
from pathlib import Path

import pypdf
import pytest
from reportlab.pdfgen.canvas import Canvas

from tests.conftest import run, run_json
from wordindex import InputError, WordIndex


@pytest.fixture
def sheet(bundled):
    made = bundled.make_search(["whale", "coral"], seed=1)
    return lambda output, **options: bundled.sheet(output, made, **options)


def assert_kept_unless_forced(path, write_to):
    before = path.read_bytes()
    with pytest.raises(InputError, match="--force"):
        write_to(path)
    assert path.read_bytes() == before
    write_to(path, force=True)
    assert path.read_bytes() != before


def test_a_sheet_leaves_anyone_elses_pdf_or_page_alone(sheet, write, tmp_path):
    thesis = Canvas(str(tmp_path / "thesis.pdf"))
    thesis.setTitle("On wordindex")
    thesis.save()
    assert_kept_unless_forced(tmp_path / "thesis.pdf", sheet)
    assert_kept_unless_forced(write("<!doctype html><p>Made with wordindex.", "index.html"), sheet)
    assert_kept_unless_forced(write("cat\ndog\n", "words"), sheet)


@pytest.mark.parametrize("incremental", [False, True])
def test_a_sheet_that_someone_has_added_to_is_kept(sheet, tmp_path, incremental):
    marked = pypdf.PdfWriter(sheet(tmp_path / "ours.pdf").file, incremental=incremental)
    marked.add_blank_page(100, 100)
    marked.write(tmp_path / "marked.pdf")
    assert_kept_unless_forced(tmp_path / "marked.pdf", sheet)


@pytest.mark.parametrize("name", ["week.pdf", "week.html"])
def test_a_sheet_replaces_an_empty_file_and_an_earlier_sheet(sheet, write, name):
    path = write("", name)
    sheet(path, title="First")
    first = path.read_bytes()
    sheet(path, title="Second")
    assert path.read_bytes() not in (b"", first)


def test_an_export_replaces_only_one_whose_words_it_all_has(index_of, write):
    index, other = index_of(["cat", "cot"]), index_of(["cat"])
    backup = write("", "edits.csv")
    for word in ("qat", "zorp"):
        index.add_words([word])
        WordIndex.export_edits(backup, index.path)
    assert backup.read_text() == "target,action,word\nwords,add,qat\nwords,add,zorp\n"

    def export(path, **options):
        WordIndex.export_edits(path, other.path, **options)

    assert_kept_unless_forced(backup, export)
    assert_kept_unless_forced(write("Buy milk\n", "notes.txt"), export)
    other.add_words(["qat"])
    assert_kept_unless_forced(write("target,action,word\nwords,add,qat,my own note\n", "noted.csv"), export)


def test_the_commands_take_force(bundled, write):
    for command in (["edits", "export"], ["sheet", "--ladders", "1", "-o"]):
        notes = write("Buy milk\n", "notes")
        assert run(*command, notes, "--db", bundled.path).returncode == 2
        assert run(*command, notes, "--db", bundled.path, "--force").returncode == 0
        assert b"milk" not in notes.read_bytes()


@pytest.mark.parametrize("command", [["edits", "export"], ["sheet", "--ladders", "1", "-o"]])
def test_a_write_that_fails_leaves_the_earlier_output(bundled, tmp_path, command):
    path = tmp_path / "out" / "earlier"
    path.parent.mkdir()
    run(*command, path, "--db", bundled.path)
    before = path.read_bytes()

    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (5, 5))

    assert "Cannot write" in run(*command, path, "--db", bundled.path, preexec_fn=fill_the_disk).stderr
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


def test_a_write_that_is_killed_leaves_the_earlier_output(write):
    path = write("earlier")
    script = "import os, sys; from wordindex.core.outputs import write_file; os.fsync = os._exit; "
    script += "write_file(sys.argv[1], b'new')"
    assert subprocess.run([sys.executable, "-c", script, path]).returncode
    assert path.read_text() == "earlier"


def test_a_link_and_a_mode_are_kept(sheet, write, tmp_path):
    real, link = write("", "real.pdf"), tmp_path / "link.pdf"
    real.chmod(0o640)
    link.symlink_to(real)
    sheet(link)
    assert (link.is_symlink(), real.read_bytes()[:4], real.stat().st_mode & 0o777) == (True, b"%PDF", 0o640)


LIST = """word,score,pos,definition
word,5,noun,"a unit of speech, said or written"
cat,1.125,noun,a pet
cat,1.125,verb,to raise an anchor
ice cream,40,,
Paris,3,,=the capital
café,,,
"""


def contents(db):
    with WordIndex.open(db) as index:
        scores = index.scores(names=True)
        meanings = [each for word in scores for each in index.define(word).definitions]
        return scores, [(each.word, each.part, each.text) for each in meanings]


def test_a_piped_list_is_saved_whole_before_it_is_replaced(write, tmp_path):
    run("ingest", "-", input=LIST)
    before = contents(os.environ["WORDINDEX_DB"])
    assert len(before[0]) == 5
    [saved] = re.findall(r"Replaced the list stdin, of 5 words\..* saved as (.*)", run("ingest", write(["dog"])).stdout)
    assert Path(saved).parent == tmp_path
    assert contents(WordIndex.build(saved, tmp_path / "again.db").db) == before


@pytest.mark.parametrize("change", [Path.unlink, lambda path: path.write_text("cat\n")], ids=["gone", "changed"])
def test_a_list_whose_file_no_longer_has_it_is_saved(write, tmp_path, change):
    source = write(["word", "cat", "cot"], "mine.txt")
    WordIndex.build(source)
    change(source)
    [old] = WordIndex.build(write(["dog"])).replaced
    assert (old.name, old.words) == ("mine", 3)
    assert list(contents(WordIndex.build(old.saved, tmp_path / "again.db").db)[0]) == ["cat", "cot", "word"]


def test_a_list_that_can_be_had_again_is_named_and_not_saved(write):
    mine, other = write(["cat", "cot"], "mine.txt"), write(LIST, "other.csv")
    WordIndex.build([mine, other])
    WordIndex.build(write(["emu"]), list="class")
    mine.write_text("cat\n")
    assert run_json("ingest", mine)["replaced"] == [
        {"name": "mine", "words": 2, "saved": None},
        {"name": "other", "words": 5, "saved": None},
    ]


def test_a_saved_list_takes_no_other_files_place_and_is_not_saved_twice(write):
    theirs = write("Buy milk\n", "unnamed-stdin.csv")
    reports = [run_json("ingest", "-", input="cat\ndog\n") for _ in range(3)]
    assert [Path(report["replaced"][0]["saved"]).name for report in reports[1:]] == ["unnamed-stdin-2.csv"] * 2
    assert theirs.read_text() == "Buy milk\n"


def test_a_list_that_cannot_be_saved_is_not_replaced(write, monkeypatch):
    source = write(["cat"])
    db = WordIndex.build(source).db
    source.unlink()
    monkeypatch.setattr("wordindex.data.ENGLISH_WORDS", write(["dog"]))  # The bundled list's size is not the point.
    write_bytes = Path.write_bytes

    def write_only_an_index(path, content):
        return write_bytes(path, content) if content.startswith(b"SQLite") else os.write(-1, b"")

    monkeypatch.setattr(Path, "write_bytes", write_only_an_index)
    with pytest.raises(InputError, match="Cannot write"):
        WordIndex.build([])
    assert list(contents(db)[0]) == ["cat"]


def test_the_stopwords_of_an_earlier_file_are_saved_when_they_go(write):
    words = write(["cat", "cot", "dog"])
    WordIndex.build(words, stopwords=write(["cot", "dog"]))
    [notice] = WordIndex.build(words, stopwords=write(["dog"])).notices
    assert Path(notice.values["file"]).read_text() == "cot\n"
