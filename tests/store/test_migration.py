import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from alembic.script import ScriptDirectory

from tests.conftest import ROOT, SMALL, WORDINDEX, run
from wordindex import StoreError, WordIndex
from wordindex.store import migrate, model

RELEASED = sorted(ROOT.glob("tests/released/????.sql"))
APPENDED = ROOT / "tests/released/0001-appended.sql"


def restored(dump, folder):
    folder.mkdir(exist_ok=True)
    with closing(sqlite3.connect(folder / "old.db")) as db:
        db.executescript(dump.read_text("utf-8"))
    return folder / "old.db"


def assert_whole(index):
    assert index.words() == ["café", "cat", "cog", "qat"]
    assert (index.words(own=True), index.words(removed=True), index.stopwords(own=True)) == (["qat"], ["dog"], ["cot"])
    assert (index.neighbours("cat").words, index.anagram("face").anagrams) == (["qat"], [["café"]])


def assert_appended_is_whole(index):
    assert index.words(names=True) == ["duck", "emu", "fuck", "Paris", "qat", "the", "viii", "zyzzyva"]
    assert (index.words(own=True), index.words(removed=True)) == (["Paris", "qat"], ["dog", "will"])
    assert (index.stopwords(own=True), index.stopwords(removed=True)) == (["cot"], ["viii"])
    assert [(each.name, each.words, each.scored) for each in index.lists().lists][:2] == [
        ("big", 11, False),
        ("scored", 2, True),
    ]
    assert index.match("*", list="scored").words == ["zyzzyva", "emu"]
    assert index.match("?uck", clean=True).words == ["duck"]
    assert index.match("???", min_frequency=9).words == ["qat"]


def test_the_reader_knows_every_revision():
    revisions = [script.revision for script in ScriptDirectory(str(migrate.scripts_folder())).walk_revisions()]
    assert tuple(reversed(revisions)) == model.REVISIONS == tuple(dump.stem for dump in RELEASED)


def test_alembic_works_from_a_checkout(write):
    for command in (["upgrade", "head"], ["check"], ["downgrade", "base"], ["upgrade", "head"]):
        subprocess.run([sys.executable, "-m", "alembic", *command], cwd=ROOT, check=True)
    with WordIndex.open() as index:
        assert "no words" in index.ladder("cat", "dog").reason
        WordIndex.build(write(SMALL))
        assert index.ladder("fool", "sage").steps == 6


@pytest.mark.parametrize("dump", RELEASED, ids=lambda path: path.stem)
def test_an_index_in_each_released_format_opens_whole(dump, tmp_path):
    with WordIndex.open(restored(dump, tmp_path)) as index:
        assert_whole(index)
        assert index.verify().words == 6


@pytest.mark.parametrize("by_alembic", [False, True])
def test_appended_lists_and_every_kind_of_edit_come_through(tmp_path, write, by_alembic):
    db = restored(APPENDED, tmp_path)
    if by_alembic:
        subprocess.run([sys.executable, "-m", "alembic", "-x", f"db={db}", "upgrade", "head"], cwd=ROOT, check=True)
    with WordIndex.open(db) as index:
        assert_appended_is_whole(index)
        WordIndex.build(write(["duck"]), db, list="class")
        assert_appended_is_whole(index)
        assert index.match("*", min_frequency=5).words[0] == "the"


def test_a_migration_that_is_killed_halfway_loses_nothing(tmp_path):
    db = restored(APPENDED, tmp_path)
    script = """
import os, sys, wordindex
from wordindex.store import migrate
def die(connection):
    connection.exec_driver_sql("PRAGMA cache_size = 1")
    connection.exec_driver_sql("INSERT INTO settings VALUES ('filler', zeroblob(1000000))")
    os._exit(9)
migrate.mark_again = die
wordindex.WordIndex.open(sys.argv[1])
"""
    assert subprocess.run([sys.executable, "-c", script, db]).returncode == 9
    assert db.with_name("old.db-journal").exists()
    with WordIndex.open(db) as index:
        assert_appended_is_whole(index)


@pytest.mark.parametrize("folder_mode", [0o555, 0o755])
def test_a_read_only_old_index_still_answers(tmp_path, folder_mode):
    db = restored(APPENDED, tmp_path / "locked")
    before = db.read_bytes()
    db.chmod(0o444)
    db.parent.chmod(folder_mode)
    # Root may write anywhere, unless it gives up the capability to.
    unprivileged = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    command = [*unprivileged, *WORDINDEX, "match", "?uck", "--clean", "--list", "big", "--db", db]
    finished = subprocess.run(command, capture_output=True, text=True, env=os.environ | {"TMPDIR": str(tmp_path)})
    db.parent.chmod(0o755)
    assert (finished.stdout, "cannot be written" in finished.stderr) == ("duck\n", True)
    assert (db.read_bytes(), list(db.parent.iterdir()), list(tmp_path.iterdir())) == (before, [db], [db.parent])


