"""What holds between every kind and the rest of the package."""

import ast
import json
import re
import shlex
from collections import Counter
from dataclasses import asdict
from importlib import import_module

import pdfplumber
import pytest

from tests.conftest import ROOT, run
from tests.contract.shared import played
from wordindex import InputError, MakeResult
from wordindex.puzzles.kinds import KINDS, MADE_KINDS

PACKAGE = ROOT / "wordindex"
by_name = pytest.mark.parametrize("kind", MADE_KINDS, ids=lambda kind: kind.name)


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)
def test_each_question_is_a_command_whose_example_runs(bundled, kind):
    assert list(kind.commands()) == list(kind.questions)
    for question in kind.questions:
        [example] = re.findall(r"Example: wordindex (.*)", kind.commands()[question].__doc__)
        assert example.startswith(question.replace("_", " "))
        assert run(*shlex.split(example), "--db", bundled.path).returncode == 0, example


@by_name
def test_a_puzzle_is_saved_printed_and_played_under_its_kinds_names(bundled, tmp_path, kind):
    report = bundled.sheet(None, seed=1, **{kind.plural: 1})
    [made] = report.puzzles
    saved = json.loads(json.dumps(asdict(report)))
    assert (type(made), made.kind) == (kind.puzzle_class(), kind.name)
    assert bundled.sheet(tmp_path / "sheet.pdf", saved).puzzles == [made]
    with pdfplumber.open(tmp_path / "sheet.pdf") as pdf:
        assert [f"1. {kind.title}" in page.extract_text() for page in pdf.pages] == [True, True]
    game, _ = played(bundled, saved, tmp_path, {})
    assert (game["kind"], game["title"]) == (kind.name, kind.title)


@by_name
def test_each_kind_has_its_turn_in_a_week(bundled, kind):
    assert kind.name in {made.kind for made in bundled.sheet(None, days=len(MADE_KINDS), seed=1).puzzles}


@by_name
def test_a_kinds_contract_fails_if_its_maker_makes_nothing(index, tmp_path, monkeypatch, kind):
    nothing = MakeResult("1", [], complete=True, timed_out=False, reason=None)
    monkeypatch.setattr(type(kind), "make", lambda *_: nothing)
    contract = import_module(f"tests.contract.test_{kind.name}").test_the_contract
    with pytest.raises(AssertionError):
        contract(index, tmp_path, {})


def test_an_unknown_kind_is_an_error(bundled, tmp_path):
    made = vars(bundled.make_jumble(seed=1).puzzles[0]) | {"kind": "maze"}
    with pytest.raises(InputError, match='no kind of puzzle "maze"'):
        bundled.sheet(tmp_path / "a.pdf", {"puzzles": [made]})


def test_the_front_ends_and_the_toolkits_name_no_kind():
    names = "|".join([*(kind.name for kind in KINDS), *(kind.plural for kind in MADE_KINDS)])
    as_a_value = re.compile(rf"""["'`]/?({names})["'`?]|\.({names})-game|puzzles[./]({names})\b""")
    folders = ("cli", "web", "sheets", "player", "paper", "making", "terminal")
    files = [
        file
        for name in folders
        for file in (PACKAGE / name).rglob("*")
        if file.suffix in (".py", ".js", ".html", ".css")
    ]
    assert len(files) > 50
    assert [(file.name, found[0]) for file in files for found in as_a_value.finditer(file.read_text("utf-8"))] == []


def test_no_two_public_classes_have_one_name():
    trees = [ast.parse(file.read_text("utf-8")) for file in PACKAGE.rglob("*.py")]
    names = Counter(node.name for tree in trees for node in tree.body if isinstance(node, ast.ClassDef))
    del names["OnASheet"]  # It means the same in each kind.
    assert [name for name, count in names.items() if count > 1 and not name.startswith("_")] == []
