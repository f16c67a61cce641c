"""What a pun sounds like: `bear minimum` is heard as bare minimum, and `seize her salad` as Caesar salad.

The quoted words are heard again one by one, run together with their neighbours, or split in two. A beam search then
picks the likeliest English among those hearings, charging for each change of sound.
"""

import heapq
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from wordindex.core.languages import ENGLISH
from wordindex.ranking.phrasing import step, tokens_for
from wordindex.ranking.sequences import END, UNKNOWN_TOKEN, Token, english, letters_of_token
from wordindex.ranking.sounds import english_sounds, run_together
from wordindex.store.marks import marks_of

_BEAM = 4
_HEARINGS = 30  # Of one word, or of several run together.
_MOST_WORDS_JOINED = 3
_FURTHEST = 330  # Past this, one thing is not heard as the other.
_SPLIT = 100
_MERE_INFLECTION = 250  # `dogs` for dog is no pun.
_ENDINGS = ("s", "es", "d", "ed", "t")


class Written(NamedTuple):
    letters: str
    quoted: bool


class Hearing(NamedTuple):
    change: int  # The cost of the sounds that differ.
    tokens: tuple[Token, ...]


class _Path(NamedTuple):
    """One way to hear the words so far."""

    cost: int
    tokens: tuple[Token, ...]
    change: int
    is_pun: bool  # It differs from what is written.


def heard_as(words: Sequence[Written], neighbours: int = 1) -> Hearing | None:
    """The likeliest other phrase that sounds like this one. So many `neighbours` may run into the quoted words."""
    beams: list[list[_Path]] = [[] for _ in range(len(words) + 1)]  # The paths to each place between words.
    beams[0].append(_Path(0, (UNKNOWN_TOKEN, UNKNOWN_TOKEN), 0, False))
    for start in range(len(words)):
        # What follows a word is the best sign of how it was meant, so none is dropped before that has been seen.
        after_quotes = start and words[start - 1].quoted and not words[start].quoted
        paths = sorted(beams[start])
        if not after_quotes:
            paths = [path for path in paths if not path.is_pun][:1] + [path for path in paths if path.is_pun][
                : _BEAM - 1
            ]
        for end, (change, tokens), new in _hearings(words, start, neighbours):
            for cost, heard, changed, is_pun in paths[:_BEAM] if new else paths:
                for token in tokens:
                    cost += step(heard[-2], heard[-1], token)
                    heard = (*heard, token)
                beams[end].append(_Path(cost + change, heard, changed + change, is_pun or new))
    puns = [path for path in beams[-1] if path.is_pun]
    if not puns:
        return None
    best = min(puns, key=lambda path: path.cost + step(path.tokens[-2], path.tokens[-1], END))
    return Hearing(best.change, best.tokens[2:])


def _hearings(words: Sequence[Written], start: int, neighbours: int) -> Iterator[tuple[int, Hearing, bool]]:
    """Where each hearing that starts here ends, and whether it differs from what is written."""
    for token in tokens_for(words[start].letters):
        yield start + 1, Hearing(0, (token,)), False
    for end in range(start + 1, min(start + _MOST_WORDS_JOINED, len(words)) + 1):
        quoted = sum(word.quoted for word in words[start:end])
        if quoted and end - start - quoted <= neighbours:
            for hearing in other_hearings(tuple(word.letters for word in words[start:end])):
                yield end, hearing, True


@lru_cache(maxsize=20_000)
def other_hearings(words: tuple[str, ...]) -> list[Hearing]:
    """The likeliest words that sound like these, said together."""
    table, sounds, rudeness = english(), english_sounds(), marks_of(ENGLISH).rudeness
    tokens = [tokens_for(word)[0] for word in words]
    if UNKNOWN_TOKEN in tokens:
        return []
    written = "".join(words)
    changes: dict[tuple[Token, ...], int] = {}
    for parts in list(product(*map(sounds.of, tokens)))[:2]:
        said = run_together("".join(parts))
        for other, change in (sounds.of_like_skeleton(said, _FURTHEST) | sounds.one_change_from(said)).items():
            for token in sounds.said_as(other) if change <= _FURTHEST else ():
                heard = letters_of_token(table.spellings[token])
                if heard not in words and not rudeness(heard):
                    cost = change + (_MERE_INFLECTION if _same_stem(heard, written) else 0)
                    changes[token,] = min(cost, changes.get((token,), cost))
        for cut in range(1, len(said)):
            for pair in product(sounds.said_as(said[:cut]), sounds.said_as(said[cut:])):
                heard_words = tuple(letters_of_token(table.spellings[token]) for token in pair)
                if heard_words != words and table.is_seen_pair(*pair) and not any(map(rudeness, heard_words)):
                    changes[pair] = _SPLIT
    # A rare word may be just what its neighbours call for, so its rarity counts by half here.
    likeliest = heapq.nsmallest(_HEARINGS, changes, key=lambda heard: 2 * changes[heard] + table.cost_of_run(heard))
    return [Hearing(changes[heard], heard) for heard in likeliest]


def _same_stem(first: str, second: str) -> bool:
    shorter, longer = sorted((first, second), key=len)
    return longer.startswith(shorter) and longer[len(shorter) :] in _ENDINGS
