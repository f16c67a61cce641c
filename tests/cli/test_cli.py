import contextlib
import dataclasses
import json
import os
import re
import shlex
import subprocess
import sys

import pytest

from tests.conftest import PATIENT, SMALL, run, run_json, run_process
from wordindex.cli.app import command_for

QUESTIONS = {
    "ladder cold warm --all": lambda index: index.ladder("cold", "warm", all=True),
    "ladder cat dog --limit 3": lambda index: index.ladder("cat", "dog", limit=3),
    "neighbours fool": lambda index: index.neighbours("fool"),
    "anagram 'dirty room'": lambda index: index.anagram("dirty room"),
    "anagram dirty room --all": lambda index: index.anagram("dirty room", all=True),
    "anagram worl? --all": lambda index: index.anagram("worl?", all=True),
    "grid eeyo ditj ourv bwua": lambda index: index.grid("eeyoditjourvbwua"),
    "jumble GHUDO:1,2,4 YADIS:1,2,4,5 --answer '\"3\" 4'": lambda index: index.jumble(
        "GHUDO:1,2,4 YADIS:1,2,4,5", '"3" 4'
    ),
    "match c#??": lambda index: index.match("c#??"),
    "lookup polish": lambda index: index.lookup("polish"),
    "define geese": lambda index: index.define("geese"),
    "lists": lambda index: index.lists(),
    "lists diff bundled bundled": lambda index: index.diff_lists("bundled", "bundled"),
    "make ladder --seed 7": lambda index: index.make_ladder(seed=7),
    "make grid --seed 7": lambda index: index.make_grid(seed=7),
    "make jumble --seed 7": lambda index: index.make_jumble(seed=7),
    "check ladder cold cord": lambda index: index.check_ladder(["cold", "cord"]),
    "hint grid ca/ts": lambda index: index.hint_grid("ca/ts"),
    "info": lambda index: index.info(),
}


@pytest.fixture
def on_bundled(bundled, monkeypatch):
    monkeypatch.setenv("WORDINDEX_DB", str(bundled.path))
    return bundled


def at_a_terminal(*arguments, **environment):
    pty = pytest.importorskip("pty", reason="needs a POSIX terminal")
    ours, theirs = pty.openpty()
    environment = os.environ | {"TERM": "xterm", "COLUMNS": "80"} | environment
    with subprocess.Popen([*PATIENT, *map(str, arguments)], stdout=theirs, stderr=theirs, env=environment):
        os.close(theirs)
        shown = b""
        with open(ours, "rb", buffering=0) as screen, contextlib.suppress(OSError):
            while chunk := screen.read(4096):
                shown += chunk
    return shown.decode()


@pytest.mark.parametrize("question", QUESTIONS)
def test_json_is_the_python_result(on_bundled, question):
    assert run_json(*shlex.split(question)) == dataclasses.asdict(QUESTIONS[question](on_bundled))


def test_batch_gives_the_same_replies_under_any_hash_seed(on_bundled):
    expected = [dataclasses.asdict(ask(on_bundled)) for ask in QUESTIONS.values()]
    for seed in ("1", "2"):
        finished = run("batch", input="\n".join(QUESTIONS), env=os.environ | {"PYTHONHASHSEED": seed})
        assert list(map(json.loads, finished.stdout.splitlines())) == expected


