"""The daily games, on the bundled list: `python -m tests.benchmarks.daily_games FOLDER [PART...]`.

The folder has bees.jsonl, boxes.jsonl and covers.jsonl. No list of Wordle's answers is used: 400 are drawn from the
five-letter words of Zipf 2.5 or more that WordNet has as they stand, which leaves out plurals and past tenses.
"""

import json
import random
import statistics
import sys
import tempfile
from functools import cache
from pathlib import Path

from tests import brute
from tests.benchmarks.measuring import alternate, process
from wordindex import WordIndex
from wordindex.core.languages import ENGLISH
from wordindex.core.letters import fold
from wordindex.lexicon import wordnet

FLOOR = process(sys.executable, "-c", "import typer, sqlite3")


def puzzles(folder, name):
    return [json.loads(line) for line in (folder / f"{name}.jsonl").read_text("utf-8").splitlines()]


def letters(words):
    return [fold(word, ENGLISH) for word in words]


def times_the_floor(index, *arguments, rounds=5):
    ours, floor = alternate(rounds, process(sys.executable, "-m", "wordindex", *arguments, "--db", index.path), FLOOR)
    return ours.seconds / floor.seconds


def wordle(index, _):
    five = [word for word in index.match("?????", min_frequency=2.5, clean=True).words if word.isascii()]
    answers = [word for word in five if any(row.spelling == word for row in wordnet.senses(word)) and word.isalpha()]
    guess_after = cache(lambda rows: fold(index.match(guess=rows).next[0].word, ENGLISH))

    def guesses(answer):
        rows, guess = (), "crane"
        while guess != answer:
            rows += (f"{guess}:{brute.wordle_colours(guess, answer)}",)
            guess = guess_after(rows)
        return len(rows) + 1

    games = list(map(guesses, random.Random(1).sample(answers, 400)))
    print(f"Wordle: {sum(each <= 6 for each in games) / len(games):.1%} won, in {statistics.mean(games):.2f} guesses")
    print(f"  {times_the_floor(index, 'match', '--guess', 'crane:.....'):.1f} times the floor after a grey row")


def bees(index, folder):
    right = likely = answers = 0
    for bee in puzzles(folder, "bees"):
        ours = set(letters(index.match(bee=bee["letters"]).bee.likely))
        right, likely, answers = (
            right + len(ours & {*bee["answers"]}),
            likely + len(ours),
            answers + len(bee["answers"]),
        )
    print(f"Bees: {right / likely:.1%} of the likely words are accepted, and are {right / answers:.1%} of the answers")


def chains(index, folder):
    boxes = [(box, list(map(letters, index.chain(box["sides"]).chains))) for box in puzzles(folder, "boxes")]
    accepted = statistics.mean(len(found[0]) <= 2 and {*found[0]} <= {*box["accepted"]} for box, found in boxes)
    published = statistics.mean(box["solution"] in found for box, found in boxes)
    print(f"Chains: the first is accepted for {accepted:.0%}, and the published one is in ten for {published:.0%}")


def covers(index, folder):
    boards = puzzles(folder, "covers")
    for is_counted in (True, False):

        def is_right(board, is_counted=is_counted):
            count = len(board["words"]) + 1 if is_counted else None
            found = index.grid(board["board"], cover=True, clue=board["clue"], word_count=count).covers
            return bool(found) and {*board["words"]} <= {*letters(each.word for each in found[0].words)}

        print(f"Covers, {'with' if is_counted else 'without'} the count: {statistics.mean(map(is_right, boards)):.0%}")
    ratios = [
        times_the_floor(index, "grid", board["board"], "--cover", "--clue", board["clue"], rounds=1)
        for board in boards[:15]
    ]
    print(f"  a median of {statistics.median(ratios):.1f} times the floor")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, WordIndex.open(WordIndex.build(db=Path(scratch, "a.db")).db) as ours:
        for part in (wordle, bees, chains, covers):
            if part.__name__ in sys.argv[2:] or not sys.argv[2:]:
                part(ours, Path(sys.argv[1]))
