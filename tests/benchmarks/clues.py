"""How often a crossword clue's answer comes first: `python -m tests.benchmarks.clues CLUES.tsv`.

Each line of the file, under a header, has an answer and its clue. The weights are fitted five times, each time without
a fifth of the clues, and that fifth is then ranked among every bundled word that fits. Last come the weights fitted on
them all, for `ranking/clue/fit.py`, and a clue's time and memory beside the start-up floor.
"""

import csv
import random
import sys
import tempfile
from pathlib import Path

import numpy as np

from tests.benchmarks.measuring import alternate, process
from wordindex import WordIndex
from wordindex.ranking.clue.evidence import Clue, evidence_for
from wordindex.ranking.clue.fit import WEIGHTS, likelihoods, weighed
from wordindex.ranking.clue.wording import words_in

FOLDS, RIVALS, NEWTON_STEPS, SHRINKING = 5, 300, 8, 0.1


def questions(index, file):
    """For each clue: its evidence, the answer's place, each word's score before the clue, and which fit two letters."""
    chance, by_length = random.Random(1), {}
    with open(file, encoding="utf-8") as lines, index._words({}) as lexicon:
        for answer, clue in list(csv.reader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]:
            if len(answer) not in by_length:
                found = sorted(lexicon.matches("?" * len(answer)), key=lambda entry: entry.frequency)
                entries = list({entry.letters: entry for entry in found}.values())
                words = [entry.letters for entry in entries]
                by_length[len(answer)] = words, np.array(list(map(list, words))), likelihoods(entries)
            words, letters, before = by_length[len(answer)]
            right, known = words.index(answer), chance.sample(range(len(answer)), 2)
            fitting = (letters[:, known] == letters[right, known]).all(axis=1)
            yield evidence_for(Clue(words_in(clue)), words), right, before, fitting


def shortlist(evidence, right, before, fitting):
    """A row for each reading of the answer and of its strongest rivals, its prior score, and which are right."""
    order = np.argsort(-(weighed(evidence, WEIGHTS).scores + before))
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


def accuracy(index, file):
    shortlists = [shortlist(*question) for question in questions(index, file)]
    folds = [fitted([each for at, each in enumerate(shortlists) if at % FOLDS != fold]) for fold in range(FOLDS)]
    ahead = []
    for at, (evidence, right, before, fitting) in enumerate(questions(index, file)):
        scores = weighed(evidence, folds[at % FOLDS]).scores + before
        beaten_by = scores >= scores[right]
        ahead.append([beaten_by[fitting].sum() - 1, beaten_by.sum() - 1])
    for known, counts in zip(("Two letters", "The length alone"), np.array(ahead).T, strict=True):
        print(f"| {known} | {(counts == 0).mean():.1%} | {(counts < 10).mean():.1%} |")
    print({name: round(float(weight), 1) for name, weight in fitted(shortlists).items()})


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
        if sys.argv[1:]:
            accuracy(bundled, sys.argv[1])
        speed(bundled)
