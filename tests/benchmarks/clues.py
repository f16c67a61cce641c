"""How often a crossword clue's answer comes first: `python -m tests.benchmarks.clues [--fit] CLUES.tsv ...`.

Each line of a file, under a header, has an answer and its clue. Each clue is put to `match` as a user would put it, and
the table gives how often the answer is first, how often it is in the top ten, and how often a rude word is in the top
20. Last come a clue's time and memory beside the start-up floor.

With `--fit`, the weights are fitted five times, each time without a fifth of the clues, and that fifth is put to
`match` under them. Then come the weights fitted on them all, for `ranking/clue/fit.py`.
"""

import csv
import random
import sys
import tempfile
from pathlib import Path
from unittest.mock import patch

import numpy as np

from tests.benchmarks.measuring import alternate, process
from wordindex import WordIndex
from wordindex.core.languages import ENGLISH
from wordindex.core.letters import fold
from wordindex.lexicon.open_index import OpenIndex
from wordindex.ranking.clue.evidence import CrosswordClue, evidence_for
from wordindex.ranking.clue.fit import WEIGHTS, likelihoods, weighed
from wordindex.ranking.clue.order import beyond_the_index, candidates
from wordindex.store.model import RUDE

FOLDS, RIVALS, NEWTON_STEPS, SHRINKING = 5, 300, 8, 0.1


def clues_in(file):
    """Each answer and its clue, with the two places whose letters are known."""
    chance = random.Random(1)
    with open(file, encoding="utf-8") as lines:
        rows = list(csv.reader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]
    return [(answer, clue, chance.sample(range(len(answer)), 2)) for answer, clue in rows]


def questions(index, clues):
    """For each clue: its evidence, the answer's place, each word's score before the clue, and which fit two letters.

    The answer's place is None if it is not on offer.
    """
    by_length = {}
    with OpenIndex(index.path, print).words(
        {"clean": True}
    ) as lexicon:  # Rude words are mostly kept last, and so are no rivals.
        for answer, clue, known in clues:
            if len(answer) not in by_length:
                found = [
                    *candidates(lexicon).matches("?" * len(answer)),
                    *beyond_the_index(lexicon, "", "?" * len(answer)),
                ]
                found.sort(key=lambda entry: likelihoods([entry]))
                entries = {entry.letters: entry for entry in found}
                words, entries = list(entries), list(entries.values())
                by_length[len(answer)] = words, entries, np.array(list(map(list, words))), likelihoods(entries)
            words, entries, letters, before = by_length[len(answer)]
            fitting = (letters[:, known] == [answer[at] for at in known]).all(axis=1)
            right = words.index(answer) if answer in words else None
            yield evidence_for(CrosswordClue(clue), entries), right, before, fitting


def shortlist(evidence, right, before, fitting):
    """A row for each reading of the answer and of its strongest rivals, its prior score, and which are right."""
    order = np.argsort(-(weighed(evidence, WEIGHTS)[0] + before))
    terms = np.array(list(dict.fromkeys([right, *order[:RIVALS], *order[fitting[order]][: RIVALS // 3]])))
    readings = evidence.readings.places(terms)
    owners = np.repeat(terms, readings.sizes)
    columns = {name: values[owners] for name, values in evidence.of_terms.items()}
    columns |= {name: values[readings.items] for name, values in evidence.of_readings.items()}
    return np.array([columns[name] for name in WEIGHTS], np.float32).T, before[owners], owners == right


def fitted(shortlists):
    """The weights under which the answers are likeliest, by Newton's method from nothing."""
    weights = np.zeros(len(WEIGHTS))
    for step in range(2 * NEWTON_STEPS):
        slope, curve = SHRINKING * weights, SHRINKING * np.eye(len(weights))
        for rows, before, is_right in shortlists:
            chances = np.exp(rows @ weights + before)
            own, chances = chances[is_right] / chances[is_right].sum(), chances / chances.sum()
            expected = chances @ rows
            slope += expected - own @ rows[is_right]
            curve += (rows.T * chances) @ rows - np.outer(expected, expected)
        weights -= np.linalg.solve(curve, slope) * min((step + 1) / NEWTON_STEPS, 1)  # Early steps overshoot.
    return dict(zip(WEIGHTS, weights, strict=True))


def accuracy(index, clues, folds):
    """`folds` are the weights to rank by, taken in turn."""
    with OpenIndex(index.path, print).words({}) as lexicon:
        rude = {entry.spelling for entry in candidates(lexicon).matches("*") if entry.rude == RUDE}
    for heading, shown in (("Two letters", 2), ("The length alone", 0)):
        outcomes = []
        for number, (answer, clue, known) in enumerate(clues):
            pattern = "".join(letter if at in known[:shown] else "?" for at, letter in enumerate(answer))
            with patch.dict(WEIGHTS, folds[number % len(folds)]):
                words = index.match(pattern, clue=clue, limit=20).words
            letters = [fold(word, ENGLISH) for word in words]
            outcomes.append([answer in letters[:1], answer in letters[:10], not rude.isdisjoint(words)])
        print(f"| {heading} |", *(f"{share:.1%} |" for share in np.mean(outcomes, axis=0)), flush=True)


def held_out_accuracy(index, clues):
    asked = enumerate(questions(index, clues))
    shortlists = {at: shortlist(*question) for at, question in asked if question[1] is not None}
    folds = [fitted([each for at, each in shortlists.items() if at % FOLDS != left]) for left in range(FOLDS)]
    accuracy(index, clues, folds)
    print({name: round(float(weight), 1) for name, weight in fitted(shortlists.values()).items()})


def speed(index):
    floor = process(sys.executable, "-c", "import typer, sqlite3")
    for pattern, clue in (("?a?e?", "thin biscuit"), ("??????", "Bite the ___"), ("????????", "units of land area")):
        ours = process(sys.executable, "-m", "wordindex", "match", pattern, "--clue", clue, "--db", index.path)
        run, least = alternate(9, ours, floor)
        print(f"| {pattern} {clue} | {run.seconds / least.seconds:.1f} x the floor | {run.megabytes:.0f} MB |")


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        WordIndex.open(WordIndex.build(db=Path(folder, "a.db")).db) as bundled,
    ):
        for file in [each for each in sys.argv[1:] if each != "--fit"]:
            print(Path(file).name)
            if "--fit" in sys.argv:
                held_out_accuracy(bundled, clues_in(file))
            else:
                accuracy(bundled, clues_in(file), [WEIGHTS])
        speed(bundled)
