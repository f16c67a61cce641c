"""Telling a word list's format, and reading it."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from statistics import mean, median
from typing import NamedTuple

from wordindex.errors import InputError
from wordindex.formats import columns, hunspell, lines, listing, tables
from wordindex.formats.columns import NamedColumns
from wordindex.formats.decoding import Text, decoded, unpacked
from wordindex.formats.json_lists import read_json
from wordindex.formats.listing import Listing
from wordindex.languages import Language
from wordindex.messages import Message

FORMATS = ("lines", "split", "quoted", "definitions", "csv", "tsv", "counts", "json", "hunspell", "workbook")
_ALIASES = {"auto": None, "text": "lines", "txt": "lines", "plain": "lines", "dic": "hunspell"}
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_JSON_START = re.compile(r'\s*(\{\s*["}]|\[\s*(["\[\]{]|$))')
_ARRAY_IN_CODE = re.compile(r"""=[^\n"']*[\[{(]\s*["']""")
_CAPITAL_HEADWORD = re.compile(r"([^\s,;|]+) \W*[a-z]")
_DEFINED_WITH_ARTICLE = re.compile(r"[^\s,;|]+ (an?|to) \S+ \S")
_NOTICES = {
    "encoding_guessed": "{file} is not UTF-8, so it was read as {encoding}[; if accents look wrong, give <encoding>].",
    "stems_only": "{file} is a Hunspell dictionary: only its stems were read, and inflected forms are left out.",
    "read_as_phrases": "{file} has several words on most lines, which were read as phrases"
    "[; if they are not, give <format> definitions or <format> split].",
    "unscored": "In {file}, {unscored:count row} had no usable number and will rank last.",
    "doubtful_number": "In {file}, numbers such as {number} were read as thousands, not as fractions.",
}


class ListFile(NamedTuple):
    """One file, read."""

    name: str
    format: str
    columns: str
    encoding: str
    listing: Listing
    notices: list[str]


class ReadingOptions(NamedTuple):
    encoding: str | None = None
    format: str | None = None
    columns: NamedColumns = NamedColumns()
    keep_possessives: bool = False


def read_list(path: str, language: Language, options: ReadingOptions) -> ListFile:
    format = _ALIASES.get(options.format.lower(), options.format.lower()) if options.format else None
    if format not in (None, *FORMATS):
        template = "There is no format {format:quoted}; choose one of {known:or}."
        raise InputError.of("bad_format", template, "format", format=format, known=FORMATS)
    source, into, affixes = unpacked(path), Listing(language, options.keep_possessives), hunspell.affix_file(path)
    declared, encoding = options.encoding or hunspell.declared_encoding(affixes), ""
    if format == "workbook" or source.raw.startswith(_WORKBOOK_STARTS):
        taken, described = "workbook", tables.read_table(source, tables.workbook_rows(source), options.columns, into)
    else:
        text = decoded(source, declared, language)
        (taken, described), encoding = _read(text, format, options.columns, affixes, into), text.encoding
    lost = sum(skipped.count for skipped in into.skipped if skipped.cause in (listing.NOT_LETTERS, listing.TOO_LONG))
    if format is None and into.count and lost > max(4 * into.count, 10):
        template = (
            "gave only {kept:count word} as {format}, and {lost:,} entries that are none, so it was probably misread"
        )
        template += "[; name its <format> to go on]."
        raise source.refusal("misread_file", template, kept=into.count, format=taken, lost=lost)
    applies = {
        "encoding_guessed": encoding and not declared and not encoding.startswith("utf"),
        "stems_only": taken == "hunspell",
        "read_as_phrases": format is None and taken == "lines" and into.phrases > max(0.9 * into.count, 1),
        "unscored": into.numbers.varied and into.unscored,
        "doubtful_number": into.numbers.doubtful,
    }
    values = {"file": source.name, "encoding": encoding, "unscored": into.unscored, "number": into.numbers.doubtful}
    notices: list[str] = [Message(code, template, **values) for code, template in _NOTICES.items() if applies[code]]
    return ListFile(source.name, taken, described, encoding, into, notices)


def _read(text: Text, format: str | None, named: NamedColumns, affixes: bytes, into: Listing) -> tuple[str, str]:
    """Returns the format taken and a description of the columns used."""
    source, start, blocks = text.source, text.start(), text.blocks()
    if format == "json" or (format is None and (_JSON_START.match(start) or (source.suffix == ".json" and start))):
        return "json", read_json(text, named, into)
    # If some lines start with a bar and others do not, it is no table's edge but a comment's mark.
    if (
        format is None
        and re.search(r"(?m)^ *\|", start)
        and re.search(r"(?m)^\w+ *(\||$)", start)
        and not re.search(r"\w\|", start)
    ):
        start, blocks = start.replace("|", " #"), (block.replace("|", " #") for block in blocks)
    head = [line[:2000] for line in start.split("\n")[: tables.SAMPLE_ROWS]]
    title_lines = lines.title_length(head, source.suffix in (".csv", ".tsv"))
    # Spaces only: a tab at the end of a line is an empty cell.
    sample = [
        line.strip(" ")
        for line in head[title_lines:]
        if line.strip() and not (lines.is_comment(line) and not re.match(r"#\w*[,;\t]", line))
    ]
    delimiter = tables.delimiter_of(sample, {"csv": ";|,", "tsv": "\t"}.get(format or "", tables.DELIMITERS))
    taken = format or _format_of(text, sample, delimiter, named, numbered=bool(affixes) or start.lstrip()[:1].isdigit())
    if taken in ("csv", "tsv"):
        rows = tables.delimited_rows(text, delimiter or ("," if taken == "csv" else "\t"))
        return taken, tables.read_table(source, rows, named, into)
    if taken == "counts":
        return taken, tables.read_table(source, map(tables.counted_row, text.lines()), named, into)
    if taken == "hunspell":
        hunspell.read_stems(text, affixes, into)
    elif format == "lines":  # Asked for by name, it takes every line at its word.
        lines.read_lines(blocks, 0, lambda line: [line], into)
    else:
        lines.read_lines(
            blocks,
            0 if taken == "quoted" else title_lines,
            _cutter(taken, sample),
            into,
            defined=taken == "definitions",
        )
    return taken, ""


def _cutter(format: str, sample: Sequence[str]) -> lines.LineCutter:
    if format == "definitions":
        return lines.before_mark if _marked(sample) else lines.first_word
    if format == "split" and not any(map(lines.SEPARATORS.search, sample)):
        return str.split
    return lines.in_quotes if format == "quoted" else lines.at_separators


def _format_of(text: Text, sample: Sequence[str], delimiter: str | None, named: NamedColumns, numbered: bool) -> str:
    source, table = text.source, "tsv" if delimiter == "\t" else "csv"
    if not sample:
        return "lines"
    flagged = mean(bool(re.match(r"[^\s/]+/\S+(\s|$)", line)) for line in sample)
    if flagged > 0.5 or (numbered and delimiter in (None, "\t") and (flagged or source.suffix == ".dic")):
        return "hunspell"
    if _ARRAY_IN_CODE.search(text.start()[:2000]):
        return "quoted"
    counted = [
        row for row in map(tables.counted_row, sample) if len(row) > 1 and not re.search(r"[,;|](?!\d)", " ".join(row))
    ]
    if delimiter != "\t" and 2 * len(counted) >= len(sample):
        return "counts"
    if named != NamedColumns():
        return table
    if delimiter != "\t" and (_headwords_first(sample) or _marked(sample)):
        [(head, count)] = Counter(_cutter("definitions", sample)(line)[0] for line in set(sample)).most_common(1)
        if count > max(len(set(sample)) * 0.6, 2):
            template = "has {head:quoted} in the place of the word on most lines; cut it down to one word a line."
            raise source.refusal("misread_file", template, head=head)
        return "definitions"
    if delimiter and not _holds_only_words(sample, delimiter, source.suffix in (".csv", ".tsv")):
        return table
    separated = any(map(lines.SEPARATORS.search, sample))
    sizes = [len(lines.SEPARATORS.split(line)[0].split()) for line in sample]
    if median(sizes) < 3 or mean(size > 1 for size in sizes) < 0.9:
        return "split" if separated else "lines"
    words = [word for line in sample for word in line.split()]
    if not separated and len(words) > 4 and (len(sample) == 1 or columns.alphabetical(words)):
        return "split"
    if len(sample) == 1:
        return "lines"
    template = (
        "has several words on a line ({line:quoted})[; give <format> lines if they are phrases, "
        "<format> definitions if the first is the word, or <format> split to take each]."
    )
    raise source.refusal("ambiguous_file", template, line=sample[0])


def _holds_only_words(sample: Sequence[str], delimiter: str, spreadsheet: bool) -> bool:
    """Whether the delimiter merely separates words, as in `cat, cog, cot`."""
    rows = [[value.strip() for value in row if value.strip()] for row in csv.reader(sample, delimiter=delimiter)]
    rows = [row for row in rows if row and not (len(row) == 1 and lines.is_title(row[0]))]
    wordy = len(columns.word_columns(rows))
    if (
        not rows
        or columns.numeric_columns(rows)
        or columns.header_at(rows, NamedColumns(), spreadsheet) is not None
        or wordy < min(2, len(rows))
    ):
        return False
    ragged = len({len(row) for row in rows}) > 1 and wordy >= min(map(len, rows))
    return len(rows) == 1 or ragged or wordy > 3 or columns.alphabetical([word for row in rows for word in row])


def _headwords_first(sample: Sequence[str]) -> bool:
    """Whether most lines read like `CAT pet that purrs`, or, in a longer list, like `cat a pet that purrs`."""
    in_capitals = sum(bool((found := _CAPITAL_HEADWORD.match(line)) and found[1].isupper()) for line in sample)
    with_article = sum(map(bool, map(_DEFINED_WITH_ARTICLE.match, sample))) if len(sample) > 2 else 0
    return max(in_capitals, with_article) > len(sample) / 2


def _marked(sample: Sequence[str]) -> bool:
    """Whether, on most lines, a mark sets one word off from its definition."""
    parts = [lines.DEFINITION_MARK.split(line, maxsplit=1) for line in sample]
    return (
        mean(
            len(part) == 2 and not re.search(r"[\s,;|]", part[0]) and any(map(str.isalpha, part[1]))
            for part in parts or [[""]]
        )
        > 0.5
    )
