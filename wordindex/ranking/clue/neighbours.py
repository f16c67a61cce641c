"""Words that are said beside a clue's words: bullet for "Bite the ___", and spray for "Deodorant type"."""

from operator import itemgetter

import numpy as np

from wordindex.lexicon.thesaurus import NO_ROW, Array, english_thesaurus
from wordindex.ranking import sequences
from wordindex.ranking.clue.wording import BLANK, FUNCTION_WORDS

_LONGEST_FILLER = 3  # In words.
_MOST_WORDS = 4


def evidence(words: list[str], terms: Array, letters: list[str], register: int) -> dict[str, Array]:
    thesaurus = english_thesaurus()
    rows = thesaurus.rows[terms]
    tokens = np.where(rows == NO_ROW, NO_ROW, thesaurus.tokens[np.minimum(rows, len(thesaurus.tokens) - 1)])
    found = dict.fromkeys(["fills a phrase", "fits the blank", "said beside"], np.zeros(len(terms)))
    if BLANK in words:
        at, filling = (
            words.index(BLANK),
            {_letters(text): mark for text, mark in sorted(fillers(words, register).items(), key=itemgetter(1))},
        )
        found["fills a phrase"] = np.array([filling.get(each, 0) for each in letters])
        found["fits the blank"] = (_lifts(words[:at][-2:], []) + _lifts([], words[at + 1 :][:1]))[tokens]
    elif told := [word for word in words if word not in FUNCTION_WORDS][:_MOST_WORDS]:
        lifts = [np.maximum(_lifts([word], []), _lifts([], [word])) for word in told]
        found["said beside"] = np.mean(lifts, axis=0)[tokens]
    return found


def fillers(words: list[str], register: int) -> dict[str, float]:
    """The words that make a known phrase of the words round the blank. The more words agree, the higher the mark."""
    at = words.index(BLANK)
    before, after = words[:at], words[at + 1 :]
    found: dict[str, float] = {}
    for anchor in [word for word in [*before[-2:], *after[:2]] if word not in ("the", "a", "of", BLANK)]:
        for phrase in english_thesaurus().phrases_with(anchor, register):
            for start in range(len(phrase)):
                for end in range(start + 1, min(start + _LONGEST_FILLER, len(phrase)) + 1):
                    agreeing = _agreeing(phrase[:start][::-1], before[::-1]) + _agreeing(phrase[end:], after)
                    if agreeing:
                        filler = " ".join(phrase[start:end])
                        mark = agreeing**0.5 * (agreeing / (len(phrase) - end + start)) ** 2
                        found[filler] = max(found.get(filler, 0), mark)
    return found


def _letters(text: str) -> str:
    return text.replace(" ", "").replace("'", "")


def _agreeing(first: list[str], second: list[str]) -> int:
    pairs = list(zip(first, second, strict=False))
    return next((at for at, (one, other) in enumerate(pairs) if one != other), len(pairs))


def _lifts(before: list[str], after: list[str]) -> Array:
    """For each token, how many Zipf steps commoner it is beside these words than elsewhere, or 0."""
    table, lifts = sequences.english(), np.zeros(NO_ROW + 1, np.float32)
    known = [token for word in [*before, *after] for token in table.tokens(word.replace("'", ""))[:1]]
    if not known or len(known) < len(before + after):
        return lifts
    costs = np.asarray(table.word_costs).astype(np.int32)
    if after:
        starts, seconds, pair_costs = map(np.asarray, table.pairs())
        places = np.flatnonzero(seconds == known[0])
        lifts[np.searchsorted(starts, places, "right") - 1] = costs[known[0]] - pair_costs[places]
    for run in table.seen_after(known) if before else ():
        followers, own_costs = map(np.asarray, run)
        lifts[followers] = costs[followers] - own_costs
    scaled: Array = np.maximum(lifts, 0) * sequences.STEP / 100
    return scaled
