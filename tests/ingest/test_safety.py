"""Nothing is lost: real processes, killed, starved and raced."""

import itertools
import os
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from functools import partial

import pytest

from tests.conftest import PATIENT, SMALL, run, run_json
from wordindex import WordIndex, data
from wordindex.store.editor import Editor

resource = pytest.importorskip("resource", reason="needs POSIX signals and resource limits")


@pytest.fixture
def db(write, tmp_path):
    path = tmp_path / "home" / "words.db"
    WordIndex.build(write(SMALL), path)
    with WordIndex.open(path) as index:
        index.add_words(["qat"])
    return path


def start(*arguments, **options):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([*PATIENT, *map(str, arguments)], text=True, **pipes, **options)


@contextmanager
def ingest_under_way(db, source):
    """An ingest that has begun to write, and cannot finish until stdin gives it a second list."""
    # A shell's background job ignores Ctrl-C, and its children would too.
    heed_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with start("ingest", source, "-", "--db", db, preexec_fn=heed_ctrl_c) as process:
        while not any(db.parent.glob("*building")):
            assert process.poll() is None
            time.sleep(0.02)
        yield process


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT, signal.SIGTERM])
def test_a_stopped_ingest_leaves_the_old_index(db, stop):
    before = db.read_bytes()
    with ingest_under_way(db, data.ENGLISH_WORDS) as process:
        process.send_signal(stop)
        assert process.wait() != 0
        assert "Traceback" not in process.stderr.read()
    assert db.read_bytes() == before
    if stop == signal.SIGKILL:  # It had no chance to tidy up, so the next writer does.
        assert run("stopwords", "add", "cot", "--db", db).returncode == 0
    assert list(db.parent.iterdir()) == [db]


@pytest.mark.parametrize("cause", ["disk", "empty", "binary", "missing"])
def test_a_failed_ingest_leaves_the_old_index(db, write, cause):
    before = db.read_bytes()
    source = {"disk": data.ENGLISH_WORDS, "empty": write(""), "binary": write(b"\x7fELF\0\0\0\0"), "missing": "nowhere"}
    finished = run(
        "ingest",
        source[cause],
        "--db",
        db,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2_000_000,) * 2),
    )
    assert finished.returncode == 2
    assert {"disk": "disk space", "missing": "no file"}.get(cause, cause) in finished.stderr
    assert (db.read_bytes(), list(db.parent.iterdir())) == (before, [db])


def test_queries_go_on_and_edits_wait_during_an_ingest(db, write):
    with ingest_under_way(db, write(SMALL)) as ingest, start("words", "add", "zorp", "--db", db) as edit:
        assert run_json("ladder", "fool", "sage", "--db", db)["steps"] == 6
        assert "Waiting" in edit.stderr.readline()
        ingest.communicate("blorp\n")
        assert (ingest.returncode, edit.wait()) == (0, 0)
    with WordIndex.open(db) as index:
        assert {"qat", "zorp", "blorp"} <= set(index.words())


