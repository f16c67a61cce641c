"""Whether a phrase with no quotes may still be a pun: `pier pressure` reads far better with peer for pier.

Working out what words sound like takes longer than a plain query, so each word's soundalikes are in a sorted table.
"""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import cache

from wordindex import data
from wordindex.ranking.phrasing import flow_of, tokens_for
from wordindex.ranking.sequences import Token


def saving_as_pun(words: Sequence[str], tokens: tuple[Token, ...], places: Iterable[int]) -> int:
    """How much less the phrase costs if the word at one of `places` is heard as another, after the change of sound."""
    if len(words) == 1:
        return 0  # Alone, a word would gain just by sounding like a commoner one.
    written = _cost(tokens)
    heard = [
        _cost((*tokens[:place], other, *tokens[place + 1 :])) + change
        for place in places
        for other, change in soundalikes(words[place])
    ]
    return written - min([written, *heard])


def soundalikes(word: str) -> list[tuple[Token, int]]:
    """Each with the cost of the change of sound."""
    lines, start = _lines(), f"{word} "
    place = bisect_left(lines, start)
    if place == len(lines) or not lines[place].startswith(start):
        return []
    others = (other.split(":") for other in lines[place].split()[1:])
    return [(tokens_for(letters)[0], int(change)) for letters, change in others]


def _cost(tokens: tuple[Token, ...]) -> int:
    flow = flow_of(tokens)
    return flow.words + flow.closing


@cache
def _lines() -> list[str]:
    return data.SOUNDALIKES.read_text(encoding="ascii").splitlines()
