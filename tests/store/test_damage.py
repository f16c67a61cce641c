import os
import random
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import PureWindowsPath

import pytest

from tests.conftest import SMALL, run, run_json
from wordindex import InputError, StoreError, WordIndex
from wordindex.store import editor, files, reader, verify


@pytest.fixture
def db(write, tmp_path):
    path = tmp_path / "words.db"
    WordIndex.build(write(SMALL), path, default_stopwords=False)
    WordIndex.build(write("word,score,definition\nfool,3,a clown\nzorp,5,a thing\n"), path, list="class")
    with WordIndex.open(path) as index:
        index.add_words(["qat", "Zork", "fowl"])
        index.remove_words(["pope", "fowl"])
        index.add_stopwords(["pall"])
        index.add_rude_words(["foul"])
    return path


def contents(path):
    with closing(sqlite3.connect(path)) as raw:
        return list(raw.iterdump())


def answers(index):
    results = [index.ladder("fool", "sage"), index.lookup("fool"), index.anagram("loofpage"), index.grid("fo/ol")]
    return [*results, index.match("*", list="class"), index.jumble("LOOF:1,2", 2), index.lists(), index.lookup("pall")]


def test_an_index_is_sound_after_every_kind_of_change(db, write):
    with WordIndex.open(db) as index:
        assert index.verify().words == 18
        index.remove_list("class")
        index.remove_stopwords(["pall"])
        assert index.verify().words == 17
    assert run("verify", "--db", db).returncode == 0


def test_a_flipped_bit_is_found_or_changes_nothing_and_never_gives_a_traceback(db, tmp_path):
    sound, stored, chance, found = db.read_bytes(), contents(db), random.Random(1), 0
    # Most of a small file is empty, where a flip would prove nothing.
    for number, place in enumerate(
        chance.sample([place for place, byte in enumerate(sound) if byte and place > 100], 400)
    ):
        flipped = tmp_path / f"{number}.db"
        flipped.write_bytes(sound[:place] + bytes([sound[place] ^ 1 << chance.randrange(8)]) + sound[place + 1 :])
        try:
            with WordIndex.open(flipped) as index:
                answers(index)
                index.verify()
        except StoreError:
            found += 1
        except InputError:  # The flip renamed a list.
            assert run("verify", "--db", flipped).returncode == 2
        else:
            assert contents(flipped) == stored
    assert found > 200


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE words SET frequency = 'x'",
        "UPDATE words SET tier = 1, kind = 'nome' WHERE letters = 'fool'",
        "UPDATE words SET rude = 7",
        "UPDATE settings SET value = 'e' WHERE name = 'language'",
    ],
)
def test_a_bad_stored_value_is_damage(db, change):
    with closing(sqlite3.connect(db, isolation_level=None)) as raw:
        raw.execute(change)
    finished = run("lookup", "fool", "--db", db)
    assert (finished.returncode, "is damaged" in finished.stderr) == (2, True)


def test_neither_an_edit_nor_an_ingest_hides_earlier_damage(db, write):
    with closing(sqlite3.connect(db, isolation_level=None)) as raw:
        raw.execute("UPDATE words SET frequency = 1 WHERE letters = 'sage'")
        raw.execute("UPDATE list_words SET score = 4 WHERE letters = 'zorp'")
    run("stopwords", "add", "sage", "--db", db)
    assert "table words" in run("verify", "--db", db).stderr
    assert run_json("ingest", write(SMALL), "--db", db)["error"]["code"] == "damaged_index"


def test_edits_are_rescued_from_an_index_that_is_cut_short(db, write, tmp_path):
    with WordIndex.open(db) as index:
        before = [
            index.words(own=True),
            index.words(removed=True),
            index.stopwords(own=True),
            index.rude_words(own=True),
        ]
    db.write_bytes(db.read_bytes()[:-4096])
    refusal = run("match", "*", "--db", db).stderr
    assert ("edits export" in refusal, "named lists" in refusal) == (True, True)
    assert run_json("edits", "export", tmp_path / "edits.csv", "--db", db)["complete"]
    db.unlink()
    WordIndex.build(write(["cat"]), db)
    assert run("edits", "import", tmp_path / "edits.csv", "--db", db).returncode == 0
    WordIndex.build(write(SMALL), db)
    with WordIndex.open(db) as index:
        assert [
            index.words(own=True),
            index.words(removed=True),
            index.stopwords(own=True),
            index.rude_words(own=True),
        ] == before
        assert {"pope", "pall", "qat"} & set(index.words()) == {"qat"}


