"""Telling the format of a list from its first lines."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Sequence
from statistics import median

from wordindex.formats import columns, lines, tables
from wordindex.formats.decoding import Source

_ARRAY_IN_CODE = re.compile(r"""=[^\n"']*[\[{(]\s*["']""")
_FLAGGED = re.compile(r"[^\s/]+/\S+(\s|$)")  # cat/SM
_WITH_ARTICLE = re.compile(r"[^\s,;|]+ (an?|to) \S+ \S")  # cat a pet that purrs


def format_of(source: Source, sample: Sequence[str], delimiter: str | None, has_columns: bool) -> str:
    """`has_columns` is whether the user named any."""

    def mostly(fits: Callable[[str], object]) -> bool:
        return 2 * len(list(filter(fits, sample))) > len(sample)

    numbered = source.start().lstrip()[:1].isdigit() and delimiter in (None, "\t")
    if mostly(_FLAGGED.match) or (numbered and (source.suffix == ".dic" or any(map(_FLAGGED.match, sample)))):
        return "hunspell"
    if _ARRAY_IN_CODE.search(source.start()[:2000]):
        return "quoted"
    if delimiter != "\t" and sample and not mostly(lambda line: not _is_counted(line)):
        return "counts"
    defined = mostly(lines.is_marked) or mostly(_in_capitals) or (len(sample) > 2 and mostly(_WITH_ARTICLE.match))
    if defined and delimiter != "\t" and not has_columns:
        [(head, count)] = Counter(lines.before_mark(line)[0] for line in set(sample)).most_common(1)
        if count > max(len(set(sample)) * 0.6, 2):
            template = "has {head:quoted} in the place of the word on most lines; cut it down to one word a line."
            raise source.refusal("misread_file", template, head=head)
        return "definitions"
    if has_columns or (delimiter and not _holds_only_words(sample, delimiter, source.is_spreadsheet)):
        return "tsv" if delimiter == "\t" else "csv"
    separated, words = any(map(lines.SEPARATORS.search, sample)), " ".join(sample).split()
    sizes = [len(lines.SEPARATORS.split(line)[0].split()) for line in sample] or [1]
    if median(sizes) < 3 or sum(size > 1 for size in sizes) < 0.9 * len(sizes):
        return "split" if separated else "lines"
    if not separated and len(words) > 4 and (len(sample) == 1 or lines.alphabetical(words)):
        return "split"
    if len(sample) == 1:
        return "lines"
    template = "has several words on a line ({line:quoted})[; give <format> lines if they are phrases, "
    template += "<format> definitions if the first is the word, or <format> split to take each]."
    raise source.refusal("ambiguous_file", template, line=sample[0])


def _is_counted(line: str) -> bool:
    return len(tables.counted_row(line)) > 1 and not re.search(r"[,;|](?!\d)", line)


def _in_capitals(line: str) -> bool:
    """As in `CAT pet that purrs`."""
    return bool(re.match(r"[^\s,;|]+ \W*[a-z]", line)) and line.split()[0].isupper()


def _holds_only_words(sample: Sequence[str], delimiter: str, spreadsheet: bool) -> bool:
    """Whether the delimiter merely separates words, as in `cat, cog, cot`."""
    rows = [[value.strip() for value in row if value.strip()] for row in csv.reader(sample, delimiter=delimiter)]
    rows = [row for row in rows if row and not (len(row) == 1 and lines.is_title(row[0]))]
    table, header = columns.Sample(rows), columns.header_at(rows, columns.NamedColumns(), spreadsheet)
    if not rows or table.numeric or header is not None or (wordy := len(table.wordy())) < min(2, len(rows)):
        return False
    ragged = len({len(row) for row in rows}) > 1 and wordy >= min(map(len, rows))
    return len(rows) == 1 or ragged or wordy > 3 or lines.alphabetical([word for row in rows for word in row])
