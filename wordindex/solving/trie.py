"""A trie of the index's words, fetched only where a search leads and kept for the next one."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import groupby

from wordindex.lexicon.lexicon import Lexicon

_FEW_WORDS = 24  # Below this, one fetch of them all is cheaper than a fetch for each branch.
_REMEMBERED_NODES = 400_000
ANY_LETTER = -1


def letter_bits(letters: Iterable[str]) -> int:
    """A set of letters as bits. Letters may share a bit, so a test of it can only rule out."""
    bits = 0
    for letter in letters:
        bits |= 1 << ord(letter) % 30
    return bits


class Node:
    """A prefix of some word in the index."""

    __slots__ = ("branches", "longer", "next_letters", "prefix", "word_length")

    def __init__(self, prefix: str, is_word: bool, longer: list[str] | None) -> None:
        self.prefix = prefix
        self.word_length = len(prefix) if is_word else 0
        self.longer = longer  # The words that go on from here, if they have been fetched.
        self.branches: dict[str, Node] | None = None
        self.next_letters = ANY_LETTER  # The `letter_bits` of its branches, once it is opened.


class WordsInMemory:
    """A few words, to be searched as the index's are."""

    def __init__(self, words: Iterable[str]) -> None:
        self._words = sorted(words)

    def starting(self, prefix: str, most: int) -> list[str]:
        first = bisect_right(self._words, prefix)
        return [word for word in self._words[first : first + most] if word.startswith(prefix)]

    def branches(self, prefix: str) -> list[str]:
        longer = self.starting(prefix, len(self._words))
        return [next(group) for _, group in groupby(longer, key=lambda word: word[len(prefix)])]


class Trie:
    """Holds words that are not on offer too, because the index finds prefixes quickest without a filter."""

    def __init__(self, words: Lexicon | WordsInMemory) -> None:
        self._words = words
        self._root = Node("", False, None)
        self._size = 0

    def root(self) -> Node:
        if self._size > _REMEMBERED_NODES:
            self._root, self._size = Node("", False, None), 0
        return self._root

    def open(self, node: Node) -> dict[str, Node]:
        depth, words = len(node.prefix), node.longer
        if words is None and depth > 1:
            words = self._words.starting(node.prefix, _FEW_WORDS)
            if len(words) == _FEW_WORDS:
                words = None
        branches: dict[str, Node] = {}
        if words is None:
            for first in self._words.branches(node.prefix):
                branches[first[depth]] = Node(first[: depth + 1], len(first) == depth + 1, None)
        else:
            longer: list[str] = []
            for word in words:  # In order, so a prefix that is a word comes before its longer words.
                if word[depth] not in branches:
                    longer = []
                    branches[word[depth]] = Node(word[: depth + 1], len(word) == depth + 1, longer)
                if len(word) > depth + 1:
                    longer.append(word)
        node.branches, node.longer = branches, []
        node.next_letters = letter_bits(branches)
        self._size += len(branches)
        return branches

    def follow(self, node: Node, letters: str) -> Node:
        for letter in letters:
            node = (node.branches or self.open(node)).get(letter) or Node("", False, [])
        return node
