"""Fit the weights of a Jumble's evidence: `python -m tests.benchmarks.jumble_weights PUZZLES.jsonl [--caption]`.

It prints the weights fitted on all the puzzles, and the share of answers that come first when each puzzle is ranked by
weights fitted on the other four fifths. Needs NumPy.
"""

import argparse
import json
import tempfile
from itertools import islice
from pathlib import Path

import numpy as np

from tests.benchmarks.jumble_accuracy import PLACES, answer_of, clues_of, is_pun, share
from wordindex import WordIndex
from wordindex.core.clock import Clock
from wordindex.lexicon.open_index import OpenIndex
from wordindex.puzzles.jumble import solve, weighing
from wordindex.puzzles.jumble.notation import parse_answer, parse_clues
from wordindex.puzzles.jumble.readings import pooled, unscramble
from wordindex.ranking.caption import judge_for
from wordindex.ranking.costs import RUDE_COST

FOLDS = 5
RIDGE = 0.3


def shortlist(lexicon, puzzle, printed, caption):
    """Each weighed answer's evidence, and the place of the published one among them."""
    clues = parse_clues(clues_of(puzzle), [], lexicon.language)
    layout = parse_answer(answer_of(puzzle, printed), sum(len(clue.circled) for clue in clues), lexicon.language)
    pools = pooled(clues, [unscramble(clue, lexicon)[1] for clue in clues], lambda: None)
    judge = judge_for(puzzle["caption"], None, print) if caption else None
    kind = weighing.CaptionEvidence if caption else weighing.AnswerEvidence
    weighed = islice(solve.Answers(lexicon, layout, pools, Clock(1000)).weighed(judge), solve.SHORTLIST)
    kept = [each for each in weighed if isinstance(each.evidence, kind) and each.candidate.cost < RUDE_COST]
    kept = [each for each in kept if each.candidate.reading.cost < RUDE_COST]
    answers, truth = (
        [[word.letters for word in each.candidate.words] for each in kept],
        puzzle["solution"].lower().split(),
    )
    evidence = np.array([each.evidence for each in kept]).reshape(-1, len(kind._fields)) / 100
    return evidence, answers.index(truth) if truth in answers else None


def fit(shortlists):
    """Newton's method on the likelihood that each published answer is the one chosen."""
    solvable = [(evidence, truth) for evidence, truth in shortlists if truth is not None]
    weights = np.zeros(solvable[0][0].shape[1])
    for _ in range(40):
        slope, curve = RIDGE * weights, RIDGE * np.eye(len(weights))
        for evidence, truth in solvable:
            costs = evidence @ weights
            chances = np.exp(costs.min() - costs)
            chances /= chances.sum()
            apart = evidence - chances @ evidence
            slope += apart[truth]
            curve += apart.T @ (apart * chances[:, None])
        weights -= np.linalg.solve(curve, slope) / 2
    return weights


def held_out_places(shortlists, tested):
    """`tested` has the same puzzles as `shortlists`, perhaps given in another way."""
    places = []
    for fold in range(FOLDS):
        weights = fit([each for number, each in enumerate(shortlists) if number % FOLDS != fold])
        for evidence, truth in tested[fold::FOLDS]:
            costs = evidence @ weights
            places.append(None if truth is None else int((costs <= costs[truth]).sum()))
    return places


def report(name, places):
    found = sum(place is not None for place in places) / len(places)
    print(f"{name:28}{len(places):5}", *(f"{share(places, place):7.1%}" for place in PLACES), f"  weighed {found:.1%}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path)
    parser.add_argument("--caption", action="store_true")
    parser.add_argument("--db", type=Path, help="an index to use instead of the bundled list")
    options = parser.parse_args()
    puzzles = [json.loads(line) for line in options.puzzles.read_text("utf-8").splitlines()]
    plain, puns = ([puzzle for puzzle in puzzles if is_pun(puzzle) == wanted] for wanted in (False, True))
    with tempfile.TemporaryDirectory() as folder:
        db = options.db or Path(WordIndex.build(db=Path(folder, "bundled.db")).db)
        with OpenIndex(db, print).words({}) as lexicon:
            lengths = [shortlist(lexicon, puzzle, False, options.caption) for puzzle in plain + puns]
            printed = [
                lengths[number]
                if answer_of(puzzle, True) == answer_of(puzzle)
                else shortlist(lexicon, puzzle, True, options.caption)
                for number, puzzle in enumerate(plain + puns)
            ]
    # Without quotes an answer may still be a pun, so the plain weights are fitted on every puzzle.
    unquoted, quoted = printed[: len(plain)] + lengths[len(plain) :], printed[len(plain) :]
    for name, shortlists in (("plain", unquoted), ("pun", quoted)):
        print(name, tuple(round(float(weight), 2) for weight in fit(shortlists)))
    print(f"{'Cross-validated':28}{'':5}", *(f"{f'top {place}':>7}" for place in PLACES))
    report("Lengths only", held_out_places(unquoted, lengths))
    plain_places, pun_places = held_out_places(unquoted, printed[: len(plain)]), held_out_places(quoted, quoted)
    report("As printed", plain_places + pun_places)
    report("  with no pun", plain_places)
    report("  with a quoted pun", pun_places)


if __name__ == "__main__":
    main()
