"""Every `console` and `pycon` block in the README and the docs is run, and must print what it shows."""

import doctest
import io
import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.cli.test_cli import commands
from tests.conftest import PATIENT, ROOT, debian_list, run_here
from wordindex.core import limits

PAGES = {path.name: path.read_text("utf-8") for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def blocks(text, kind):
    return "".join(re.findall(rf"```{kind}\n(.*?)```", text, re.DOTALL))


def printed_by(line):
    """Both streams. A shell would start a process for each command, so lists, pipes and `>` are done here."""
    printed = io.BytesIO()
    for pipeline in [line] if line.startswith("for ") else line.split("; "):
        stages, _, file = pipeline.partition(" > ")
        piped = b""
        for stage in stages.split(" | "):
            is_shown = not file and stages.endswith(stage)
            output = printed if is_shown else io.BytesIO()
            run_stage(stage, piped, output, printed)
            piped = output.getvalue()
        if file:
            Path(file).write_bytes(piped)
    return printed.getvalue().decode()


def run_stage(command, given, stdout, stderr):
    if command.startswith("wordindex ") and not re.search("[|<>&$;`~]", command):
        run_here(shlex.split(command, comments=True)[1:], io.BytesIO(given), stdout, stderr)
    else:
        script = f'wordindex() {{ {shlex.join(PATIENT)} "$@"; }}; {{ {command}; }} 2>&1'
        stdout.write(subprocess.run(["bash", "-c", script], input=given, stdout=subprocess.PIPE).stdout)


@pytest.mark.parametrize("name", [name for name, text in PAGES.items() if blocks(text, "(?:console|pycon)")])
def test_the_examples_print_what_they_show(name, bundled, tmp_path, monkeypatch):
    if "/usr/share/dict/words" in PAGES[name]:
        debian_list("american-english")
    text = PAGES[name].replace("/usr/share/dict/words", "/usr/share/dict/american-english")
    shutil.copy(bundled.path, os.environ["WORDINDEX_DB"])
    monkeypatch.chdir(tmp_path)
    for command, shown in re.findall(r"(?m)^\$ (.*)\n((?:[^$].*\n)*)", blocks(text, "console")):
        printed = printed_by(command)
        assert doctest.OutputChecker().check_output(shown, printed, FLAGS), f"{command}\n{printed}"
    session = doctest.DocTestParser().get_doctest(blocks(text, "pycon"), {}, name, name, 0)
    assert doctest.DocTestRunner(optionflags=FLAGS).run(session).failed == 0


def test_the_docs_name_every_command_and_flag():
    manual = "".join(PAGES.values())
    names = {f"wordindex {name}" for name, _ in commands()}
    flags = {flag for _, command in commands() for option in command.params for flag in option.opts if flag[0] == "-"}
    assert {wanted for wanted in names | flags if not re.search(rf"(?<![\w-]){wanted}(?![\w-])", manual)} == set()


def test_the_docs_give_every_limit():
    sizes = {name: size for name, size in vars(limits).items() if name.isupper()}
    written = {name: f"{size // 2**20} MB" if name.endswith("BYTES") else f"{size:,}" for name, size in sizes.items()}
    assert {name for name, size in written.items() if f"| {size} " not in PAGES["limits.md"]} == set()
