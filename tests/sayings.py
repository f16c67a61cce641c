"""Every English sentence that the player, a hint or a clue may say in another language."""

import ast
import json
import re

from tests.conftest import ROOT

_IN_A_SCRIPT = re.compile(r"""(?<![.\w])say\(\s*("(?:[^"\\]|\\.)*"|'[^']*')""")


def sayings():
    found = set()
    for file in (ROOT / "wordindex").rglob("*.js"):
        for text in _IN_A_SCRIPT.findall(file.read_text("utf-8")):
            found.add(json.loads(text) if text[0] == '"' else text[1:-1])
    for file in (ROOT / "wordindex").rglob("*.py"):
        source = file.read_text("utf-8")
        for node in ast.walk(ast.parse(source)) if "say(" in source else ():
            if isinstance(node, ast.Call) and ast.unparse(node.func) in ("say", "tables.say"):
                found.update(each.value for each in node.args if isinstance(each, ast.Constant))
    return found - {""}
