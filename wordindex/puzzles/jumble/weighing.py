"""The evidence for an English answer, and what each kind of it weighs.

`python -m tests.benchmarks.jumble_weights` fits the weights, and docs/jumble.md says how.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from wordindex.letters import fold, words_of
from wordindex.lexicon.lexicon import Check, Lexicon
from wordindex.puzzles.jumble.candidates import Candidate
from wordindex.puzzles.jumble.puns import change_of_sound
from wordindex.puzzles.slots import Layout, Slot
from wordindex.ranking import phrasing
from wordindex.ranking.hearing import Hearing, Written, heard_as
from wordindex.ranking.sequences import UNKNOWN_TOKEN, Token, english, letters_of_token
from wordindex.ranking.soundalikes import saving_as_pun
from wordindex.search.budget import Clock

Judge = Callable[[Sequence[str], Check], list[float]]  # The cost of each phrase as the end of the caption.
_NOT_HEARD = 400  # Stands in for the change of sound, if a quoted answer sounds like nothing else.
_YES = 100
_TRIED_AS_PUNS = 40  # Of the leading answers with no quotes.


class Evidence(NamedTuple):
    """Each is a cost. For a pun, the first three are of the phrase that it sounds like."""

    flow: float
    closing: float
    known_phrase: float
    words: float  # The rarity of each alone.
    clues: float
    names: float
    written_flow: float = 0
    sound_change: float = 0
    made_up: float = 0
    unquoted_pun: float = 0  # A saving, so never above zero.


class CaptionEvidence(NamedTuple):
    so_far: float
    written: float
    heard: float


# Two are kept above the fit: `words`, so that a list's own scores still count, and `names`, so that pairs leads Paris.
PLAIN = Evidence(flow=1.6, closing=1.8, known_phrase=-0.5, words=0.1, clues=1.9, names=1.6, unquoted_pun=1.0)
PUN = Evidence(
    flow=1.1,
    closing=1.4,
    known_phrase=-2.6,
    words=0.6,
    clues=1.4,
    names=1.3,
    written_flow=0.4,
    sound_change=1.1,
    made_up=3.0,
)
PLAIN_CAPTION = CaptionEvidence(so_far=0.55, written=0.81, heard=0.0)
PUN_CAPTION = CaptionEvidence(so_far=0.78, written=0.48, heard=0.3)


class Weighed(NamedTuple):
    cost: float
    candidate: Candidate
    evidence: Evidence | CaptionEvidence | None
    written: tuple[Token, ...]  # With the printed words.
    sounds_like: str | None = None


def total(evidence: Sequence[float], weights: Sequence[float]) -> float:
    return sum([value * weight for value, weight in zip(evidence, weights, strict=True)])


def weigh(candidates: list[Candidate], layout: Layout, lexicon: Lexicon, clock: Clock) -> list[Weighed]:
    """The likeliest first. If time runs out, puns that have not been heard are taken as written."""
    printed = {place: fold(part, lexicon.language) for place, part in enumerate(layout) if isinstance(part, str)}
    quoted = [isinstance(part, Slot) and part.pun > 0 for part in layout]
    phrases = [_with_printed([word.letters for word in candidate.words], printed) for candidate in candidates]
    flows = [phrasing.flow(words) for words in phrases]
    slot_places = [place for place in range(len(layout)) if place not in printed]
    if not any(quoted):
        known = _known_phrases(phrases, lexicon)
        weighed = []
        for candidate, words, flow in zip(candidates, phrases, flows, strict=True):
            evidence = Evidence(
                *flow[:2],
                _YES if tuple(words) in known else 0,
                candidate.cost,
                candidate.reading.cost,
                _names(candidate),
            )
            weighed.append(Weighed(total(evidence, PLAIN), candidate, evidence, flow.tokens))
        weighed.sort(key=lambda each: each.cost)
        # People leave the paper's quotes out, so a leading answer may be a pun all the same.
        weighed[:_TRIED_AS_PUNS] = [_tried_as_pun(each, printed, slot_places) for each in weighed[:_TRIED_AS_PUNS]]
        return sorted(weighed, key=lambda each: each.cost)
    hearings = [
        None if clock.expired() else _hearing(candidate, words, quoted, slot_places)
        for candidate, words in zip(candidates, phrases, strict=True)
    ]
    spellings = english().spellings
    heard = [
        [spellings[token] for token in each.tokens] if each and UNKNOWN_TOKEN not in each.tokens else []
        for each in hearings
    ]
    heard_letters = [[letters_of_token(word) for word in words] for words in heard]
    known = _known_phrases(heard_letters, lexicon)
    weighed = []
    for candidate, flow, hearing, words, letters in zip(candidates, flows, hearings, heard, heard_letters, strict=True):
        evidence = Evidence(
            *(phrasing.flow_of(hearing.tokens) if hearing else flow)[:2],
            known_phrase=_YES if tuple(letters) in known else 0,
            words=candidate.cost,
            clues=candidate.reading.cost,
            names=_names(candidate),
            written_flow=flow.words,
            sound_change=hearing.change if hearing else _NOT_HEARD,
            made_up=_YES if candidate.made_up else 0,
        )
        weighed.append(Weighed(total(evidence, PUN), candidate, evidence, flow.tokens, " ".join(words) or None))
    return sorted(weighed, key=lambda each: each.cost)


def weigh_by_caption(
    leading: list[Weighed], phrases: list[str], judge: Judge, clock: Clock, is_pun: bool
) -> list[Weighed]:
    """`phrases` are the leading answers as they would be printed."""
    heard = [each.sounds_like or phrase for each, phrase in zip(leading, phrases, strict=True)]
    texts = list(dict.fromkeys([*phrases, *heard]))
    costs = dict(zip(texts, judge(texts, clock.check), strict=True))
    judged = []
    for each, phrase, sound in zip(leading, phrases, heard, strict=True):
        evidence = CaptionEvidence(each.cost, costs[phrase], costs[sound] if is_pun else 0)
        judged.append(each._replace(cost=total(evidence, PUN_CAPTION if is_pun else PLAIN_CAPTION), evidence=evidence))
    return sorted(judged, key=lambda each: each.cost)


def _tried_as_pun(plain: Weighed, printed: dict[int, str], slot_places: list[int]) -> Weighed:
    assert isinstance(plain.evidence, Evidence)
    words = _with_printed([word.letters for word in plain.candidate.words], printed)
    evidence = plain.evidence._replace(unquoted_pun=-saving_as_pun(words, plain.written, slot_places))
    return plain._replace(cost=total(evidence, PLAIN), evidence=evidence)


def _names(candidate: Candidate) -> int:
    """The table ignores case, so it takes the name Will for the verb."""
    return _YES * sum(word.spelling[0].isupper() and word.spelling.partition("'")[0] != "I" for word in candidate.words)


def _with_printed(words: list[str], printed: dict[int, str]) -> list[str]:
    for place, word in printed.items():
        words.insert(place, word)
    return words


def _hearing(candidate: Candidate, words: list[str], quoted: list[bool], slot_places: list[int]) -> Hearing | None:
    if not candidate.made_up:
        return heard_as([Written(*pair) for pair in zip(words, quoted, strict=True)])
    first, last = slot_places[candidate.made_up_slots[0]], slot_places[candidate.made_up_slots[-1]]
    meant = [*words[:first], candidate.made_up.bent, *words[last + 1 :]]
    return Hearing(change_of_sound(candidate.made_up), phrasing.flow(meant).tokens)


def _known_phrases(phrases: list[list[str]], lexicon: Lexicon) -> set[tuple[str, ...]]:
    """Those that the index has as one entry, with or without the spaces."""
    by_letters = {"".join(words): tuple(words) for words in phrases if len(words) > 1}
    entries = lexicon.choice._replace(phrases=True).among(lexicon.stored(by_letters))
    return {tuple(fold(word, lexicon.language) for word in words_of(entry.spelling)) for entry in entries}
