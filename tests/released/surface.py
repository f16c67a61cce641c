"""What programs can depend on, as one fact a line.

`python -m tests.released.surface > tests/released/surface-COMMIT.txt` pins a release.
"""

import dataclasses
import inspect
import json
import shlex
import subprocess
import sys
import tempfile
import typing
from pathlib import Path

import wordindex
from wordindex.cli.app import command_for
from wordindex.web.app import create_app

WORDS = "cat\ncot\ncog\ndog\ndough\ngoods\ndaisy\ndays\nr2d2\n"
# Each gives every key a value, so that nested keys show too.
JSON_COMMANDS = [
    "ingest -",
    "ladder cat dog",
    "ladder cat",
    "neighbours cat",
    "anagram ca?",
    "grid ca/t.",
    "jumble GHUDO:1,2,4 YADIS:1,2,4,5 --answer 3,4",
    "match c?t",
    "lookup cat",
    "info",
    "words add qat",
    "words remove qat",
    "words list",
    "stopwords add cot",
    "stopwords remove cot",
    "stopwords list",
    "define cat",
    "lists",
    "verify",
    "rude add cot",
    "rude list",
    "rude remove cot",
    "words list --scores",
    "make ladder --length 3 --steps 3 --familiar 0 --seed 1",
    "make grid --size 2x2 --include cat --familiar 0 --seed 1",
    "make jumble dog --clues 1 --familiar 0 --seed 1",
    "check word cat",
    "check ladder cat dog",
    "check grid ca/t. cat",
    "check jumble GHUDO:1,2,4 --guess dog",
    "hint ladder cat --end dog",
    "hint grid ca/t.",
    "hint jumble GHUDO:1,2,4",
]


def signature_facts(name, function):
    parameters = inspect.signature(function).parameters.values()
    yield f"{name} requires ({', '.join(each.name for each in parameters if each.default is each.empty)})"
    for place, parameter in enumerate(parameters):
        if parameter.kind is parameter.POSITIONAL_OR_KEYWORD:
            yield f"{name} takes {parameter.name} at position {place}"
        plain = parameter.default is not parameter.empty and not callable(parameter.default)
        yield f"{name} takes {parameter.name}" + (f"={parameter.default!r}" if plain else "")


def field_facts(name, annotation):
    if dataclasses.is_dataclass(annotation):
        for field, inner in typing.get_type_hints(annotation).items():
            yield f"field {name}.{field}"
            yield from field_facts(f"{name}.{field}", inner)
    for inner in typing.get_args(annotation):
        yield from field_facts(name, inner)


def python_facts():
    for name in wordindex.__all__:
        public = getattr(wordindex, name)
        yield f"name {name}"
        yield from (f"{name} is a {base.__name__}" for base in public.__mro__ if issubclass(base, Exception))
        yield from signature_facts(name, public)
        yield from field_facts(name, public)
    yield from (f"WordIndexError.{name}" for name in vars(wordindex.WordIndexError("code", "message")))
    for name, member in inspect.getmembers(wordindex.WordIndex):
        if not name.startswith("_") or name in ("__enter__", "__exit__"):
            yield f"WordIndex.{name}"
            if callable(member):
                yield from signature_facts(f"WordIndex.{name}", member)


def command_facts(name, command):
    yield f"{name} requires ({', '.join(parameter.name for parameter in command.params if parameter.required)})"
    for place, parameter in enumerate(each for each in command.params if each.param_type_name == "argument"):
        yield f"{name} takes {'many' if parameter.nargs < 0 else 'one'} at position {place}"
    for option in (each for each in command.params if each.param_type_name == "option"):
        kind = "switch" if option.is_flag else "repeatable" if option.multiple else "value"
        yield from (f"{name} {flag} {kind}" for flag in option.opts)
    for inner, subcommand in getattr(command, "commands", {}).items():
        yield from command_facts(f"{name} {inner}", subcommand)


def key_facts(name, value):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield f"{name}.{key}"
            yield from key_facts(f"{name}.{key}", inner)
    elif isinstance(value, list) and value:
        yield f"{name}[]"
        yield from key_facts(f"{name}[]", value[0])


def json_facts(db):
    for line in JSON_COMMANDS:
        command = [sys.executable, "-m", "wordindex", *shlex.split(line), "--json", "--db", db]
        finished = subprocess.run(command, input=WORDS, capture_output=True, text=True)
        yield f"`{line}` exits {finished.returncode}"
        yield from key_facts(f"`{line}` gives ", json.loads(finished.stdout))


def route_facts(db):
    app = create_app(db, "127.0.0.1", None, print)
    yield from (f"route {route.path}" for route in app.routes if not getattr(route, "path", "/api").startswith("/api"))
    for path, verbs in app.openapi()["paths"].items():
        for verb, operation in verbs.items():
            parameters = operation.get("parameters", [])
            required = sorted(each["name"] for each in parameters if each["required"])
            yield f"{verb} {path} requires ({', '.join(required)})"
            yield from (f"{verb} {path} takes {each['name']}" for each in parameters)


def facts():
    with tempfile.TemporaryDirectory() as folder:
        db = Path(folder, "words.db")
        return {*python_facts(), *command_facts("wordindex", command_for("--help")), *json_facts(db), *route_facts(db)}


if __name__ == "__main__":
    print(*sorted(facts()), sep="\n")
