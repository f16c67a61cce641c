"""Lists with an entry on each line, bare or followed by a definition, and lists of words run together."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from statistics import mean

from wordindex.core.skipped_lines import COMMENT, EMPTY_LINE, TITLE
from wordindex.data.headings import headings
from wordindex.ingest.formats.entries import ENDING
from wordindex.ingest.formats.listing import Listing

LineCutter = Callable[[str], Sequence[str]]

WORD_HEADERS = [*"word words entry entries answer headword spelling term token lemma text".split(), *headings("word")]
SEPARATORS = re.compile(r"[,;|\t]")
# What stands between a word and its definition: `cat: a pet`, `cat - a pet`, `cat (n.) a pet`.
_MARK = re.compile(r"\s*[:=]\s*|\s[-–—]+\s|\s[(\[]|\s{2,}|\s(?:n|v|a|adj|adv)\.\s")
_RULE = re.compile(r"[-=_*~]{3,}")
_TITLE_WORDS = re.compile(r"(?i)\b(words?|lists?|wordlist|dictionary|lexicon|vocabulary|export|exported)\b|\d{4}|©")
_LONGEST_NOTICE, _LONGEST_HEADING = 100, 5  # Lines above a rule, and above a blank line.
_LINES_COMPARED = 20  # A first line is no title if these next ones look like titles too.
_FEW_PHRASES = 0.2  # Below this share of lines with spaces, a list is one of single words.


def is_comment(line: str) -> bool:
    return line.lstrip().startswith(("#", "//", "% ", "; ", ";; "))


def is_title(line: str) -> bool:
    """Whether a line at the top of a file reads as a heading, which a phrase such as `New York` does not."""
    heading = " " in line and not SEPARATORS.search(line) and not line[0].islower() and _TITLE_WORDS.search(line)
    return line.endswith(":") or line.startswith("sep=") or bool(heading)


def alphabetical(words: Sequence[str]) -> bool:
    """Nearly so, since every program sorts accents and capitals its own way."""
    return len(words) > 1 and mean(first.lower() <= second.lower() for first, second in pairwise(words)) >= 0.9


def title_length(head: Sequence[str], spreadsheet: bool) -> int:
    """How many of a list's first lines come before its words. Here it is 3:

    Spelling list, week 4       a heading, which a blank line or a rule sets off
    (blank)
    Word                        a column's header
    otter
    badger
    """
    lines = {place: line.strip() for place, line in enumerate(head) if line.strip() and not is_comment(line)}
    if len(lines) < 2:
        return 0
    start, last = min(lines), max(lines)
    for place in range(start + 1, min(last, _LONGEST_NOTICE)):
        above = [line for at, line in lines.items() if at < place]
        below = [line for at, line in lines.items() if at > place]
        if _RULE.fullmatch(lines.get(place, "")) and (len(above) == 1 or _is_prose(above)):
            return place + 1
        if not head[place].strip() and _is_heading(above, below, is_only_gap=all(head[place + 1 : last])):
            return place + 1 + title_length(head[place + 1 :], spreadsheet)
    first, *rest = lines.values()
    if is_title(first) and not mostly(is_title, rest[:_LINES_COMPARED]):
        return start + 1 + title_length(head[start + 1 :], spreadsheet)
    is_word_count = first.isdigit()
    return start + 1 if is_word_count or _is_column_header(first, rest, spreadsheet) else 0


def mostly(fits: Callable[[str], object], lines: Sequence[str]) -> bool:
    return 2 * len(list(filter(fits, lines))) > len(lines)


def _is_prose(lines: Sequence[str]) -> bool:
    """Prose has spaces, a capital and small words. Several names or phrases in a row are entries instead."""
    all_names = len(lines) > 1 and all(map(str.istitle, lines))
    is_sentence = not lines[0].islower() and not all_names
    has_spaces = not mostly(lambda line: " " not in line, lines)
    return has_spaces and (is_sentence or bool(_TITLE_WORDS.search(lines[0])))


def _is_heading(above: Sequence[str], below: Sequence[str], is_only_gap: bool) -> bool:
    """Whether the lines above a blank one head a list of single words. A list with many gaps is in groups."""
    if len(above) > _LONGEST_HEADING or mean(" " in line for line in below) >= _FEW_PHRASES:
        return False
    is_lone_capital = len(above) == 1 and above[0].istitle() and mostly(lambda line: not line.istitle(), below)
    return _is_prose(above) or (is_lone_capital and is_only_gap)


def _is_column_header(first: str, rest: Sequence[str], spreadsheet: bool) -> bool:
    """`word` is a word too, so outside a spreadsheet its capitals have to set it apart from the entries."""
    other_case = mostly(str.islower, rest) or all(map(str.isupper, rest)) != first.isupper()
    return first.lower().strip('"') in WORD_HEADERS and (spreadsheet or (other_case and not first.islower()))


def read_lines(blocks: Iterable[str], title_lines: int, cut: LineCutter, into: Listing, defined: bool = False) -> None:
    def entries(lines: Iterable[tuple[int, str]]) -> Iterator[tuple[str, str]]:
        for number, line in lines:
            into.line = number
            if is_comment(line):
                into.skip(COMMENT, line)
                continue
            found = cut(re.split(r"[ \t]#| //", line)[0]) or [""]
            if defined:
                into.define(found[0], line.removeprefix(found[0]).lstrip(" \t:=,;-–—"))
            yield from ((entry, "") for entry in found)

    first = 1
    for block in blocks:
        lines = list(map(str.strip, block.splitlines()))
        title = max(title_lines - first + 1, 0)
        for number, line in enumerate(lines[:title], first):
            into.line = number
            into.skip(COMMENT if is_comment(line) else TITLE if line else EMPTY_LINE, line)
        plain = list(filter(str.isalpha, lines[title:]))
        into.add_plain(plain)
        if len(plain) + title < len(lines):
            into.add(entries(each for each in enumerate(lines[title:], first + title) if not each[1].isalpha()))
        first += len(lines)


def at_separators(line: str) -> Sequence[str]:
    first, *others = SEPARATORS.split(re.sub(r"^[-*•] ", "", line))
    return [entry for entry in [first, *(each for each in others if not re.fullmatch(ENDING, each))] if entry.strip()]


def in_quotes(line: str) -> Sequence[str]:
    return [double or single for double, single in re.findall(r""""([^"]*)"|'([^']*)'""", line)]


def is_marked(line: str) -> bool:
    """Whether a mark sets a word, or two such as `der Hund`, off from its definition."""
    word, *meaning = _MARK.split(line, maxsplit=1)
    return not re.search(r"[,;|]|\s.*\s", word) and any(map(str.isalpha, "".join(meaning)))


def before_mark(line: str) -> Sequence[str]:
    """The words before a definition's mark, or the first word if the mark comes too late to be one."""
    head = _MARK.split(line[:500], maxsplit=1)[0]
    return [head] if head != line[:500] and len(head.split()) <= 4 else first_word(line)


def first_word(line: str) -> Sequence[str]:
    return [word.rstrip(":,;") for word in line.split(maxsplit=1)[:1]]
