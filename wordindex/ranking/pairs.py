"""How well English words follow each other: `to it` beats `it to`. The figures come from WordNet's text."""

import mmap
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise

from wordindex import data
from wordindex.languages import Language
from wordindex.search.phrases import Word

START, END = "<", ">"
_ORDERS_KEPT = 6
_WORST = -60  # Puns and sayings break the rules more often than a dictionary does.


class Pairs:
    """Bonuses, in the unit of word costs. The file is searched where it lies, since loading it would be slow."""

    def __init__(self) -> None:
        with data.WORD_PAIRS.open("rb") as file:
            self._text = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        self._word = lru_cache(maxsize=20_000)(self._find_word)
        self._class_row = cache(self._find_class_row)
        self.bonus = lru_cache(maxsize=50_000)(self._find_bonus)

    def _line(self, head: str) -> list[bytes]:
        text, wanted = self._text, head.encode() + b"\t"
        low, high = 0, len(text)
        while low < high:
            start = text.rfind(b"\n", 0, (low + high) // 2) + 1
            found = text[start : start + len(wanted)]
            end = text.find(b"\n", start)
            if found == wanted:
                return text[start + len(wanted) : end].split(b"\t")
            low, high = (end + 1, high) if found < wanted else (low, start)
        return []

    def _find_word(self, word: str) -> tuple[int, int, bytes]:
        """Its class, the bonus for a word never seen after it, and the words seen."""
        # A word that WordNet lacks takes the class of the rare words that end like it.
        heads = (word, f"-{word[-3:]}", f"-{word[-2:]}", f"-{word[-1:]}", "-")
        word_class, unseen, followers = next(filter(None, map(self._line, heads)))
        return int(word_class), int(unseen), followers

    def _find_class_row(self, word_class: int) -> list[int]:
        return list(map(int, self._line(f"#{word_class}")[0].split()))

    def _find_bonus(self, first: str, second: str) -> int:
        # An answer often goes on from its caption, so how it starts says less.
        return max(self._stored_bonus(first, second) // (2 if first == START else 1), _WORST)

    def _stored_bonus(self, first: str, second: str) -> int:
        word_class, unseen, followers = self._word(first)
        label = b" %s:" % second.encode()
        if (at := followers.find(label)) >= 0:
            return int(followers[at + len(label) : at + len(label) + 6].split()[0])
        return unseen + self._class_row(word_class)[self._word(second)[0]]

    def of_phrase(self, words: Sequence[str]) -> int:
        return sum(self.bonus(*pair) for pair in pairwise([START, *words, END]))

    def best_order(self, words: Sequence[Word], slots: Sequence[str]) -> tuple[int, tuple[Word, ...]]:
        """The words in the order that reads best, with its bonus. Exact up to three words; a beam search beyond."""
        orders: list[tuple[int, tuple[Word, ...], tuple[Word, ...]]] = [(0, (), tuple(words))]
        for slot in slots:
            longer = {
                (
                    loss - self.bonus(placed[-1].letters if placed else START, word.letters),
                    (*placed, word),
                    left[:at] + left[at + 1 :],
                )
                for loss, placed, left in orders
                for at, word in enumerate(left)
                if word.slot == slot
            }
            orders = sorted(longer)[:_ORDERS_KEPT]
        loss, order = min((loss - self.bonus(placed[-1].letters, END), placed) for loss, placed, _ in orders)
        return -loss, order


class NoPairs(Pairs):
    """For languages without figures: every order reads as well as any other."""

    def __init__(self) -> None:
        self.bonus = cache(lambda first, second: 0)


@cache
def pairs_for(language: Language) -> Pairs:
    return Pairs() if language.code == "en" else NoPairs()
