"""Where, on a typed line, the words end and their meaning starts."""

import re
from typing import NamedTuple

from wordindex.core.languages import Language
from wordindex.ingest.formats.markers import has_marker, without_marker
from wordindex.ingest.formats.runs import is_known_phrase

GAP = re.compile(r"\s*\t\s*|\s{2,}")
MARK = re.compile(
    r"""\s*(?P<colon>:)\s* | \s*(?:=>?|-+>|→|\.{3,}|…+)\s* | \s(?:\.+|means)\s
    | (?:(?<!,)\s-+|\s*[–—])(?![^(]*\))\s* | -+\s             # Not the dash of `Katze, -n` or `equip (-ped)`.
    | \s(?=[(\[]\w+\.?[)\]]\s*\w|(?:n|v|a|adj|adv)\.\s)       # cat (n.) a pet
    """,
    re.VERBOSE,
)
_BRACKETS = re.compile(r"(?P<word>[^(\[,;]*[^\s(\[,;]) [(\[](?P<inside>[^-–)][^)]*)[)\]]\.?")
_NOTE = re.compile(
    r"(?i)[^a-z]*|.*[\d+].*|\w{1,4}\.|[nvmf]|noun|verb|adj(ective)?|adv(erb)?|phr|prep|pl(ural)?|us|uk|bonus|challenge"
)

starts_as_a_meaning = re.compile(r"(?i)(?:an?|the|to) [^\s,;]+ \S").match


class Parted(NamedTuple):
    words: str
    meaning: str = ""
    at_a_colon: bool = False
    unread: str = ""  # Further columns.


def parted(text: str, language: Language) -> Parted:
    text = re.sub(", +", ", ", text)
    return (
        _at_brackets(text)
        or _at_a_mark(text)
        or _at_a_gap(text, language)
        or _at_a_comma(text, language)
        or _before_an_example(text)
        or Parted(text)
    )


def items_on(line: str) -> list[str]:
    """The line, or its columns if each has a word with its meaning."""
    cells = [cell for cell in line.strip().split("\t") if without_marker(f"{cell}\t.") != "."]
    if len(cells) > 1 and all(_at_brackets(text) or _at_a_mark(text) for text in map(without_marker, cells)):
        return cells
    if len(cells) > 3 and [cell.count(" ") > 1 for cell in cells] == [False, True] * (len(cells) // 2):
        return [f"{word}\t{meaning}" for word, meaning in zip(cells[::2], cells[1::2], strict=True)]
    return [line]


def _at_brackets(text: str) -> Parted | None:
    """`lantern (a light you carry)`, but not a note, as in `colour (color)` or `bank (n.)`."""
    if not (found := _BRACKETS.fullmatch(text)) or MARK.search(found["word"]) or GAP.search(found["word"]):
        return None
    word, inside = found["word"], found["inside"]
    is_note = _NOTE.fullmatch(inside) or (" " not in inside and inside[0].lower() == word[0].lower())
    return None if is_note else Parted(word, inside)


def _at_a_mark(text: str) -> Parted | None:
    """The mark is in the first column, or starts the second."""
    mark, gap = MARK.search(text, 1), GAP.search(text)
    if not mark or (gap and mark.start() > gap.end()):
        return None
    return Parted(text[: mark.start()], text[mark.end() :], at_a_colon=bool(mark["colon"]))


def _at_a_gap(text: str, language: Language) -> Parted | None:
    """One tab sets off a meaning. After several, or after spaces, it has to read as one."""
    first, *others = GAP.split(text)
    meaning = max(others, key=len, default="")
    is_wordy = meaning.count(" ") > 1 and not is_known_phrase(meaning, language)
    if has_marker(meaning) or not (is_wordy or meaning.startswith("to ") or (len(others) == 1 and "\t" in text)):
        return None
    unread = [cell for cell in others if cell != meaning and not _NOTE.fullmatch(cell)]
    return Parted(first, meaning, unread=", ".join(unread))


def _at_a_comma(text: str, language: Language) -> Parted | None:
    """`Oslo, capital of Norway`, but not `cat, dog and fish` or `Next, cover the word.`"""
    word, _, rest = text.partition(", ")
    is_one_phrase = rest.count(" ") > 1 and not re.search(r"[,;]| and | or ", rest)
    is_wordy = starts_as_a_meaning(rest) or is_one_phrase
    if not is_wordy or is_known_phrase(rest, language) or word.count(" ") > 1:
        return None
    return None if text.endswith(".") and not word.islower() else Parted(word, rest)


def _before_an_example(text: str) -> Parted | None:
    """`beach We went to the beach.`"""
    word, _, rest = text.partition(" ")
    return Parted(word, rest) if word.isalpha() and word.islower() and rest[:1].isupper() and rest[-1] == "." else None