def test_batch_replies_at_once_survives_bad_lines_and_sees_edits(index_of):
    index = index_of(SMALL)
    with subprocess.Popen(
        [*PATIENT, "batch", "--db", index.path], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as batch:

        def ask(line):
            batch.stdin.write(line + b"\n")
            batch.stdin.flush()
            return json.loads(batch.stdout.readline())

        for bad in (
            b"ladder fool",
            b"ladder fool cat",
            b"match 'a",
            b"ingest",
            b"lists remove list0",
            b"match --help",
            b"\xff",
            b"a" * 300_000,
        ):
            assert set(ask(bad)["error"]) == {"code", "message"}
        assert ask(b"neighbours sage")["words"] == ["page", "sale"]
        index.add_stopwords(["page"])
        assert ask(b"neighbours sage")["words"] == ["sale"]


@pytest.mark.parametrize(
    ("question", "status", "out", "err"),
    [
        ("match c?t --min-frequency 4", 0, "cut\ncat\n", ""),
        ("match c?t --limit 1", 0, "cut\n", "There are more"),
        ("ladder cold wram", 1, "", "did you mean warm"),
        ("lookup zzzq", 1, "", "not in the list"),
        ("ladder cold hot", 2, "", "--add-remove"),
        ("ladder cold warm --limit many", 2, "", "--limit"),
        ("grid", 2, "", "--file"),
        ("grid --file nowhere", 2, "", "no file nowhere"),
        ("match a --db nowhere/a.db", 2, "", "no index"),
        ("words add", 2, "", "Name the words"),
    ],
)
def test_statuses_and_streams(on_bundled, tmp_path, monkeypatch, question, status, out, err):
    monkeypatch.chdir(tmp_path)
    finished = run(*question.split())
    assert (finished.returncode, finished.stdout) == (status, out)
    assert err in finished.stderr
    assert len(finished.stderr.splitlines()) == bool(err)
    assert list(tmp_path.iterdir()) == []
    assert ("error" in run_json(*question.split())) == (status == 2)


def test_a_query_imports_nothing_heavy(on_bundled):
    # A module stays imported, so one process can answer for them all.
    script = """
import shlex, sys
from tests import patient
patient.lift_default_limit()
for question in sys.argv[1:]:
    sys.argv[1:] = shlex.split(question)
    try:
        patient.main()
    except SystemExit as stop:
        assert stop.code == 0, question
    print("Imported:", *sys.modules)
"""
    heavy = {"sqlalchemy", "alembic", "wordfreq", "numpy", "rich", "fastapi", "pydantic", "reportlab"}
    printed = subprocess.check_output([sys.executable, "-c", script, *QUESTIONS], encoding="utf-8")
    for question, modules in zip(QUESTIONS, re.findall("(?m)^Imported: (.*)", printed), strict=True):
        assert set(modules.split()) & (heavy | {"typer"}) == {"typer"}, question


@pytest.mark.parametrize(("question", "status"), [("match c?t", 0), ("lookup zzzq", 1), ("grid", 2)])
def test_the_process_gives_what_the_command_does(on_bundled, question, status):
    here, apart = run(*question.split()), run_process(*question.split())
    assert (apart.returncode, apart.stdout, apart.stderr) == (status, here.stdout, here.stderr)


def test_a_closed_pipe_ends_an_endless_list_quietly(on_bundled):
    command = [*PATIENT, "anagram", "the rain in spain stays in the plains", "--all"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline()
        process.stdout.close()
        assert (process.wait(), process.stderr.read()) == (0, b"")


def test_closed_streams_cause_no_traceback(on_bundled, tmp_path):
    assert run("match", "c?t", preexec_fn=lambda: os.close(1)).returncode == 0
    assert "empty" in run("ingest", "-", "--db", tmp_path / "a.db", preexec_fn=lambda: os.close(0)).stderr


def test_odd_bytes_and_a_narrow_locale_cause_no_traceback(on_bundled):
    assert run_process("lookup", "caf\udce9").returncode == 2
    narrow = os.environ | {"PYTHONIOENCODING": "ascii"}
    assert "café" in run_json("match", "cafe", env=narrow)["words"]
    assert run("match", "cafe", env=narrow).returncode == 0


def test_a_terminal_marks_the_changed_letter(on_bundled):
    assert re.search(r"co(\x1b\[\d+m)+r\x1b\[0md", at_a_terminal("ladder", "cold", "warm"))
    plain = at_a_terminal("ladder", "cold", "warm", NO_COLOR="1")
    assert ("cold → coRd → Word → wArd → warM" in plain, "\x1b" in plain) == (True, False)


@pytest.mark.parametrize(
    ("question", "shown"),
    [
        ("grid eeyoditjourvbwua", "variety  (3,4) (4,4) (3,3) (2,2) (1,2) (2,3) (1,3)"),
        ("anagram worl?", "world   ? = D"),
        ("jumble GHUDO:1,2,4 YADIS:1,2,4,5", "Circled letters: dogdasy"),
        ("jumble NAGLE:1,2 --answer 2", "with angel"),
        ("match c?t", "cut  cat  cot"),
    ],
)
def test_what_a_terminal_shows(on_bundled, question, shown):
    assert shown in at_a_terminal(*question.split(), NO_COLOR="1")


def test_ingest_shows_progress_only_on_a_terminal(write):
    source = write([*SMALL, "viii"])
    assert "Writing keys" in at_a_terminal("ingest", source)
    piped = run_process("ingest", source)
    assert (piped.stderr, "1 hidden" in piped.stdout, "read 16, indexed 16" in piped.stdout) == ("", True, True)


def commands(group=None, path=()):
    for name, command in (group or command_for("--help")).commands.items():
        yield " ".join((*path, name)), command
        if hasattr(command, "commands"):
            yield from commands(command, (*path, name))


def test_every_commands_help_has_an_example():
    without = [name for name, command in commands() if not re.search(f"Example: .*wordindex {name}", command.help)]
    assert without == []
    assert "Example: wordindex ladder" in run("ladder", "--help").stdout
