"""Reading each language's `headings.txt`. A line has a kind of heading, and then the words for it.

title      stands in a list's title: vocabulario
part       stands before a number: Semana 4
day        stands before some words: Lunes: gato, perro
field      stands before something else: Fecha: 3 de mayo
word       heads the column of words
meaning    heads the column of clues
language   heads that language's column
"""

from functools import cache

from wordindex.data import FOLDER, lines_of


@cache
def headings(kind: str) -> dict[str, str]:
    """Each with its language. They all apply to any list, since its language may not be known until it is read."""
    return {word: code for code, lines in _lines().items() for word in lines.get(kind, ())}


@cache
def _lines() -> dict[str, dict[str, list[str]]]:
    rows = {path.parent.name: [line.split(": ") for line in lines_of(path)] for path in FOLDER.glob("*/headings.txt")}
    return {code: {kind: words.split(", ") for kind, words in rows[code]} for code in sorted(rows)}