def test_first_runs_at_once_lose_no_edit(tmp_path, monkeypatch):
    monkeypatch.delenv("WORDINDEX_DB")
    for name in ("HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    words = ["zorpa", "zorpb", "zorpc", "zorpd"]
    processes = [start("words", "add", word) for word in words]
    notices = [process.communicate()[1] for process in processes]
    assert sum("bundled English list" in notice for notice in notices) == 1
    assert sorted(run_json("match", "zorp?")["words"]) == words


def test_an_edit_killed_half_way_is_rolled_back(db):
    script = (
        "import os, sqlite3, sys; db = sqlite3.connect(sys.argv[1]); db.execute('PRAGMA cache_size = 1');"
        "db.execute('DELETE FROM words');"
        "db.execute(\"INSERT INTO settings VALUES ('x', zeroblob(1000000))\"); os._exit(9)"
    )
    subprocess.run([sys.executable, "-c", script, db], check=False)
    assert db.with_name("words.db-journal").exists()
    assert run_json("ladder", "fool", "sage", "--db", db)["steps"] == 6


def test_a_stale_journal_is_not_applied_to_a_new_index(db, write):
    db.unlink()
    db.with_name("words.db-wal").write_bytes(b"left over")
    WordIndex.build(write(["cat"]), db)
    assert list(db.parent.iterdir()) == [db]


@pytest.mark.parametrize("command", [("ingest",), ("words", "add", "qat"), ("match", "c?t")])
@pytest.mark.parametrize(
    ("state", "code"),
    [("text", "not_an_index"), ("foreign", "not_an_index"), ("newer", "newer_index"), ("cut short", "damaged_index")],
)
def test_a_file_that_cannot_be_used_is_left_alone(db, command, state, code):
    if state in ("text", "cut short"):
        db.write_bytes(b"my thesis\n" if state == "text" else db.read_bytes()[:6000])
    else:
        with closing(sqlite3.connect(db, isolation_level=None)) as other:
            other.execute(
                "PRAGMA application_id = 0" if state == "foreign" else "UPDATE alembic_version SET version_num = 'z'"
            )
    before = db.read_bytes()
    assert run_json(*command, "--db", db)["error"]["code"] == code
    assert (db.read_bytes(), list(db.parent.iterdir())) == (before, [db])


def test_an_awkward_path_in_a_read_only_folder(write, tmp_path):
    db = tmp_path / "my words? #1 100%25" / "a b?c#d%20.db"
    assert run("ingest", write(SMALL), "--db", db).returncode == 0
    assert run("words", "add", "qat", "--db", db).returncode == 0
    assert list(db.parent.iterdir()) == [db]
    db.chmod(0o444)
    db.parent.chmod(0o555)
    # Root may write anywhere, unless it gives up the capability to.
    unprivileged = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []

    def as_a_user(*arguments):
        return subprocess.run([*unprivileged, *PATIENT, *arguments, "--db", db], capture_output=True, text=True)

    assert as_a_user("match", "q?t").stdout == "qat\n"
    refused = as_a_user("words", "add", "emu")
    db.parent.chmod(0o755)
    assert (refused.returncode, "permissions" in refused.stderr) == (2, True)


def test_an_ingest_keeps_a_link_and_the_files_mode(db, write, tmp_path):
    link = tmp_path / "link.db"
    link.symlink_to(db)
    db.chmod(0o600)
    WordIndex.build(write(["cat"]), link)
    assert (link.is_symlink(), db.stat().st_mode & 0o777) == (True, 0o600)


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")
def test_an_ingest_by_root_keeps_the_owner(db, write):
    os.chown(db, 1234, 5678)
    WordIndex.build(write(["cat"]), db)
    assert (db.stat().st_uid, db.stat().st_gid) == (1234, 5678)


def test_queries_go_on_while_a_large_edit_is_written(db, monkeypatch):
    save, seen = Editor.save, []

    def save_and_look(editor):
        save(editor)
        with closing(sqlite3.connect(db, timeout=0)) as other:
            seen.extend(other.execute("SELECT count(*) FROM words"))

    monkeypatch.setattr(Editor, "save", save_and_look)
    with WordIndex.open(db) as index:
        index.add_stopwords("".join(letters) for letters in itertools.product("abcdefghi", repeat=5))
    assert seen == [(16,)]


def test_ctrl_c_during_start_up_prints_no_traceback(db):
    script = """
import sys
class Interrupt:
    def find_spec(self, name, *_):
        if name in ("sqlite3", "typer"):
            raise KeyboardInterrupt
sys.meta_path.insert(0, Interrupt())
from wordindex.cli import main
main()
"""
    finished = subprocess.run([sys.executable, "-c", script, "info", "--db", db], capture_output=True, text=True)
    assert (finished.returncode, finished.stderr) == (130, "")


def test_a_star_in_a_files_name_is_expanded_without_a_shell(write, tmp_path):
    write(["cat"], "a.list"), write(["dog"], "b.list")
    assert run_json("ingest", tmp_path / "*.list")["words"] == 2
