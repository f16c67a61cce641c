"""Lists with an entry on each line, bare or followed by a definition or flags, and lists of words run together."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import filterfalse
from statistics import mean

from wordindex.formats import listing
from wordindex.formats.columns import WORD_HEADERS
from wordindex.formats.decoding import Text
from wordindex.formats.listing import Listing

LineCutter = Callable[[str], Sequence[str]]

SEPARATORS = re.compile(r"[,;|\t]")
# What stands between a word and its definition: `cat: a pet`, `cat - a pet`, `cat (n.) a pet`.
DEFINITION_MARK = re.compile(r"\s*[:=]\s*|\s[-–—]+\s|\s[(\[]|\s{2,}|\s(?:n|v|a|adj|adv)\.\s")
_RULE = re.compile(r"[-=_*~]{3,}")
_TITLE_WORDS = re.compile(r"(?i)\b(words?|lists?|wordlist|dictionary|lexicon|vocabulary|export|exported)\b")


def is_comment(line: str) -> bool:
    return line.lstrip().startswith(("#", "//", "% ", "; ", ";; "))


def is_title(line: str) -> bool:
    """Whether a line at the top of a file reads as a heading, which a phrase such as `New York` does not."""
    if line.endswith(":") or line.startswith("sep="):
        return True
    if " " not in line or SEPARATORS.search(line) or line[0].islower():
        return False
    return bool(_TITLE_WORDS.search(line) or re.search(r"\d{4}|©", line))


def title_length(lines: Sequence[str], spreadsheet: bool) -> int:
    """How many of a list's first lines come before its words."""
    stripped = [line.strip() for line in lines]
    places = [place for place, line in enumerate(stripped) if line and not is_comment(line)]
    if len(places) < 2:
        return 0
    first, rest = stripped[places[0]], [stripped[place] for place in places[1:]]
    # A heading or notice set off by a rule, or by a gap from a list of single words.
    for place in range(places[0] + 1, min(places[-1], 100)):
        above = [stripped[at] for at in places if at < place]
        below = [stripped[at] for at in places if at > place]
        prose = mean(" " in line for line in above) >= 0.5 and (not first.islower() or _TITLE_WORDS.search(first))
        if _RULE.fullmatch(stripped[place]) and (prose or len(above) == 1):
            return place + 1
        if stripped[place] or len(above) > 5:
            continue
        lone_heading = above == [first] and first.istitle() and all(stripped[place + 1 : places[-1]])
        if (prose or (lone_heading and mean(map(str.istitle, below)) < 0.5)) and mean(
            " " in line for line in below
        ) < 0.2:
            return place + 1 + title_length(lines[place + 1 :], spreadsheet)
    differs = not first.islower() and (
        mean(map(str.islower, rest)) > 0.5 or all(map(str.isupper, rest)) != first.isupper()
    )
    word_total = first.isdigit()
    is_header = first.lower().strip('"') in WORD_HEADERS and (spreadsheet or differs)
    if is_header or word_total:
        return places[0] + 1
    if is_title(first) and not mean(map(is_title, rest[:20])) > 0.5:
        return places[0] + 1 + title_length(lines[places[0] + 1 :], spreadsheet)
    return 0


def read_lines(text: Text, title_lines: int, split: LineCutter, into: Listing, defined: bool = False) -> None:
    for block in text.blocks():
        lines = list(map(str.strip, block))
        for line in lines[:title_lines]:
            into.skip(listing.COMMENT if is_comment(line) else listing.TITLE if line else listing.EMPTY_LINE, line)
        lines, title_lines = lines[title_lines:], max(0, title_lines - len(lines))
        into.add_plain(list(filter(str.isalpha, lines)))
        into.add(_entries(filterfalse(str.isalpha, lines), split, into, defined))


def _entries(lines: Iterator[str], split: LineCutter, into: Listing, defined: bool) -> Iterator[tuple[str, str]]:
    for line in lines:
        if is_comment(line):
            into.skip(listing.COMMENT, line)
        else:
            entries = split(line.partition(" #")[0].partition("\t#")[0].partition(" //")[0])
            if defined and entries:
                into.define(entries[0], line.removeprefix(entries[0]).lstrip(" \t:=,;-–—"))
            yield from ((entry, "") for entry in entries or [""])


def whole_line(line: str) -> Sequence[str]:
    return [line]


def at_separators(line: str) -> Sequence[str]:
    return [entry for entry in SEPARATORS.split(re.sub(r"^[-*•] ", "", line)) if entry.strip()]


def at_spaces(line: str) -> Sequence[str]:
    return SEPARATORS.sub(" ", line).split()


def before_mark(line: str) -> Sequence[str]:
    """The words before a definition's mark, or the first word if the mark comes too late to be one."""
    head = DEFINITION_MARK.split(line[:500], maxsplit=1)[0]
    return [head] if head != line[:500] and len(head.split()) <= 4 else first_word(line)


def first_word(line: str) -> Sequence[str]:
    return [word.rstrip(":,;") for word in line.split(maxsplit=1)[:1]]


def before_flags(line: str) -> Sequence[str]:
    return re.split(r"/|\t| \w\w:", line, maxsplit=1)[:1]
