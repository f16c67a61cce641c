"""What people put around an item of a list: a number or a bullet, emphasis, a picture, or a line to write on."""

import re

# Arrows, shapes and pictures. Word pastes its own bullets as private characters.
BULLET = "[•·‣⁃\u2190-\u2bff\uf000-\uf0ff\ufe0f\U0001f000-\U0001faff]"
_MARKER = re.compile(
    rf"""(?:(?:
        \(?\d{{1,3}}[.)]\)?(?!\d) | \d{{1,3}}\s*[-–:]\s | \#\d{{1,3}}\s  # 1.  (1)  1 -  #1
        | \(?(?:[a-zA-Z]|[ivx]{{2,4}})[.)]\s                             # a)  iv.
        | {BULLET} | [-–—*+]{{1,2}}\s | -(?=\w) | o\t
        | > | \[[ xX]?\]                                                 # A quoted email, and a box to tick.
    )\s*)+""",
    re.VERBOSE,
)
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,2}|__?|`)(?=[^\W_])(.{1,100}?)(?<=[^\s*_])\1(?![\w*])")
_QUOTED_CELLS = re.compile(r'"[^":,]*[:,][^"]*"(?:[,;]"[^"]*")*')
_LATER_NUMBER = re.compile(r"\s+\(?\d{1,3}(?:[.)]?\s+|[.)])(?=[^\W\d])")


def has_marker(line: str) -> bool:
    return bool(_MARKER.match(line.strip()))


def without_marker(line: str) -> str:
    """Nor odd spaces, nor the quotes that a spreadsheet puts around a cell with a comma."""
    text = re.sub(" {5,}", "    ", re.sub(r"[^\S\t]", " ", line.strip()))
    text = text.replace('"', "") if _QUOTED_CELLS.fullmatch(text) else text
    return _EMPHASIS.sub(r"\2", text[marker.end() :] if (marker := _MARKER.match(text)) else text)


def without_trimmings(text: str) -> str:
    """Without a comment, a line to write on or a picture at its end."""
    return re.sub(rf"(?:[ \t]#\D| //).*|_{{2,}}|(?:\. ?){{5,}}$|{BULLET}+$", " ", text).strip()


def with_commas_for_numbers(text: str) -> str:
    """For what follows the first number of `1. cat  2. dog`."""
    return _LATER_NUMBER.sub(", ", text)
