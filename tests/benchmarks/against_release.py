"""This checkout beside a release: `python -m tests.benchmarks.against_release PYTHON [PART...]`.

PYTHON is the interpreter of an environment that has the release installed. Each version builds its own indexes.
"""

import argparse
import compileall
import re
import shlex
import sys
import tempfile
from pathlib import Path

import wordindex
from tests.benchmarks.measuring import Run, alternate, process, report

DICT = Path("/usr/share/dict")
COMMANDS = {
    "ladder black white": "insane",
    "grid eeyoditjourvbwua": "insane",
    "ladder cold warm": "bundled",
    "grid eeyo/ditj/ourv/bwua": "bundled",
    "match 'c?o??w*'": "bundled",
    "anagram 'william shakespeare' --all --max-words 3": "plain",
    "anagram 'william shakespeare' --all --max-words 4": "plain",
    "anagram 'strike while it is hot' --lengths 2,3,4,5,4": "plain",
    "anagram 'the rain in spain stays in the plains'": "plain",
    "anagram 'clint eastwood'": "bundled",
    "jumble GHUDO:1,2,4 YADIS:1,2,4,5 --answer 3,4": "bundled",
    "jumble GHUDO:1,2,3,4 YADIS:1,2,3,4 TERBET:1,2,3,6 --answer 4,3,5": "bundled",
}
WARM = {
    "300 four-letter ladders": ("[chance.sample(index.match('????').words, 2) for _ in range(300)]", "ladder(*puzzle)"),
    "1,000 4x4 boards": ("[''.join(chance.choices(letters, k=16)) for _ in range(1000)]", "grid(puzzle)"),
}
WARM_SCRIPT = """
import random, sys, time, wordindex
index, chance = wordindex.WordIndex.open(sys.argv[1]), random.Random(1)
letters = "".join(index.words())
puzzles, seconds = {}, []
for _ in range(4):
    started = time.perf_counter()
    for puzzle in puzzles:
        index.{}
    seconds.append(time.perf_counter() - started)
print(min(seconds))
"""


class Version:
    def __init__(self, python, folder):
        self.python, self.folder = python, folder
        folder.mkdir(exist_ok=True)

    def ingesting(self, name):
        db, source = self.folder / f"{name}.db", self.folder.parent / f"{name}.txt"
        run = self.command("ingest", *([] if name == "bundled" else [source, "--no-default-stopwords"]), "--db", db)
        return lambda: (db.unlink(missing_ok=True), run())[1]

    def db(self, name):
        if not (self.folder / f"{name}.db").exists():
            self.ingesting(name)()
        return self.folder / f"{name}.db"

    def command(self, *arguments):
        return process(Path(self.python).with_name("wordindex"), *arguments)

    def warm(self, puzzles, call):
        run = process(self.python, "-P", "-c", WARM_SCRIPT.format(puzzles, call), self.db("plain"))
        return lambda: Run(float(run().output), None, None)


def ingests(versions):
    for name in ("bundled", "plain"):
        yield f"Ingest of {name}", alternate(7, *(version.ingesting(name) for version in versions), warm_up=False)


def queries(versions):
    for line, name in COMMANDS.items():
        runs = (version.command(*shlex.split(line), "--db", version.db(name)) for version in versions)
        yield f"`{line}`, {name}", alternate(15, *runs)


def warm(versions):
    for work, code in WARM.items():
        yield f"{work}, warm, plain", alternate(5, *(version.warm(*code) for version in versions), warm_up=False)


def main():
    parts = {part.__name__: part for part in (ingests, queries, warm)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python")
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; default: all")
    options = parser.parse_args()
    compileall.compile_dir(Path(wordindex.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        for name, file in (("plain", "american-english"), ("insane", "american-english-insane")):
            words = re.findall("(?m)^[a-z]+$", (DICT / file).read_text("utf-8"))
            Path(scratch, f"{name}.txt").write_text("\n".join(words))
        versions = Version(sys.executable, Path(scratch, "ours")), Version(options.python, Path(scratch, "release"))
        for name in options.parts or parts:
            for work, (ours, theirs) in parts[name](versions):
                report(work, ours, "the release", theirs)


if __name__ == "__main__":
    main()
