"""Make pairs-en.txt from Debian's `wordnet-base`: `python -m wordindex.derive.pairs`. Needs NumPy.

A pair's bonus is log10 of how much likelier the second word is after the first than anywhere, in hundredths.
Counts are discounted, and the rest is shared out by word class, so `a` still beats `it` before an unseen noun.

The file has sorted, tab-separated lines. `#7` is followed by the bonus of each class after class 7. A word is followed
by its class, its bonus for an unseen follower, and ` follower:bonus` for each seen one. `-ing` stands for every
rare word with that ending, `<` for the start of a phrase and `>` for its end.
"""

import math
import re
import shutil
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from wordindex import data

WORDNET = Path("/usr/share/wordnet")
CLASSES = 160
PASSES = 6
RARE = 4  # Words seen less often are known only by their endings.
# Examples and set phrases are closer to speech than definitions are.
WEIGHTS = {"example": 1.0, "phrase": 2.0, "inflected": 1.0, "definition": 0.4}
DISCOUNT = 0.7
PRIOR = 5.0  # Pairs' worth of trust in the classes, before any count.

Pair = tuple[str, str]
Counts = NDArray[np.float64]


def passages() -> Iterator[tuple[list[str], float]]:
    """Runs of words, as folded letters, each with its weight."""
    texts: dict[str, float] = {}
    irregular = defaultdict(list)
    for line in (WORDNET / "verb.exc").read_text(encoding="latin-1").splitlines():
        irregular[line.split()[1]].append(line.split()[0])
    for part in ("adj", "adv", "noun", "verb"):
        for line in (WORDNET / f"data.{part}").read_text(encoding="latin-1").splitlines():
            if line.startswith(" "):
                continue
            fields, _, gloss = line.partition(" | ")
            columns = fields.split()
            for lemma in columns[4 : 4 + 2 * int(columns[3], 16) : 2]:
                if re.search("[_-]", lemma):
                    phrase = re.sub(r"\(\w+\)", "", lemma).replace("_", " ")
                    texts[phrase] = WEIGHTS["phrase"]
                    for form in inflected(phrase, part, irregular):
                        texts.setdefault(form, WEIGHTS["inflected"])
            texts |= dict.fromkeys(re.findall(r'"([^"]+)"', gloss), WEIGHTS["example"])
            texts.setdefault(gloss.partition('"')[0], WEIGHTS["definition"])
    for text, weight in texts.items():
        for clause in re.split(r"[;:,.!?()]|--", text.lower()):
            if words := re.findall("[a-z]+", clause.replace("'", "")):
                yield words, weight


def inflected(phrase: str, part: str, irregular: dict[str, list[str]]) -> list[str]:
    """WordNet lists `lose heart`, but people also write `lost heart`."""
    if part == "noun":
        return [f"{phrase}s"] if phrase.islower() and not re.search("([sxy]|[cs]h)$", phrase) else []
    verb, space, rest = phrase.partition(" ")
    if part != "verb" or not space:
        return []
    stem = verb.removesuffix("e")
    forms = [f"{verb}s", f"{stem}ing", *irregular.get(verb, [f"{stem}ed"])]
    return [f"{form} {rest}" for form in forms]


def count_pairs() -> dict[Pair, float]:
    counts: dict[Pair, float] = defaultdict(float)
    for words, weight in passages():
        for pair in pairwise(["<", *words, ">"]):
            counts[pair] += weight
    return counts


def stand_ins(counts: dict[Pair, float]) -> dict[str, str]:
    """Each word itself or, if it is rare, the longest ending that many rare words share."""
    seen: dict[str, float] = defaultdict(float)
    for (first, _), count in counts.items():
        seen[first] += count
    rare = [word for word, count in seen.items() if count < RARE]
    endings = Counter(word[-size:] for word in rare for size in (1, 2, 3) if len(word) > size)
    shared = {
        word: "-" + next((word[-size:] for size in (3, 2, 1) if endings[word[-size:]] >= 60), "") for word in rare
    }
    return {word: shared.get(word, word) for word in [*seen, ">"]}