def test_edits_are_exported_from_an_old_index_without_changing_it(tmp_path):
    db = restored(APPENDED, tmp_path)
    before = db.read_bytes()
    assert "stopwords,remove,viii" in run("edits", "export", "-", "--db", db).stdout
    assert db.read_bytes() == before


@pytest.fixture
def next_revision(tmp_path, monkeypatch):
    def add(*statements):
        scripts = shutil.copytree(migrate.scripts_folder(), tmp_path / "100% new")
        (scripts / "versions" / "next.py").write_text(
            f"from alembic import op\nrevision, down_revision = 'next', {model.REVISIONS[-1]!r}\n"
            + "def upgrade():\n"
            + "".join(f"    {line}\n" for statement in statements for line in statement.splitlines())
        )
        monkeypatch.setattr(migrate, "scripts_folder", lambda: scripts)
        monkeypatch.setattr(model, "REVISIONS", (*model.REVISIONS, "next"))

    return add


def test_a_migration_that_fails_changes_nothing(tmp_path, next_revision):
    db = restored(RELEASED[0], tmp_path)
    before = db.read_bytes()
    next_revision("op.execute('CREATE TABLE extra (x)')", "op.execute('SELECT * FROM nowhere')")
    with pytest.raises(StoreError):
        WordIndex.open(db)
    assert db.read_bytes() == before


def test_the_manuals_recipe_for_rebuilding_a_table_works_on_words(tmp_path, next_revision):
    recipe = (ROOT / "docs/architecture.md").read_text("utf-8").split("```python\n")[1].split("```")[0]
    next_revision(recipe)
    db = restored(RELEASED[-1], tmp_path)
    with WordIndex.open(db) as index, closing(sqlite3.connect(db)) as raw:
        assert_whole(index)
        [(table,)] = raw.execute("SELECT sql FROM sqlite_master WHERE name = 'words'")
        assert ("WITHOUT ROWID" in table, "frequency >= 0" in table) == (True, True)
        assert raw.execute("SELECT spelling FROM words INDEXED BY words_by_ending WHERE ending = 'fe'").fetchall() == [
            ("café",)
        ]
        assert raw.execute("SELECT neighbour FROM neighbours WHERE letters = 'cat'").fetchall() == [("qat",)]


def test_a_new_column_needs_only_its_line_and_a_migration(tmp_path, write):
    checkout = tmp_path / "checkout"
    for folder in ("wordindex", "migrations"):
        shutil.copytree(ROOT / folder, checkout / folder)
    shutil.copy(ROOT / "alembic.ini", checkout)
    db = WordIndex.build(write(["cat", "cot"])).db

    def python(*arguments):
        environment = os.environ | {"PYTHONPATH": str(checkout)}
        subprocess.run([sys.executable, "-m", *map(str, arguments)], cwd=checkout, env=environment, check=True)

    def change(file, old, new):
        path = checkout / "wordindex/store" / file
        path.write_text(path.read_text().replace(old, new))

    change("schema.py", '    Index("words_by_length"', '    Column("note", Text),\n    Index("words_by_length"')
    python("alembic", "revision", "--autogenerate", "--rev-id", "next", "-m", "note")
    change("model.py", f'"{model.REVISIONS[-1]}")', f'"{model.REVISIONS[-1]}", "next")')
    python("alembic", "upgrade", "head")
    python("wordindex", "words", "add", "qat", "cat")
    python("wordindex", "verify")
    with closing(sqlite3.connect(db)) as raw:
        assert raw.execute("SELECT spelling, note FROM words").fetchall() == [
            ("cat", None),
            ("cot", None),
            ("qat", None),
        ]


def test_a_migration_does_not_hide_earlier_damage(tmp_path, next_revision):
    db = restored(RELEASED[-1], tmp_path)
    with closing(sqlite3.connect(db, isolation_level=None)) as raw:
        raw.execute("UPDATE words SET frequency = 1 WHERE letters = 'cat'")
    next_revision("pass")
    with WordIndex.open(db) as index, pytest.raises(StoreError, match="table words"):
        index.verify()
