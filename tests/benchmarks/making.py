"""The makers beside the start-up floor and word-search-generator: `python -m tests.benchmarks.making [KIND...]`.

That package needs an older Pillow, so it lives in an environment of its own, whose Python `--peer` names.
"""

import argparse
import compileall
import json
import random
import resource
import sys
import tempfile
from dataclasses import replace
from itertools import count
from pathlib import Path
from statistics import mean

import wordindex
from tests import brute
from tests.benchmarks.measuring import Run, agree, alternate, process
from tests.conftest import KINDS
from wordindex import WordIndex
from wordindex.data.topics import school_topics

WORDINDEX = [sys.executable, "-m", "wordindex"]
FLOOR = process(sys.executable, "-c", "import typer, sqlite3")
YEAR = 365
ONE_TARGET, BOOK_TARGET, PEER_TARGET = 3, 40, 0.5
YEAR_TARGETS = {"ladder": 20, "jumble": 20, "scramble": 20, "grid": 45, "search": 45, "crossword": 45}
WORDS = "whale shark dolphin octopus coral starfish turtle seaweed lobster walrus oyster island anchor squid reef"
WARM_SEARCHES = 100
# Each prints the processor time that the searches took, and then the last board. Level 2 has our medium directions.
OURS = """
import sys, time, wordindex
index = wordindex.WordIndex.open(sys.argv[3])
def search(seed):
    return index.make_search(sys.argv[1].split(), seed=seed).puzzles[0].board.replace(" ", "")
"""
THEIRS = """
import random, sys, time, word_search_generator
def search(seed):
    random.seed(seed)
    made = word_search_generator.WordSearch(sys.argv[1], level=2, require_all_words=True)
    return "/".join(map("".join, made.puzzle)).lower()
"""
TIMING = """
board, started = search(0), time.process_time()
for seed in range(int(sys.argv[2])):
    board = search(seed)
print(time.process_time() - started, board)
"""


def by_processor_time(run):
    """It varies less than the clock's when the machine is busy."""

    def used():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    def timed():
        before, finished = used(), run()
        return replace(finished, seconds=used() - before)

    return timed


def seeded(*arguments):
    """Each round has another seed, since some puzzles come quicker than others."""
    seeds = count()
    return by_processor_time(lambda: process(*WORDINDEX, *arguments, "--json", "--seed", next(seeds))())


def row(work, ours, peer, theirs, target):
    ratio, memory = ours.seconds / theirs.seconds, f"{ours.megabytes:.0f}"
    print(f"| {work} | {ours.seconds:.3f} | {peer} | {theirs.seconds:.3f} | {ratio:.2f} | {target} | {memory} |")


def beside_the_floor(line, db, puzzles, target):
    command = seeded(*line.split(), "--count", puzzles, "--time-limit", 600, "--db", db)
    ours, floor = alternate(9 if puzzles == 1 else 3, command, by_processor_time(FLOOR))
    agree(f"the number that `{line}` made", len(json.loads(ours.output)["puzzles"]), puzzles)
    row(f"`{line}`" if puzzles == 1 else f"`{line} --count {puzzles}`", ours, "floor", floor, target)


def a_book(db, file):
    line = "sheet --book --paper 6x9 --ladders 110 --jumbles 60 --searches 30 --difficulty rising"
    ours, floor = alternate(3, seeded(*line.split(), "-o", file, "--db", db), by_processor_time(FLOOR))
    agree("the number in the book", len(json.loads(ours.output)["puzzles"]), 200)
    row("A book of 200 puzzles", ours, "floor", floor, BOOK_TARGET)


def crosswords(db):
    """Of 15 words of each topic, drawn by chance."""
    chance, figures = random.Random(1), []
    with WordIndex.open(db) as index:
        for topic in school_topics("en"):
            [made] = index.make_crossword(chance.sample(list(topic.words), 15), seed=1).puzzles
            squares = [tuple(square) for each in made.words for square in each.path]
            filled = len(set(squares))
            figures.append((len(made.words) == 15, len(squares) - filled, filled / made.rows / made.columns))
    print("All placed: {:.0%}. Crossings: {:.1f}. Box filled: {:.1%}.".format(*map(mean, zip(*figures, strict=True))))


def beside_the_generator(peer, db):
    def warm(python, script):
        def run():
            finished = process(python, "-c", script + TIMING, WORDS, WARM_SEARCHES, db)()
            seconds, board = finished.output.split()
            return Run(float(seconds), finished.megabytes, board)

        return run

    def check(board):
        agree("hidden words", [word for word in WORDS.split() if brute.straight_paths(word, board)], WORDS.split())

    command = seeded("make", "search", *WORDS.split(), "--db", db)
    ours, theirs = alternate(9, command, by_processor_time(process(peer, "-c", THEIRS + TIMING, WORDS, 0)))
    check(json.loads(ours.output)["puzzles"][0]["board"].replace(" ", "").split("/"))
    check(theirs.output.split()[1].split("/"))
    row("`make search` of 15 words", ours, "word-search-generator", theirs, PEER_TARGET)
    ours, theirs = alternate(3, warm(sys.executable, OURS), warm(peer, THEIRS))
    check(ours.output.split("/"))
    check(theirs.output.split("/"))
    row(f"{WARM_SEARCHES} calls for the same, warm", ours, "word-search-generator", theirs, PEER_TARGET)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", help=f"any of {', '.join(KINDS)}; default: all")
    parser.add_argument("--peer", help="a Python that has word-search-generator; without it, those rows are left out")
    parser.add_argument("--db", help="an index of the bundled list; default: a new one")
    options = parser.parse_args()
    kinds = options.kinds or list(KINDS)
    # An installed package has its bytecode; a checkout may not.
    compileall.compile_dir(Path(wordindex.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        db = options.db or WordIndex.build(db=Path(scratch, "bundled.db")).db
        print("| Work | Ours, s | Peer | Peer, s | Ratio | Target | Peak MB |\n|---|--:|---|--:|--:|--:|--:|")
        for kind in kinds:
            beside_the_floor(f"make {kind}", db, 1, ONE_TARGET)
            beside_the_floor(f"make {kind} --topic ocean --age 8", db, 1, ONE_TARGET)
            beside_the_floor(f"make {kind}", db, YEAR, YEAR_TARGETS[kind])
        if not options.kinds:
            a_book(db, Path(scratch, "book.pdf"))
        if "crossword" in kinds:
            crosswords(db)
        if options.peer and "search" in kinds:
            beside_the_generator(options.peer, db)


if __name__ == "__main__":
    main()