def cluster(counts: dict[Pair, float], stand_in: dict[str, str]) -> tuple[dict[str, int], Counts]:
    """Word classes by the exchange algorithm: move each word to the class that best predicts the text."""
    merged: dict[Pair, float] = defaultdict(float)
    totals: dict[str, float] = defaultdict(float)
    for (first, second), count in counts.items():
        merged[stand_in[first], stand_in[second]] += count
        totals[stand_in[second]] += count
    words = ["<", *sorted(totals, key=lambda word: (word != ">", -totals[word], word))]
    number = {word: place for place, word in enumerate(words)}
    firsts, seconds = (np.array([number[pair[side]] for pair in merged]) for side in (0, 1))
    weights = np.array(list(merged.values()))
    classes = np.minimum(np.arange(len(words)), CLASSES - 1)
    table = np.zeros((CLASSES, CLASSES))
    np.add.at(table, (classes[firsts], classes[seconds]), weights)
    as_first, as_second = (
        np.split(np.argsort(side, kind="stable"), np.cumsum(np.bincount(side, minlength=len(words)))[:-1])
        for side in (firsts, seconds)
    )

    def gain(before: Counts, added: Counts | float) -> Counts:
        before = np.maximum(before, 1e-9)
        change: Counts = (before + added) * np.log(before + added) - before * np.log(before)
        return change

    for _ in range(PASSES):
        for word in range(2, len(words)):  # The start and the end keep a class each.
            out, into = (pairs[firsts[pairs] != seconds[pairs]] for pairs in (as_first[word], as_second[word]))
            after = np.bincount(classes[seconds[out]], weights[out], CLASSES).astype(float)
            before = np.bincount(classes[firsts[into]], weights[into], CLASSES).astype(float)
            repeats, old = merged.get((words[word], words[word]), 0.0), classes[word]
            table[old] -= after
            table[:, old] -= before
            table[old, old] -= repeats
            fit = gain(table[:, after > 0], after[after > 0]).sum(1) + gain(
                table[before > 0].T, before[before > 0]
            ).sum(1)
            fit -= gain(table.sum(1) + before, after.sum()) + gain(table.sum(0) + after, before.sum())
            new = classes[word] = 2 + fit[2:].argmax()
            table[new] += after
            table[:, new] += before
            table[new, new] += repeats
    return dict(zip(words, map(int, classes), strict=True)), np.maximum(table, 0)


def lines(counts: dict[Pair, float], stand_in: dict[str, str], classes: dict[str, int], table: Counts) -> Iterator[str]:
    def bonus(ratio: float) -> int:
        return round(100 * math.log10(ratio))

    total = table.sum()
    expected = np.outer(table.sum(1), table.sum(0)) / total
    ratios = 0.95 * (table + 1) / (expected + 1) + 0.05
    for number, row in enumerate(ratios):
        yield f"#{number}\t{' '.join(str(bonus(ratio)) for ratio in row)}"
    followers: dict[str, dict[str, float]] = defaultdict(dict)
    share: dict[str, float] = defaultdict(float)
    for (first, second), count in counts.items():
        followers[first][second] = count
        share[second] += count / total
    for word in sorted({*stand_in, *classes, "-"}):
        own = classes.get(stand_in.get(word, word), CLASSES - 1)
        seen = followers[word]
        mass = sum(seen.values()) + PRIOR
        unseen = (sum(min(count, DISCOUNT) for count in seen.values()) + PRIOR) / mass
        bonuses = ""
        for second, count in sorted(seen.items()):
            by_class = unseen * ratios[own, classes[stand_in[second]]]
            # A word that WordNet hardly uses is not as rare as it looks there.
            ratio = by_class + max(count - DISCOUNT, 0) / mass / (share[second] + 1e-5)
            if ratio > 1.3 * by_class:
                bonuses += f" {second}:{bonus(ratio)}"
        if bonuses or word in classes or word == "-":
            yield f"{word}\t{own}\t{bonus(unseen)}\t{bonuses}"


if __name__ == "__main__":
    pair_counts = count_pairs()
    known_as = stand_ins(pair_counts)
    made = sorted(lines(pair_counts, known_as, *cluster(pair_counts, known_as)))
    data.WORD_PAIRS.write_bytes("".join(f"{line}\n" for line in made).encode())
    shutil.copyfile("/usr/share/doc/wordnet-base/copyright", data.FOLDER / "WordNet-copyright.txt")
