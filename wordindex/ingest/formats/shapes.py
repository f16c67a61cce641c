"""Telling the format of a list from its first lines."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from statistics import median

from wordindex.ingest.formats import columns, lines, tables
from wordindex.ingest.formats.decoding import Source
from wordindex.ingest.formats.headings import is_label
from wordindex.ingest.formats.lines import mostly
from wordindex.ingest.formats.markers import has_marker, without_marker

_ARRAY_IN_CODE = re.compile(r"""=[^\n"']*[\[{(]\s*["']""")
_FLAGGED = re.compile(r"[^\s/]+/\S+(\s|$)")  # cat/SM
_TWO_SPELLINGS = re.compile(r"(\w)\w*/(\1|[a-z])[^\W\d]{2}")  # gray/grey
_WITH_ARTICLE = re.compile(r'[^\s,;|"]+ (an?|to) \S+ \S')  # cat a pet that purrs
_LABEL_SHARE = 0.6  # What starts more of the lines than this is a label.
_WORDS_OF_A_LONG_LINE, _WORDS_OF_A_PHRASE = 3, 4  # At least, and at most.
_NEARLY_ALL = 0.9


def format_of(source: Source, sample: Sequence[str], delimiter: str | None, has_columns: bool) -> str:
    """The first format that fits, from the most distinctive to the least. `has_columns` is whether any were named."""
    if _is_hunspell(source, sample, delimiter):
        return "hunspell"
    if _ARRAY_IN_CODE.search(source.start()[:2000]):
        return "quoted"
    if delimiter != "\t" and sample and not mostly(lambda line: not _is_counted(line), sample):
        return "counts"
    if delimiter != "\t" and not has_columns and _has_definitions(sample):
        _check_headwords_differ(source, sample)
        return "definitions"
    if has_columns or (delimiter and not _holds_only_words(sample, delimiter, source.is_spreadsheet)):
        return "tsv" if delimiter == "\t" else "csv"
    return _lines_or_split(source, sample)


def is_typed(source: Source, sample: Sequence[str], delimiter: str | None) -> bool:
    """Whether a short list is as a person types one, and not in one of the shapes that programs write."""
    bare = [without_marker(line) for line in sample]
    if _is_hunspell(source, bare, delimiter) or _ARRAY_IN_CODE.search(source.start()[:2000]):
        return False
    above = takewhile(lambda line: not has_marker(line) and not line.islower(), sample[: tables.TITLE_ROWS])
    if any(columns.header_delimiter(line, tables.DELIMITERS) for line in sample[: len(list(above)) + 1]):
        return False
    if delimiter != "\t" and _is_defined_without_marks(bare) and not mostly(lines.is_marked, bare):
        return False
    if delimiter != "\t" and mostly(lambda line: _is_counted(line) and not is_label(line), bare):
        return False
    if mostly(lambda line: ":" in line and is_label(line.partition(":")[0]), bare):
        return True
    if delimiter != "\t" and mostly(lines.is_marked, bare):
        _check_headwords_differ(source, [line for line in bare if not is_label(line.partition(":")[0])])
        return True
    if not delimiter or not mostly(lambda line: delimiter in line, bare):
        return True
    rows = list(csv.reader(sample if source.is_spreadsheet else bare, delimiter=delimiter, skipinitialspace=True))
    if is_a_grid_of_words(rows, source.is_spreadsheet) or _holds_only_words(bare, delimiter, source.is_spreadsheet):
        return True
    if source.is_spreadsheet or columns.Sample(rows).numeric:
        return False
    cut = re.compile("\t" if delimiter == "\t" else rf"\{delimiter}(?! )")
    return any(map(has_marker, sample)) or not all(cut.search(line) or is_label(line) for line in bare)


def is_a_grid_of_words(rows: Sequence[columns.Row], is_spreadsheet: bool) -> bool:
    """Two columns could be words and their meanings, unless they are numbered or have headings such as Week 1."""
    rows = [[value.strip() for value in row] for row in rows]
    rows = [row for row in rows if sum(map(bool, row)) > 1]
    if rows and all(map(is_label, filter(None, rows[0]))):
        return True
    table = columns.Sample(rows)
    wordy = [at for at in table.wordy() if at not in table.prose]
    is_numbered = len(wordy) > 1 and all(at - 1 in table.numeric for at in wordy)
    is_plain = columns.header_at(rows, columns.NamedColumns(), is_spreadsheet) is None
    return is_plain and (is_numbered or len(table.values) == len(wordy) > 2)


def _is_hunspell(source: Source, sample: Sequence[str], delimiter: str | None) -> bool:
    count = r"\s*\d" if source.suffix == ".dic" else r"\s*\d+[ \t]*[\n#]"  # And not `1. busy/business`.
    starts_with_count = bool(re.match(count, source.start())) and delimiter in (None, "\t")
    has_a_sign = source.suffix == ".dic" or any(map(_FLAGGED.match, sample))
    is_flagged = mostly(lambda line: _FLAGGED.match(line) and not _TWO_SPELLINGS.match(line), sample)
    return is_flagged or (starts_with_count and has_a_sign)


def _has_definitions(sample: Sequence[str]) -> bool:
    return mostly(lines.is_marked, sample) or _is_defined_without_marks(sample)


def _is_defined_without_marks(sample: Sequence[str]) -> bool:
    return mostly(_in_capitals, sample) or (len(sample) > 2 and mostly(_WITH_ARTICLE.match, sample))


def _check_headwords_differ(source: Source, sample: Sequence[str]) -> None:
    """In `word: cat`, `word: dog`, what stands before the mark is a label and not the word."""
    distinct = set(sample)
    for head, count in Counter(lines.before_mark(line)[0] for line in distinct).most_common(1):
        if count > max(len(distinct) * _LABEL_SHARE, 2):
            template = "has {head:quoted} in the place of the word on most lines; cut it down to one word a line."
            raise source.refusal("misread_file", template, head=head)


def _lines_or_split(source: Source, sample: Sequence[str]) -> str:
    """Whether a line is one entry or several. Long lines could be either, and are refused unless there is a sign."""
    separated = any(map(lines.SEPARATORS.search, sample))
    sizes = [len(lines.SEPARATORS.split(line)[0].split()) for line in sample] or [1]
    long_lines = median(sizes) >= _WORDS_OF_A_LONG_LINE and sum(size > 1 for size in sizes) >= _NEARLY_ALL * len(sizes)
    if not long_lines:
        return "split" if separated else "lines"
    words = " ".join(sample).split()
    if not separated and len(words) > _WORDS_OF_A_PHRASE and (len(sample) == 1 or lines.alphabetical(words)):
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
