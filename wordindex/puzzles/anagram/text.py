"""Anagrams at a terminal."""

from collections.abc import Iterator
from itertools import groupby

from wordindex.core.messages import counted
from wordindex.puzzles.anagram.solve import AnagramResult
from wordindex.terminal.screen import columns, faint, marked, strong


def anagrams(result: AnagramResult) -> Iterator[str]:
    phrases = [" ".join(words) for words in result.anagrams]
    if not result.blanks:
        yield from columns(phrases) if all(len(words) == 1 for words in result.anagrams) else phrases
        return
    width = max(map(len, phrases))
    for phrase, blanks in zip(phrases, result.blanks, strict=True):
        yield f"{phrase:{width}}  {faint('? =')} {marked(' '.join(blanks))}" if blanks else phrase


def rack(result: AnagramResult) -> Iterator[str]:
    """Single words, by their length, each with what its blanks became."""
    found = [(word, result.blanks[at] if result.blanks else "") for at, [word] in enumerate(result.anagrams)]
    for length, group in groupby(found, key=lambda pair: sum(map(str.isalpha, pair[0]))):
        yield strong(counted(length, "letter"))
        yield from columns([f"{word} ({blanks.upper()})" if blanks else word for word, blanks in group])
