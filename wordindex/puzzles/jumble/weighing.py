"""The evidence for an English answer, and what each kind of it weighs.

`python -m tests.benchmarks.jumble_weights` fits the weights, and docs/jumble.md says how.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from wordindex.core.clock import Check, Clock
from wordindex.core.letters import fold, words_of
from wordindex.lexicon.lexicon import Lexicon
from wordindex.puzzles.jumble.candidates import Candidate
from wordindex.puzzles.jumble.puns import change_of_sound
from wordindex.ranking import phrasing
from wordindex.ranking.hearing import Hearing, Written, heard_as
from wordindex.ranking.sequences import UNKNOWN_TOKEN, Token, english, letters_of_token
from wordindex.ranking.soundalikes import saving_as_pun
from wordindex.solving.slots import Layout, Slot

Judge = Callable[[Sequence[str], Check], list[float]]  # The cost of each phrase as the end of the caption.
_NOT_HEARD = 400  # Stands in for the change of sound, if a quoted answer sounds like nothing else.
_YES = 100
# Of the answers that have listed words in their quotes. In full, those may run into the words beside them.
_HEARD, _HEARD_IN_FULL = 80, 30
_TRIED_AS_PUNS = 40  # Of the leading answers with no quotes.


class AnswerEvidence(NamedTuple):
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
PLAIN = AnswerEvidence(flow=1.6, closing=1.8, known_phrase=-0.5, words=0.1, clues=1.9, names=1.6, unquoted_pun=1.0)
PUN = AnswerEvidence(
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
_BEFORE_HEARING = AnswerEvidence(flow=0.6, closing=0, known_phrase=0, words=1.0, clues=1.4, names=1.3)
PLAIN_CAPTION = CaptionEvidence(so_far=0.55, written=0.81, heard=0.0)
PUN_CAPTION = CaptionEvidence(so_far=0.78, written=0.48, heard=0.3)


class Weighed(NamedTuple):
    cost: float
    candidate: Candidate
    evidence: AnswerEvidence | CaptionEvidence | None
    written: tuple[Token, ...]  # With the printed words.
    sounds_like: str | None = None


def total(evidence: Sequence[float], weights: Sequence[float]) -> float:
    return sum([value * weight for value, weight in zip(evidence, weights, strict=True)])


def weigh(candidates: list[Candidate], layout: Layout, lexicon: Lexicon, clock: Clock) -> list[Weighed]:
    """The likeliest first. An answer with quotes is weighed by what it sounds like, and any other as it is written."""
    printed = {place: fold(part, lexicon.language) for place, part in enumerate(layout) if isinstance(part, str)}
    slot_places = [place for place in range(len(layout)) if place not in printed]
    phrases = [_Phrase.of(candidate, printed) for candidate in candidates]
    quoted = [isinstance(part, Slot) and part.pun > 0 for part in layout]
    if any(quoted):
        return _weigh_as_heard(phrases, quoted, slot_places, lexicon, clock)
    return _weigh_as_written(phrases, slot_places, lexicon)


class _Phrase(NamedTuple):
    """A candidate with the printed words in place."""

    candidate: Candidate
    words: list[str]
    flow: phrasing.Flow

    @classmethod
    def of(cls, candidate: Candidate, printed: dict[int, str]) -> "_Phrase":
        words = [word.letters for word in candidate.words]
        for place, word in printed.items():
            words.insert(place, word)
        return cls(candidate, words, phrasing.flow(words))

    def evidence(self, flow: phrasing.Flow, is_known: bool) -> AnswerEvidence:
        """What counts for every answer, pun or not."""
        candidate = self.candidate
        known = _YES if is_known else 0
        return AnswerEvidence(
            flow.words, flow.closing, known, candidate.cost, candidate.reading.cost, _names(candidate)
        )


def _weigh_as_written(phrases: list[_Phrase], slot_places: list[int], lexicon: Lexicon) -> list[Weighed]:
    known = _known_phrases([phrase.words for phrase in phrases], lexicon)
    evidenced = [(phrase, phrase.evidence(phrase.flow, tuple(phrase.words) in known)) for phrase in phrases]
    evidenced.sort(key=lambda pair: total(pair[1], PLAIN))
    weighed = []
    for rank, (phrase, evidence) in enumerate(evidenced):
        if rank < _TRIED_AS_PUNS:  # People leave the paper's quotes out, so a leading answer may be a pun.
            evidence = evidence._replace(unquoted_pun=-saving_as_pun(phrase.words, phrase.flow.tokens, slot_places))
        weighed.append(Weighed(total(evidence, PLAIN), phrase.candidate, evidence, phrase.flow.tokens))
    return sorted(weighed, key=lambda each: each.cost)


def _weigh_as_heard(
    phrases: list[_Phrase], quoted: list[bool], slot_places: list[int], lexicon: Lexicon, clock: Clock
) -> list[Weighed]:
    """Hearing listed words is slow, so it is for those that read best. The others are taken as written."""

    def as_it_reads(phrase: _Phrase) -> float:
        return total(phrase.evidence(phrase.flow, is_known=False), _BEFORE_HEARING)

    listed = sorted((phrase for phrase in phrases if not phrase.candidate.made_up), key=as_it_reads)
    made_up = [phrase for phrase in phrases if phrase.candidate.made_up]
    heard = [
        (phrase, None if clock.expired() else _hearing(phrase, quoted, slot_places, int(rank < _HEARD_IN_FULL)))
        for rank, phrase in enumerate([*listed[:_HEARD], *made_up])
    ]
    heard += [(phrase, None) for phrase in listed[_HEARD:]]
    known = _known_phrases([_letters_heard(hearing) for _, hearing in heard], lexicon)
    weighed = []
    for phrase, hearing in heard:
        flow = phrasing.flow_of(hearing.tokens) if hearing else phrase.flow
        evidence = phrase.evidence(flow, tuple(_letters_heard(hearing)) in known)._replace(
            written_flow=phrase.flow.words,
            sound_change=hearing.change if hearing else _NOT_HEARD,
            made_up=_YES if phrase.candidate.made_up else 0,
        )
        sounds_like = " ".join(_words_heard(hearing)) or None
        weighed.append(Weighed(total(evidence, PUN), phrase.candidate, evidence, phrase.flow.tokens, sounds_like))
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


def _names(candidate: Candidate) -> int:
    """The table ignores case, so it takes the name Will for the verb."""
    return _YES * sum(word.spelling[0].isupper() and word.spelling.partition("'")[0] != "I" for word in candidate.words)


def _words_heard(hearing: Hearing | None) -> list[str]:
    if hearing is None or UNKNOWN_TOKEN in hearing.tokens:
        return []
    return [english().spellings[token] for token in hearing.tokens]


def _letters_heard(hearing: Hearing | None) -> list[str]:
    return [letters_of_token(word) for word in _words_heard(hearing)]


def _hearing(phrase: _Phrase, quoted: list[bool], slot_places: list[int], neighbours: int) -> Hearing | None:
    candidate, words = phrase.candidate, phrase.words
    if not candidate.made_up:
        return heard_as([Written(*pair) for pair in zip(words, quoted, strict=True)], neighbours)
    first, last = slot_places[candidate.made_up_slots[0]], slot_places[candidate.made_up_slots[-1]]
    meant = [*words[:first], candidate.made_up.bent, *words[last + 1 :]]
    return Hearing(change_of_sound(candidate.made_up), phrasing.flow(meant).tokens)


def _known_phrases(phrases: list[list[str]], lexicon: Lexicon) -> set[tuple[str, ...]]:
    """Those that the index has as one entry, with or without the spaces."""
    by_letters = {"".join(words): tuple(words) for words in phrases if len(words) > 1}
    entries = lexicon.but(phrases=True).entries(by_letters)
    return {tuple(fold(word, lexicon.language) for word in words_of(entry.spelling)) for entry in entries}
