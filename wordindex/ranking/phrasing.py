"""How well a phrase reads, and the order in which some words read best."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from wordindex.ranking.sequences import END, STEP, UNKNOWN_TOKEN, Token, english

UNSEEN_WORD = 800  # The cost of a word that the table lacks: about that of the rarest it has.
_RIVAL = 130 // STEP  # A spelling this much rarer than another of the same letters is not tried.
_MOST_READINGS = 8
_ORDERS_KEPT, _ORDERS_KEPT_IF_LONG, _LONG = 6, 2, 6


class Flow(NamedTuple):
    """What a phrase costs as English."""

    words: int  # In the middle of a sentence.
    closing: int  # What it adds if it ends one.
    tokens: tuple[Token, ...]


@lru_cache(maxsize=50_000)
def tokens_for(letters: str) -> list[Token]:
    """The likely spellings of some letters, such as were and we're."""
    table = english()
    found = table.tokens(letters)
    return [token for token in found if table.word_costs[token] <= table.word_costs[found[0]] + _RIVAL] or [
        UNKNOWN_TOKEN
    ]


def step(first: Token, second: Token, word: Token) -> int:
    return UNSEEN_WORD if word == UNKNOWN_TOKEN else english().cost(first, second, word)


def flow_of(tokens: tuple[Token, ...]) -> Flow:
    total, first, second = 0, UNKNOWN_TOKEN, UNKNOWN_TOKEN
    for token in tokens:
        total += step(first, second, token)
        first, second = second, token
    return Flow(total, step(first, second, END), tokens)


def flow(words: Sequence[str]) -> Flow:
    """Of words given as letters, under their likeliest spellings."""
    readings = zip(range(_MOST_READINGS), product(*map(tokens_for, words)), strict=False)
    return min([flow_of(tokens) for _, tokens in readings])


def best_order(words: Sequence[str], slots: Sequence[Sequence[int]]) -> tuple[int, tuple[int, ...]]:
    """The cost and the places of `words` in reading order. Each slot lists the places of the words that may fill it.

    It is exact up to three words, and a beam search beyond.
    """
    tokens = [tokens_for(word)[0] for word in words]
    kept = _ORDERS_KEPT if len(words) <= _LONG else _ORDERS_KEPT_IF_LONG
    # Orders of different words are compared by how much each word gains or loses by its place.
    alone = [step(UNKNOWN_TOKEN, UNKNOWN_TOKEN, token) for token in tokens]
    orders: list[tuple[int, tuple[int, ...], Token, Token]] = [(0, (), UNKNOWN_TOKEN, UNKNOWN_TOKEN)]
    for allowed in slots:
        longer = [
            (
                loss + step(first, second, tokens[at]) - alone[at],
                (*order, at),
                second,
                tokens[at],
            )
            for loss, order, first, second in orders
            for at in allowed
            if at not in order
        ]
        orders = sorted(longer)[:kept]
    return min((sum(alone) + loss + step(first, second, END), order) for loss, order, first, second in orders)
