"""From a spelling to its letters, and from letters to keys.

Puzzles are played on letters: `Café` is `cafe`, `ice-cream` is `icecream`, and in Spanish `año` stays `año`.
The keys of `fool` are the sorted key `floo` and the masks `_ool`, `f_ol`, `fo_l` and `foo_`.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache

from wordindex.core import limits
from wordindex.core.errors import InputError
from wordindex.core.languages import Language
from wordindex.core.messages import quoted

MASK = "_"
SIGNATURE_BITS = 31

# Punctuation that may stand in an entry without being one of its letters.
_SEPARATORS = frozenset(" \u00a0\u00ad-‐‑–—'’‘ʼ.,!·׳״\u200c\u200d")
DASHES = "-‐‑–—"
_AS_SPACES = str.maketrans(DASHES, " " * len(DASHES))
# Letters that Unicode does not split into a base and an accent.
_LIGATURES = dict(zip("ßæœøłđðþıς", "ss ae oe o l d d th i σ".split(), strict=True))


def lower(text: str, language: Language) -> str:
    if language.dotless_i:
        text = text.replace("I", "ı")
    return text.replace("İ", "i").lower()


def upper(text: str, language: Language) -> str:
    """ß stays, since a child who is learning Straße should not be shown STRASSE."""
    return "ß".join(map(str.upper, (text.replace("i", "İ") if language.dotless_i else text).split("ß")))


def in_case(text: str, language: Language, is_lower_case: bool) -> str:
    """Among small letters, a name keeps its capital."""
    if not is_lower_case:
        return upper(text, language)
    return lower(text, language) if text.isupper() else text


def with_article(word: str, article: str | None) -> str:
    """The article stays in small letters beside a word in capitals, which shows that it is not played."""
    return f"{article} {word}".replace("' ", "'", 1) if article else word


def is_letters(text: str) -> bool:
    """An accent or a vowel sign counts as a letter."""
    return text.isalpha() or (bool(text) and all(unicodedata.category(char)[0] in "LM" for char in text))


class _Folding(dict[int, str]):
    """A table for `str.translate` that works each character out when it first meets it."""

    def __init__(self, language: Language) -> None:
        self.language = language

    def __missing__(self, code: int) -> str:
        char = lower(chr(code), self.language)
        char = next((forms[1] for forms in self.language.final_forms if forms[0] == char), char)
        if char in _SEPARATORS or (unicodedata.combining(char) and self.language.is_known):
            folded = ""
        elif char in self.language.alphabet or not char.isalpha() or not self.language.is_known:
            folded = char
        else:
            parts = unicodedata.normalize("NFKD", char).lower()
            folded = "".join(_LIGATURES.get(part, part) for part in parts if part.isalpha())
        self[code] = folded
        return folded


_folding = cache(_Folding)


def fold(text: str, language: Language) -> str:
    """The letters of `text`. Digits and symbols are left in, for the caller to refuse."""
    return unicodedata.normalize("NFC", text).translate(_folding(language))


def letters_of(word: str, language: Language, field: str | None = None) -> str:
    """The letters of a word that the user typed, or an error that says what is wrong with it."""
    letters = fold(word, language)
    if not is_letters(letters):
        stray = next((char for char in letters if not is_letters(char)), None)
        fault = "has {stray:quoted}, which is not a letter" if stray else "has no letters"
        raise InputError.of(
            "bad_word", "{word:quoted} " + fault + "; type letters only.", field, word=word, stray=stray
        )
    if len(letters) > limits.WORD_LETTERS:
        limits.check(len(letters), limits.WORD_LETTERS, quoted(word), "letters", field)
    return letters


def words_of(spelling: str) -> list[str]:
    """The words of a phrase, which spaces or hyphens part."""
    return spelling.translate(_AS_SPACES).split() or [spelling]


def parts_of(text: str, language: Language) -> list[str]:
    """The letters of each word of a phrase."""
    return list(filter(None, (fold(part, language) for part in words_of(text))))


def without_article(text: str, language: Language) -> str:
    """Takes any number of lines."""
    return _article(language).sub("", text) if language.articles else text


@cache
def _article(language: Language) -> re.Pattern[str]:
    """Or two, as in `el/la estudiante`."""
    one = "|".join(each + (" ?" if each.endswith("'") else " ") for each in language.articles.split())
    return re.compile(rf"(?im)^(?:(?:{'|'.join(language.articles.split())}) ?/ ?)?(?:{one})(?=\w)")


def reads_from_right(text: str, otherwise: bool = False) -> bool:
    """By its first letter."""
    directions = (each for each in map(unicodedata.bidirectional, text) if each in ("L", "R", "AL"))
    return next((direction != "L" for direction in directions), otherwise)


def alphabetical(words: Iterable[str], language: Language) -> list[str]:
    """In the order of the language's alphabet."""
    return sorted(words, key=lambda word: [(language.alphabet.find(each), each) for each in fold(word, language)])


def sorted_key(letters: str) -> str:
    return "".join(sorted(letters))


def lacking(word: str, rack: str) -> str:
    """The letters of `word` that the rack cannot supply."""
    for letter in rack:
        if letter in word:
            word = word.replace(letter, "", 1)
    return word


def masks(letters: str) -> list[str]:
    return [letters[:place] + MASK + letters[place + 1 :] for place in range(len(letters))]


class _Bits(dict[str, int]):
    def __missing__(self, letter: str) -> int:
        self[letter] = 1 << ord(letter) % SIGNATURE_BITS
        return self[letter]


_BITS = _Bits()


def signature(key: str) -> int:
    """Which letters a sorted key has (the high 31 bits) and which it repeats (the low 31).

    A word made from a rack sets no bit that the rack lacks. Letters may share a bit, so this only filters.
    """
    present = repeated = 0
    previous = ""
    for letter in key:
        if letter == previous:
            repeated |= _BITS[letter]
        else:
            present |= _BITS[letter]
            previous = letter
    return present << SIGNATURE_BITS | repeated
