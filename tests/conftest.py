import itertools
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from wordindex import WordIndex
from wordindex.core.languages import ENGLISH
from wordindex.puzzles.kinds import MADE_KINDS
from wordindex.store.marks import marks_of

ROOT = Path(__file__).parent.parent
WORDINDEX = [sys.executable, "-m", "wordindex"]
KINDS = [kind.name for kind in MADE_KINDS]
SMALL = "foul foil fool fail fall pall poll pole pool cool pope pale sale page sage".split()

# The same examples on every run. Each builds an index, so there are few, and the fixtures make new files for each.
settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=20, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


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


def run(*arguments, **options):
    """The command, as a process of its own."""
    options = {"capture_output": True, "encoding": "utf-8", "timeout": 120} | options
    finished = subprocess.run([*WORDINDEX, *map(str, arguments)], **options)
    assert "Traceback" not in (finished.stderr or "")
    return finished


def run_json(*arguments, **options):
    return json.loads(run(*arguments, "--json", **options).stdout)


@pytest.fixture(autouse=True)
def away_from_the_users_index(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDINDEX_DB", str(tmp_path / "unnamed.db"))
    monkeypatch.setenv("PYTHONUTF8", "1")
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    for name in ("NO_COLOR", "WORDINDEX_MODEL", "PYTHONUNBUFFERED"):
        monkeypatch.delenv(name, raising=False)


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


def shared_index(tmp_path_factory, files, **options):
    return WordIndex.open(WordIndex.build(files, tmp_path_factory.mktemp("index") / "words.db", **options).db)


@pytest.fixture(scope="session")
def plain(tmp_path_factory):
    """The a-z lines of wamerican, with no stopwords."""
    source = tmp_path_factory.mktemp("plain") / "plain.txt"
    source.write_text("\n".join(re.findall("(?m)^[a-z]+$", debian_list("american-english").read_text("utf-8"))))
    with shared_index(tmp_path_factory, source, default_stopwords=False) as index:
        yield index


@pytest.fixture(scope="session")
def wamerican(tmp_path_factory):
    with shared_index(tmp_path_factory, debian_list("american-english")) as index:
        yield index


@pytest.fixture(scope="session")
def bundled(tmp_path_factory):
    with shared_index(tmp_path_factory, []) as index:
        yield index


@pytest.fixture(scope="session")
def cases():
    folder = os.environ.get("WORDINDEX_REFERENCE_DATA")
    if not folder:
        pytest.skip("WORDINDEX_REFERENCE_DATA is not set")
    return Path(folder)
