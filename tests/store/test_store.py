import re
import shutil
import sqlite3
import subprocess
import sys
from collections import defaultdict
from contextlib import closing

import pytest
from alembic.script import ScriptDirectory

from tests.conftest import ROOT, SMALL
from wordindex import StoreError, WordIndex
from wordindex.store import migrate, model
from wordindex.store.reader import SQL

RELEASED = sorted(ROOT.glob("tests/released/*.sql"))
# These list or count a whole table.
WHOLE_TABLE = {"settings", "sources", "tiers", "any_word", "all_stopwords", "all_edits"}


def test_the_reader_knows_every_revision():
    revisions = [script.revision for script in ScriptDirectory(str(migrate.scripts_folder())).walk_revisions()]
    assert tuple(reversed(revisions)) == model.REVISIONS == tuple(dump.stem for dump in RELEASED)


def test_alembic_works_from_a_checkout(write, tmp_path):
    for command in (["upgrade", "head"], ["check"], ["downgrade", "base"], ["upgrade", "head"]):
        subprocess.run([sys.executable, "-m", "alembic", *command], cwd=ROOT, check=True)
    with WordIndex.open() as index:
        assert "no words" in index.ladder("cat", "dog").reason
        WordIndex.build(write(SMALL))
        assert index.ladder("fool", "sage").steps == 6


@pytest.mark.parametrize("name", SQL)
def test_each_statement_runs_and_seeks(bundled, name):
    statement = SQL[name].format(lacking="s.signature & :foreign")
    with closing(sqlite3.connect(bundled.path)) as db:
        plan = [row[3] for row in db.execute(f"EXPLAIN QUERY PLAN {statement}", defaultdict(int))]
    scans = [step for step in plan if re.match(r"SCAN (?!j |hop|CONSTANT|\(subquery)", step) or "AUTOMATIC" in step]
    assert bool(scans) == (name in WHOLE_TABLE), plan
    assert not any("B-TREE FOR" in step and "ORDER BY" in step for step in plan), plan


def restored(dump, folder):
    with closing(sqlite3.connect(folder / "old.db")) as db:
        db.executescript(dump.read_text("utf-8"))
    return folder / "old.db"


def assert_whole(index):
    assert index.words() == ["café", "cat", "cog", "qat"]
    assert (index.words(own=True), index.words(removed=True), index.stopwords(own=True)) == (["qat"], ["dog"], ["cot"])
    assert (index.neighbours("cat").words, index.anagram("face").anagrams) == (["qat"], [["café"]])


@pytest.mark.parametrize("dump", RELEASED, ids=lambda path: path.stem)
def test_an_index_in_each_released_format_opens_whole(dump, tmp_path):
    with WordIndex.open(restored(dump, tmp_path)) as index:
        assert_whole(index)


@pytest.mark.parametrize("succeeds", [True, False])
def test_an_older_index_is_migrated_all_or_nothing(tmp_path, monkeypatch, succeeds):
    db = restored(RELEASED[-1], tmp_path)
    before = db.read_bytes()
    scripts = shutil.copytree(migrate.scripts_folder(), tmp_path / "100% new")
    (scripts / "versions" / "next.py").write_text(
        f"from alembic import op\nrevision, down_revision = 'next', {model.REVISIONS[-1]!r}\ndef upgrade():\n"
        f"    op.execute('CREATE TABLE extra (x)')\n"
        f"    op.execute('SELECT * FROM {'extra' if succeeds else 'nowhere'}')\n"
    )
    monkeypatch.setattr(migrate, "scripts_folder", lambda: scripts)
    monkeypatch.setattr(model, "REVISIONS", (*model.REVISIONS, "next"))
    if succeeds:
        with WordIndex.open(db) as index, closing(sqlite3.connect(db)) as raw:
            assert_whole(index)
            assert raw.execute("SELECT * FROM alembic_version").fetchall() == [("next",)]
    else:
        with pytest.raises(StoreError):
            WordIndex.open(db)
        assert db.read_bytes() == before


def test_the_index_of_wamerican_is_small(wamerican):
    assert wamerican.path.stat().st_size < 20_000_000


def test_a_closed_index_says_so(index_of):
    index = index_of(SMALL)
    index.close()
    with pytest.raises(StoreError, match="closed"):
        index.info()
