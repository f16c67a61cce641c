"""How often the published answer comes first: `python -m tests.benchmarks.jumble_accuracy PUZZLES.jsonl`.

The solver is given the scrambles, the circles and the answer's lengths. `--printed` adds the paper's pun quotes and
pre-printed words, and `--caption` the caption. An answer counts only with every word right and in order.
"""

import argparse
import json
import re
import statistics
import tempfile
import time
from collections import Counter
from pathlib import Path

from wordindex import WordIndex
from wordindex.core.languages import LANGUAGES
from wordindex.core.letters import fold

PLACES = (1, 3, 10)


def clues_of(puzzle):
    return [f"{clue['scrambled']}:{','.join(map(str, clue['circled']))}" for clue in puzzle["clues"]]


def answer_of(puzzle, printed=False):
    lengths = [str(len(word)) for word in puzzle["solution"].split()]
    if not printed:
        return " ".join(lengths)
    text = re.sub("['’‘]", "", puzzle["printed"])
    parts = re.findall(r"\([^)]*\)|[“”\"]|[A-Z]+", text)
    return " ".join(str(len(part)) if part.isalpha() else part for part in parts)


def is_pun(puzzle):
    return bool(re.search('[“”"]', puzzle["printed"]))


def letters(words):
    return [fold(word, LANGUAGES["en"]) for word in words]


def cause_of_miss(index, puzzle, result, truth, place):
    if place:
        if sorted(letters(result.answers[0].words)) == sorted(truth):
            return "right words, wrong order"
        return "in the top ten" if place <= 10 else "ranked below ten"
    if any(not index.lookup(word, names=True).spellings for word in truth):
        return "a word of the answer is not in the list"
    if any(index.lookup(word, names=True).hidden for word in truth):
        return "a word of the answer is a stopword"
    for clue, solved in zip(puzzle["clues"], result.clues, strict=True):
        if clue["answer"].lower() not in letters(solved.words):
            return "a clue's word is not in the list"
    return "ranked below ten"


def evaluate(index, puzzles, printed=False, caption=False, model=None, alphabetical=True):
    """The place of each published answer (None if absent), ours and alphabetically, and the misses by cause."""
    places, by_alphabet, misses, seconds = [], [], Counter(), []
    for puzzle in puzzles:
        truth = puzzle["solution"].lower().split()
        question = clues_of(puzzle), answer_of(puzzle, printed)
        started = time.perf_counter()
        result = index.jumble(*question, caption=puzzle["caption"] if caption else None, model=model, limit=10)
        seconds.append(time.perf_counter() - started)
        found = [letters(answer.words) for answer in result.answers]
        places.append(found.index(truth) + 1 if truth in found else None)
        if places[-1] != 1:
            misses[cause_of_miss(index, puzzle, result, truth, places[-1])] += 1
        if alphabetical:
            # Past this many answers, the published one has no real chance of an early place.
            every = index.jumble(*question, limit=20_000).answers
            ordered = sorted(letters(answer.words) for answer in every)
            by_alphabet.append(ordered.index(truth) + 1 if truth in ordered else None)
    return places, by_alphabet, misses, seconds


def share(places, within):
    return sum(place is not None and place <= within for place in places) / len(places)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path)
    parser.add_argument("--db", help="an index to use instead of the bundled list")
    parser.add_argument("--printed", action="store_true")
    parser.add_argument("--caption", action="store_true")
    parser.add_argument("--model")
    parser.add_argument("--alphabetical", action="store_true", help="also rank the answers from A to Z")
    options = parser.parse_args()
    puzzles = [json.loads(line) for line in options.puzzles.read_text("utf-8").splitlines() if line.strip()]
    with tempfile.TemporaryDirectory() as folder:
        db = options.db or WordIndex.build(db=Path(folder, "bundled.db")).db
        with WordIndex.open(db) as index:
            places, by_alphabet, misses, seconds = evaluate(
                index, puzzles, options.printed, options.caption, options.model, options.alphabetical
            )
    print(f"{'':24}{'puzzles':>8}" + "".join(f"{f'top {place}':>8}" for place in PLACES))
    puns = [number for number, puzzle in enumerate(puzzles) if is_pun(puzzle)]
    rows = {
        "all": places,
        "with no pun": [place for number, place in enumerate(places) if number not in puns],
        "with a quoted pun": [places[number] for number in puns],
        "all, alphabetically": by_alphabet,
    }
    for name, row in rows.items():
        if row:
            print(f"{name:24}{len(row):8}" + "".join(f"{share(row, place):8.1%}" for place in PLACES))
    for name, times in (("puzzle", seconds), ("pun", [seconds[number] for number in puns] or [0])):
        print(f"Median {statistics.median(times):.2f} s a {name}, slowest {max(times):.2f} s.")
    print("Not first:")
    for cause, count in misses.most_common():
        print(f"{count:5}  {cause}")


if __name__ == "__main__":
    main()
