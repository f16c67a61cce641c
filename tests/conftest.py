import gc
import io
import itertools
import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, Phase, settings

from tests import patient
from wordindex import WordIndex
from wordindex.cli import running
from wordindex.cli.app import command_for
from wordindex.core import clock
from wordindex.core.languages import ENGLISH
from wordindex.puzzles.kinds import MADE_KINDS
from wordindex.store.marks import marks_of
from wordindex.terminal.session import Session

ROOT = Path(__file__).parent.parent
WORDINDEX = [sys.executable, "-m", "wordindex"]
PATIENT = [sys.executable, "-m", "tests.patient"]
KINDS = [kind.name for kind in MADE_KINDS]
ONE_OF_EACH = {kind.plural: 1 for kind in MADE_KINDS}  # As a sheet's options.
SMALL = "foul foil fool fail fall pall poll pole pool cool pope pale sale page sage".split()

# The same examples on every run. Each builds an index, so there are few, and the fixtures make new files for each.
# Shrinking one that fails would build thousands; --hypothesis-profile=shrinking does it.
settings.register_profile(
    "shrinking",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=10,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile("seeded", settings.get_profile("shrinking"), phases=[Phase.explicit, Phase.generate])
settings.load_profile("seeded")


def pytest_configure():
    patient.lift_default_limit()  # Not on import: the benchmarks import this file, and need the true limit.
    gc.set_threshold(50_000)  # As the command does. Each full collection would walk all of wordfreq's tables.


def rudeness(spelling):
    return marks_of(ENGLISH).rudeness(spelling)


def unavailable(reason):
    """CI installs everything, so there a skip would hide a fault."""
    if os.environ.get("WORDINDEX_NO_SKIPS"):
        pytest.fail(reason)
    pytest.skip(reason)


def debian_list(name):
    path = Path("/usr/share/dict", name)
    if not path.exists():
        unavailable(f"needs Debian's word list {path}")
    return path


def run(*arguments, input="", **options):
    """The command, in this process. Any option of `subprocess.run` but `input` needs a process, and gets one."""
    if options:
        return run_process(*arguments, input=input, **options)
    out, err = io.BytesIO(), io.BytesIO()
    status = run_here(list(map(str, arguments)), io.BytesIO(input.encode()), out, err)
    return subprocess.CompletedProcess(arguments, status, out.getvalue().decode(), err.getvalue().decode())


def run_here(arguments, stdin, stdout, stderr):
    """The exit status of the command, with these binary files as its streams."""
    on_termination = signal.getsignal(signal.SIGTERM)
    streams = {
        name: io.TextIOWrapper(file, "utf-8", "backslashreplace", newline="\n", write_through=True)
        for name, file in {"stdin": stdin, "stdout": stdout, "stderr": stderr}.items()
    }
    try:
        with pytest.MonkeyPatch.context() as patch:
            for name, stream in streams.items():
                patch.setattr(sys, name, stream)
            return running.run(command_for(arguments[0]), arguments, Session())
    finally:
        signal.signal(signal.SIGTERM, on_termination)
        for stream in streams.values():
            if not stream.closed:
                stream.detach()  # Or it would close the caller's file.


def run_process(*arguments, **options):
    """The command, as a process of its own."""
    options = {"capture_output": True, "encoding": "utf-8", "timeout": patient.SECONDS} | options
    finished = subprocess.run([*PATIENT, *map(str, arguments)], **options)
    assert "Traceback" not in (finished.stderr or "")
    return finished


def run_json(*arguments, **options):
    return json.loads(run(*arguments, "--json", **options).stdout)


@pytest.fixture(autouse=True)
def away_from_the_users_index(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDINDEX_DB", str(tmp_path / "unnamed.db"))
    monkeypatch.setenv("PYTHONUTF8", "1")
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    monkeypatch.setenv("LC_PAPER", "C")
    monkeypatch.delenv("LC_ALL", raising=False)  # It would overrule that.
    for name in ("NO_COLOR", "WORDINDEX_MODEL", "PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def ticks(monkeypatch):
    """Each look at the clock takes a second, so that a time limit counts work and does not time it."""
    seconds = itertools.count()
    monkeypatch.setattr(clock, "time", SimpleNamespace(monotonic=seconds.__next__))
    return seconds


@pytest.fixture
def write(tmp_path):
    numbers = itertools.count()

    def write_file(content, name=None):
        path = tmp_path / (name or f"list{next(numbers)}.txt")
        text = content if isinstance(content, str | bytes) else "".join(f"{word}\n" for word in content)
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return path

    return write_file


@pytest.fixture
def index_of(write):
    opened = []

    def build(words, **options):
        source = write(words)
        report = WordIndex.build(source, source.with_suffix(".db"), **{"default_stopwords": False} | options)
        opened.append(WordIndex.open(report.db))
        return opened[-1]

    yield build
    for index in opened:
        index.close()


def shared_index(tmp_path_factory, name, files, **options):
    """Built once for the whole run, by the first worker that needs it. No test may change it."""
    folder = tmp_path_factory.getbasetemp()
    folder = (folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder) / f"shared-{name}"
    folder.mkdir(exist_ok=True)
    with FileLock(folder.with_suffix(".lock")):
        if not (folder / "words.db").exists():
            WordIndex.build(files, folder / "words.db", **options)
    return WordIndex.open(folder / "words.db")


@pytest.fixture(scope="session")
def plain(tmp_path_factory):
    """The a-z lines of wamerican, with no stopwords."""
    source = tmp_path_factory.mktemp("plain") / "plain.txt"
    source.write_text("\n".join(re.findall("(?m)^[a-z]+$", debian_list("american-english").read_text("utf-8"))))
    with shared_index(tmp_path_factory, "plain", source, default_stopwords=False) as index:
        yield index


@pytest.fixture(scope="session")
def wamerican(tmp_path_factory):
    with shared_index(tmp_path_factory, "wamerican", debian_list("american-english")) as index:
        yield index


@pytest.fixture(scope="session")
def bundled(tmp_path_factory):
    with shared_index(tmp_path_factory, "bundled", []) as index:
        yield index


@pytest.fixture(scope="session")
def spanish(tmp_path_factory):
    with shared_index(tmp_path_factory, "spanish", debian_list("spanish"), language="es") as index:
        yield index


@pytest.fixture(scope="session")
def cases():
    folder = os.environ.get("WORDINDEX_REFERENCE_DATA")
    if not folder:
        pytest.skip("WORDINDEX_REFERENCE_DATA is not set")  # CI cannot install these files.
    return Path(folder)
