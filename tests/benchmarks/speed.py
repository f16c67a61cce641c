"""wordindex beside its peers: `python -m tests.benchmarks.speed [PART...]`. docs/performance.md has its main rows."""

import argparse
import compileall
import json
import random
import re
import sqlite3
import sys
import tempfile
from collections import defaultdict
from contextlib import closing
from itertools import combinations, count
from pathlib import Path

import networkx

import wordindex
from tests.benchmarks.measuring import agree, alternate, call, process, report, tool
from wordindex import WordIndex

DICT = Path("/usr/share/dict")
WORDINDEX = Path(sys.executable).with_name("wordindex")
FLOOR = process(sys.executable, "-c", "import typer, sqlite3")
BOARD = "eeyoditjourvbwua"
PYGGLE = """
import sys, pyggle
found = pyggle.Boggle("eeyo ditj ourv bwua", open(sys.argv[1]).read().split()).solve()
print(*(word for word in found if len(word) >= 3))
"""


class Lists:
    def __init__(self, folder):
        self.folder = folder
        self.words = {
            name: re.findall("(?m)^[a-z]+$", (DICT / file).read_text("utf-8"))
            for name, file in (("plain", "american-english"), ("insane", "american-english-insane"))
        }
        self.words["tenth"] = self.words["insane"][::10]
        for name, words in self.words.items():
            self.text(name).write_text("\n".join(words) + "\n")

    def text(self, name):
        return self.folder / f"{name}.txt"

    def db(self, name):
        path = self.folder / f"{name}.db"
        if not path.exists():
            WordIndex.build(self.text(name), path, default_stopwords=False)
        return path

    def query(self, name, *arguments, **options):
        return process(WORDINDEX, *arguments, "--db", self.db(name), **options)


def graph_of(words):
    buckets = defaultdict(list)
    for word in words:
        for place in range(len(word)):
            buckets[word[:place], word[place + 1 :]].append(word)
    graph = networkx.Graph(pair for bucket in buckets.values() for pair in combinations(bucket, 2))
    graph.add_nodes_from(words)
    return graph


def steps_by_networkx(graph, start, end):
    try:
        return len(networkx.bidirectional_shortest_path(graph, start, end)) - 1
    except networkx.NetworkXNoPath:
        return None


def ladders(lists):
    ours, floor = alternate(21, lists.query("insane", "ladder", "black", "white"), FLOOR)
    five = graph_of([word for word in lists.words["insane"] if len(word) == 5])
    agree("black to white", len(ours.output.split()) - 1, steps_by_networkx(five, "black", "white"))
    report("`ladder black white`, insane", ours, "floor", floor)
    for name in ("plain", "insane"):
        words = [word for word in lists.words[name] if len(word) == 4]
        graph, chance = graph_of(words), random.Random(1)
        pairs = [chance.sample(words, 2) for _ in range(300)]
        with WordIndex.open(lists.db(name)) as index:
            ours, theirs = alternate(
                15,
                call(lambda pairs=pairs: [index.ladder(*pair).steps for pair in pairs]),
                call(lambda pairs=pairs, graph=graph: [steps_by_networkx(graph, *pair) for pair in pairs]),
            )
        agree("ladder lengths", ours.output, theirs.output)
        report(f"300 four-letter ladders, warm, {name}", ours, "networkx", theirs)


def words_by_trie(trie, touching, board):
    found = set()

    def extend(cell, node, used):
        if "" in node:
            found.add(node[""])
        for other in touching[cell]:
            if not used >> other & 1 and board[other] in node:
                extend(other, node[board[other]], used | 1 << other)

    for cell, letter in enumerate(board):
        if letter in trie:
            extend(cell, trie[letter], 1 << cell)
    return found


