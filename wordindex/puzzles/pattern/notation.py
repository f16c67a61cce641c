"""Reading a pattern such as `c?t` or `[bc]@#*`."""

import re
import unicodedata
from itertools import accumulate, pairwise
from typing import Any

from wordindex.core import limits
from wordindex.core.errors import InputError
from wordindex.core.languages import Language
from wordindex.core.letters import DASHES, fold, is_letters
from wordindex.core.messages import Message

ONE_LETTER = "?._"
_LENGTHS = rf"[0-9]{{1,3}}(?:[{DASHES}\s,.'’]+[0-9]{{1,3}})*"
_ENUMERATION = rf"\s*(?:(?P<letters>[^()\d]*?)\s*[(\[]\s*(?P<inside>{_LENGTHS})\s*[)\]]|(?P<bare>{_LENGTHS}))\s*"


def parse_pattern(pattern: str, language: Language) -> str:
    """The pattern as SQLite's GLOB writes it, but with a space for each break between words."""
    pattern = _from_enumeration(unicodedata.normalize("NFC", pattern))
    fixed = {"*": "*", "@": f"[{language.vowels}]", "#": f"[^{language.vowels}]"} | dict.fromkeys(ONE_LETTER, "?")
    parts: list[str] = []
    for token in re.finditer(r"\[[^\[\]]*\]|.", pattern, re.DOTALL):
        text, place = token[0], token.start()
        if len(text) > 1:
            parts.append(_letter_class(pattern, place, text, language))
        elif text in fixed:
            parts.append(fixed[text])
        elif text.isspace() or text in DASHES:
            parts.append(" ")
        elif text == "[":
            raise malformed(pattern, place, "this {opening} is never closed; add a {closing}", opening="[", closing="]")
        elif text == "]":
            raise malformed(pattern, place, "this {closing} has no {opening} before it", opening="[", closing="]")
        elif is_letters(letters := fold(text, language)) or not letters:
            parts += letters
        else:
            fault = "{stray:quoted} is not a letter or one of {signs}[; for a regular expression use <regex>]"
            raise malformed(pattern, place, fault, stray=text, signs="? . _ * @ # [ ]")
    if not (words := "".join(parts).split()):
        raise InputError.of("bad_pattern", "The pattern is empty; try c?t.", "pattern")
    return " ".join(words)


def _from_enumeration(pattern: str) -> str:
    """`(3,5)` is `??? ?????`, and `i?e????? (3,5)` is `i?e ?????`. Any other pattern is left as it is."""
    if not any(map(str.isdigit, pattern)) or not (found := re.fullmatch(_ENUMERATION, pattern)):
        return pattern
    words = re.split(rf"[{DASHES}\s,.]+", found["inside"] or found["bare"])
    lengths = [sum(map(int, re.findall("[0-9]+", word))) for word in words]  # An apostrophe parts no words.
    limits.check(sum(lengths), limits.WORD_LETTERS, "The pattern", "letters", "pattern")
    places = re.findall(rf"\[[^\]]*\]|[^{DASHES}\s']", found["letters"] or "?" * sum(lengths))
    if 0 in lengths or len(places) != sum(lengths) or "*" in places:
        template = "The lengths in {pattern:quoted} must each be 1 or more, and add up to any letters before them."
        raise InputError.of("bad_pattern", template, "pattern", pattern=pattern)
    return " ".join("".join(places[start:end]) for start, end in pairwise([0, *accumulate(lengths)]))


def _letter_class(pattern: str, start: int, text: str, language: Language) -> str:
    negation = "^" if text[1] in "!^" else ""
    members = ""
    for item in re.finditer(r"(.)-(.)|.", text[1 + len(negation) : -1], re.DOTALL):
        place = start + 1 + len(negation) + item.start()
        ends = [fold(char, language) for char in (item[1] or item[0], item[2] or item[0])]
        if item[0] in (" ", ","):
            continue
        if not all(is_letters(end) for end in ends):
            raise malformed(pattern, place, "{stray:quoted} is not a letter or a range of letters", stray=item[0])
        first, last = (language.alphabet.find(end[0]) for end in ends)
        in_alphabet = min(first, last) >= 0
        if first > last if in_alphabet else ends[0] > ends[1]:
            raise malformed(pattern, place, "the range {span} runs backwards", span=item[0])
        span = language.alphabet[first : last + 1] if in_alphabet else f"{ends[0][0]}-{ends[1][0]}"
        members += span if item[1] else ends[0]
    if not members:
        raise malformed(pattern, start, "these brackets hold no letters")
    return f"[{negation}{members}]"


def malformed(pattern: str, place: int, fault: str, **values: Any) -> InputError:
    marked = f"{pattern[max(place - 19, 0) : place]}→{pattern[place : place + 20]}"
    return InputError.of(
        "bad_pattern", "At position {position} of the pattern ({marked:quoted}), {fault}.", "pattern",
        position=place + 1, marked=marked, fault=Message("bad_pattern", fault, **values),
    )  # fmt: skip
