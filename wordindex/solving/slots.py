"""The boxes of an answer, as a Jumble or a crossword gives them: `3 2 (and) "3" d??`."""

import re
import unicodedata
from typing import NamedTuple

from wordindex.core import limits
from wordindex.core.errors import InputError
from wordindex.core.languages import Language
from wordindex.core.letters import fold, is_letters

OPEN_BOX = "?"
_TOKENS = re.compile(
    r"""(?P<printed>\([^()]*\)|\[[^\[\]]*\])|(?P<quote>["“”])|(?P<dash>[-–—])|(?P<slot>[^\s,\-–—"“”]+)"""
)


class Slot(NamedTuple):
    pattern: str  # Known letters, and ? for the others.
    pun: int = 0  # Which pair of quotes it stands in, from 1; 0 if none.

    def fits(self, letters: str) -> bool:
        return len(letters) == len(self.pattern) and all(
            known in (OPEN_BOX, letter) for known, letter in zip(self.pattern, letters, strict=True)
        )


Layout = list[Slot | str]  # A string is printed in the paper.


class MarkedPart(NamedTuple):
    """A part of a layout, with the quotes and the hyphen that are shown beside it."""

    part: Slot | str
    before: str = ""
    after: str = ""


def parse_layout(text: str, language: Language, code: str, field: str) -> Layout:
    """`code` and `field` are for the error, if there is one."""
    return [each.part for each in marked_parts(text, language, code, field)]


def marked_parts(text: str, language: Language, code: str = "bad_answer", field: str = "answer") -> list[MarkedPart]:
    limits.check(len(text), limits.PATTERN_CHARACTERS, "The answer", "characters", field)
    text = unicodedata.normalize("NFC", text).strip()
    if re.fullmatch(r"\([^()]*[0-9?][^()]*\)", text):  # A crossword's (3,7).
        text = text[1:-1]
    parts: list[MarkedPart] = []
    quotes, before = 0, ""
    for token in _TOKENS.finditer(text):
        quotes += bool(token["quote"])
        if token["quote"] and quotes % 2:
            before = "“"
        elif token["quote"] or token["dash"]:
            parts[-1:] = [last._replace(after=last.after + ("”" if token["quote"] else "-")) for last in parts[-1:]]
        else:
            for part in _parts_in(token, (quotes + 1) // 2 if quotes % 2 else 0, language, code, field):
                parts.append(MarkedPart(part, before))
                before = ""
    if quotes % 2:
        raise InputError.of(code, 'A quote in the answer is never closed; mark a pun as in "4" 3 3.', field)
    return parts


def _parts_in(token: re.Match[str], pun: int, language: Language, code: str, field: str) -> Layout:
    if token["printed"]:
        return [*token["printed"][1:-1].lower().split()]
    if pattern := _pattern(token["slot"], language, field):
        return [Slot(pattern, pun)]
    template = "{slot:quoted} is not a length (4), a pattern (d???) or a word in brackets."
    raise InputError.of(code, template, field, slot=token["slot"])


def _pattern(slot: str, language: Language, field: str) -> str | None:
    """An apostrophe has no box, so `4'1` is five letters."""
    pattern = ""
    for piece in re.split("['’‘]", slot):
        if re.fullmatch("[0-9]+", piece) and int(piece):
            if int(piece) > limits.PHRASE_LETTERS and re.fullmatch("[1-9]{1,9}", piece):
                template = "No word has {size} letters; put commas between the lengths, as in {parted}."
                raise InputError.of("too_large", template, field, size=piece, parted=",".join(piece))
            limits.check(int(piece), limits.PHRASE_LETTERS, "A word of the answer", "letters", field)
            pattern += OPEN_BOX * int(piece)
        else:
            pattern += fold(re.sub("[._]", OPEN_BOX, piece), language)
    return pattern if is_letters(pattern.replace(OPEN_BOX, "a")) else None