def test_the_edits_on_sound_pages_are_rescued_past_a_bad_one(db, tmp_path):
    words = [
        f"{first}{second}{third}zzqq" for first in "abcdefghij" for second in "abcdefghij" for third in "abcdefghij"
    ]
    with WordIndex.open(db) as index:
        index.add_stopwords(words)
    raw = bytearray(db.read_bytes())
    page = raw.index(b"eeezzqqstopwords") // 4096 * 4096
    raw[page : page + 4096] = bytes(4096)
    db.write_bytes(raw)
    report = WordIndex.export_edits(tmp_path / "edits.csv", db)
    assert (report.complete, 800 < report.edits < 1000) == (False, True)


def test_an_old_sqlite_is_named_and_not_taken_for_damage(db, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 30, 1))
    for use in (WordIndex.open, lambda db: WordIndex.build(db=db.with_name("new.db"))):
        with pytest.raises(StoreError, match=r"needs SQLite 3\.31"):
            use(db)


@pytest.mark.parametrize("version", [(3, 31, 0), (3, 50, 0)])
def test_an_sqlite_without_json_is_named_whatever_its_version(db, monkeypatch, version):
    class WithoutJson(sqlite3.Connection):
        def execute(self, statement, *parameters):
            return super().execute(statement.replace("json_", "no_json_"), *parameters)

    monkeypatch.setattr(sqlite3, "sqlite_version_info", version)
    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=WithoutJson))
    for use in (WordIndex.open, lambda db: WordIndex.build(db=db.with_name("new.db"))):
        with pytest.raises(StoreError, match="JSON1"):
            use(db)


def test_windows_paths_make_uris_without_a_host(db):
    assert files.uri_of(PureWindowsPath(r"\\server\share\my words.db")) == "file:////server/share/my%20words.db"
    assert files.uri_of(PureWindowsPath(r"C:\a#b.db")) == "file:///C:/a%23b.db"
    with closing(sqlite3.connect(f"file:///{db}?mode=ro", uri=True)) as raw:
        assert raw.execute("SELECT count(*) FROM lists").fetchone() == (2,)


@pytest.mark.parametrize("use", [lambda index: index.lookup("fool"), lambda index: index.add_words(["emu"])])
def test_a_bad_statement_of_ours_is_not_called_damage(db, monkeypatch, use):
    monkeypatch.setitem(reader.SQL, "definitions", "SELECT nothing FROM words")
    monkeypatch.setattr(editor.Editor, "_write", lambda self: self._connection.exec_driver_sql("SELECT nothing"))
    with WordIndex.open(db) as index, pytest.raises(StoreError, match="is sound"):
        use(index)


def test_what_a_stream_raises_passes_through_without_a_verify(db, monkeypatch):
    monkeypatch.setattr(verify, "verify", lambda _: pytest.fail("The index was verified."))
    with WordIndex.open(db) as index, pytest.raises(KeyError, match="fool"):
        index.match("fool", stream={}.__getitem__)


@pytest.mark.parametrize("limit", [3, 100, 500])
def test_a_verify_that_runs_out_of_time_stops_and_gives_no_verdict(bundled, ticks, limit):
    with pytest.raises(StoreError) as caught:
        bundled.verify(time_limit=limit)
    assert caught.value.code == "timed_out"
    assert next(ticks) < limit + 5


def test_a_list_is_removed_where_an_open_file_cannot_be_replaced(db, monkeypatch):
    connections, open_file, replace = [], files.open_file, os.replace

    def recorded(path):
        connections.append(open_file(path))
        return connections[-1]

    def replace_as_on_windows(source, target):
        for connection in connections:
            with pytest.raises(sqlite3.ProgrammingError, match="closed"):
                connection.cursor()
        replace(source, target)

    monkeypatch.setattr(files, "open_file", recorded)
    monkeypatch.setattr(os, "replace", replace_as_on_windows)
    with WordIndex.open(db) as index:
        assert "zorp" in index
        index.remove_list("class")
        assert "zorp" not in index