def grids(lists):
    pyggle = process(sys.executable, "-c", PYGGLE, lists.text("insane"))
    ours, floor = alternate(21, lists.query("insane", "grid", BOARD), FLOOR)
    report(f"`grid {BOARD}`, insane", ours, "floor", floor)
    ours, theirs = alternate(5, lists.query("insane", "grid", BOARD), pyggle)
    agree("grid words", set(ours.output.split()), set(theirs.output.split()))
    report("The same", ours, "pyggle", theirs)
    trie = {}
    for word in lists.words["plain"]:
        node = trie
        for letter in word:
            node = node.setdefault(letter, {})
        if len(word) >= 3:
            node[""] = word
    touching = [[b for b in range(16) if max(abs(a // 4 - b // 4), abs(a % 4 - b % 4)) == 1] for a in range(16)]
    chance, letters = random.Random(1), "".join(lists.words["plain"])
    boards = ["".join(chance.choices(letters, k=16)) for _ in range(1000)]
    with WordIndex.open(lists.db("plain")) as index:
        ours, theirs = alternate(
            5,
            call(lambda: [{found.word for found in index.grid(board).words} for board in boards]),
            call(lambda: [words_by_trie(trie, touching, board) for board in boards]),
        )
    agree("words on random boards", ours.output, theirs.output)
    report("1,000 4x4 boards, warm, plain", ours, "Python trie", theirs)


def word_sets(output):
    return sorted(sorted(line.lower().split()) for line in output.splitlines())


def anagrams(lists):
    phrase = "william shakespeare"
    for most, rounds in ((3, 15), (4, 3)):
        ours, theirs = alternate(
            rounds,
            lists.query("plain", "anagram", phrase, "--all", "--max-words", most),
            process(tool("wordplay"), phrase, f"-siavd{most}", "-f", lists.text("plain")),
        )
        agree(f"anagrams in {most} words", word_sets(ours.output), word_sets(theirs.output))
        report(
            f"All {len(ours.output.splitlines()):,} anagrams of `{phrase}`, {most} words",
            ours,
            "wordplay",
            theirs,
        )
    ours, theirs = alternate(
        3,
        lists.query("plain", "anagram", phrase, "--all", "--max-words", 3),
        process(tool("an"), "-d", lists.text("plain"), "-l", 3, phrase),
    )
    agree("anagrams by an", word_sets(ours.output), word_sets(theirs.output))
    report("The same, 3 words", ours, "an", theirs)
    most = ("anagram", phrase, "--all", "--max-words", 5)
    [ours] = alternate(1, lists.query("plain", *most), warm_up=False)
    print(f"| The same, 5 words ({ours.output.count(chr(10)):,}) | {ours.seconds:.3f} | | | | {ours.megabytes:.0f} |")


def best_twenty(lists):
    for text, options in (
        ("strike while it is hot", ("--lengths", "2,3,4,5,4")),
        ("the rain in spain stays in the plains", ()),
    ):
        ours, floor = alternate(9, lists.query("plain", "anagram", text, *options, "--json"), FLOOR)
        result = json.loads(ours.output)
        spelled = [sorted("".join(words)) for words in result["anagrams"]]
        agree(text, (spelled, result["timed_out"]), ([sorted(text.replace(" ", ""))] * 20, False))
        report(f"Best 20 for `{' '.join([text, *options])}`", ours, "floor", floor)


def bundled_index(lists):
    db = lists.folder / "bundled.db"
    return db if db.exists() else WordIndex.build(db=db).db


def long_phrases(lists):
    for text, limit in (
        ("President of the United States of America", 20),
        ("President of the United States of America", 30),
        ("pack my box with five dozen liquor jugs and go home now", 20),
        ("pack my box with five dozen liquor jugs " * 3 + "away", 20),
    ):
        command = ("anagram", text, "--limit", limit, "--json", "--db", bundled_index(lists))
        ours, floor = alternate(3, process(WORDINDEX, *command), FLOOR)
        letters = sorted(text.lower().replace(" ", ""))
        agree(
            text, [sorted("".join(words).lower()) for words in json.loads(ours.output)["anagrams"]], [letters] * limit
        )
        report(f"{limit} anagrams of `{text[:24]}...`, {len(letters)} letters", ours, "floor", floor)


def making(lists):
    """Each round has another seed, since some puzzles come quicker than others."""
    for line in (
        "make ladder",
        "make jumble",
        "make grid",
        "make grid --min-words 400",
        "make ladder --steps 5 --unique --count 365",
        "make jumble --count 365",
        "sheet -o week.pdf",
    ):
        arguments, seeds = (
            [*line.replace("week.pdf", str(lists.folder / "week.pdf")).split(), "--db", bundled_index(lists)],
            count(),
        )
        ours, floor = alternate(
            9, lambda arguments=arguments, seeds=seeds: process(WORDINDEX, *arguments, "--seed", next(seeds))(), FLOOR
        )
        report(f"`{line}`", ours, "floor", floor)


def ingesting(source, target, *options):
    run = process(WORDINDEX, "ingest", source, "--db", target, *options)
    return lambda: (target.unlink(missing_ok=True), run())[1]


def ingests(lists):
    ours_db, bare_db = lists.folder / "ours.db", lists.folder / "bare.db"
    bare = process(sys.executable, Path(__file__).with_name("bare_ingest.py"), lists.text("insane"), bare_db)
    tenth, ours, theirs = alternate(
        3,
        ingesting(lists.text("tenth"), ours_db, "--no-default-stopwords"),
        ingesting(lists.text("insane"), ours_db, "--no-default-stopwords"),
        lambda: (bare_db.unlink(missing_ok=True), bare())[1],
        warm_up=False,
    )
    with closing(sqlite3.connect(ours_db)) as first, closing(sqlite3.connect(bare_db)) as second:
        for rows in ("letters, spelling FROM words", "* FROM masked_keys", "* FROM sorted_keys"):
            agree(rows, set(first.execute(f"SELECT {rows}")), set(second.execute(f"SELECT {rows}")))
    report("Ingest of insane", ours, "bare script", theirs)
    report("The same", ours, "a tenth of it", tenth)
    ours = ingesting(DICT / "american-english", ours_db)()
    size = ours_db.stat().st_size / 1e6
    print(f"| Ingest of `wamerican` ({size:.1f} MB) | {ours.seconds:.3f} | | | | {ours.megabytes:.0f} |")


def polish(lists):
    db = lists.folder / "polish.db"
    if not db.exists():
        ours = ingesting(DICT / "polish", db, "--language", "pl")()
        size = db.stat().st_size / 1e6
        print(f"| Ingest of `wpolish` ({size:.0f} MB) | {ours.seconds:.1f} | | | | {ours.megabytes:.0f} |")
    for query in (
        "ladder kot las",
        "ladder matka córka",
        "grid kotaszerwinapłyd",
        "anagram kajakarstwo --max-words 1",
        "anagram kajakarstwo",
        "anagram żółwie? --partial",
        "jumble ÓŻŁWI:1,2,4 AKTAM:1,2,3 --answer 3,3",
        "match ?ó?w",
        "match prze*ość",
        "match *ółw",
        "match *żółw*",
    ):
        arguments = query.split()
        ours, floor = alternate(9, process(WORDINDEX, *arguments, "--db", db), FLOOR)
        report(f"`{' '.join(arguments)}`, Polish", ours, "floor", floor)


def main():
    parts = {
        part.__name__: part for part in (ladders, grids, anagrams, best_twenty, long_phrases, making, ingests, polish)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; default: all")
    parser.add_argument("--keep", type=Path, help="a folder in which to keep the indexes between runs")
    options = parser.parse_args()
    # An installed package has its bytecode; a checkout may not.
    compileall.compile_dir(Path(wordindex.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        lists = Lists(options.keep or Path(scratch))
        print("| Work | Ours, s | Peer | Peer, s | Ratio | Peak MB |\n|---|--:|---|--:|--:|--:|")
        for name in options.parts or parts:
            parts[name](lists)


if __name__ == "__main__":
    main()
