"""Reading one word list, whatever its format."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from wordindex.core.errors import InputError
from wordindex.core.languages import Language
from wordindex.core.messages import Message, quoted
from wordindex.core.skipped_lines import NOT_LETTERS, TOO_LONG
from wordindex.ingest.formats import (
    documents,
    hunspell,
    lines,
    numbers,
    shapes,
    short_lists,
    tables,
    vocabulary_lists,
    wide_tables,
    workbooks,
)
from wordindex.ingest.formats.columns import NamedColumns, Row
from wordindex.ingest.formats.decoding import Source, decoded, unpacked
from wordindex.ingest.formats.json_lists import read_json
from wordindex.ingest.formats.listing import Listing

FORMATS = ("lines", "split", "quoted", "definitions", "csv", "tsv", "counts", "json", "hunspell", "workbook")
_JSON_START = re.compile(r'\s*(\{\s*["}]|\[\s*(["\[\]{]|$))')
_DELIMITERS = {"csv": ";|,", "tsv": "\t", None: tables.DELIMITERS}
_WORDS_TRIED, _FEWEST_TRIED = 2_000, 3
_LEAST_KNOWN = 0.05  # Even a list with every inflection of a language has a larger share.
_COMMON = 3.5  # In Zipf.
_NOTICES = {
    "encoding_guessed": "{file} is not UTF-8, so it was read as {encoding}[; if accents look wrong, give <encoding>].",
    "articles": "{file} has an article before most words, which was left off[; <format> lines keeps it].",
    "first_column": "In {file}, the first column was taken for the words and the second for their clues"
    "[; to change that, give <language> or <column>].",
    "read_as_phrases": "{file} has several words on most lines, which were read as phrases"
    "[; if they are not, give <format> definitions or <format> split].",
    "unscored": "In {file}, {unscored:count row} had no usable number and will rank last.",
    "doubtful_number": "In {file}, numbers such as {number} were read as thousands, not as fractions.",
    "other_sheets": "Only one sheet of {file} was read, and not {sheets:and}.",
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
    is_a_theme: bool = False
    wanted: Language | None = None  # The language of a theme's words, if the user has shown it.
    check: Callable[[], None] = lambda: None  # Raises when the time for reading is up.
    in_groups: bool = False  # A book's theme may be.


def read_list(path: str, language: Language, options: ReadingOptions, source: Source | None = None) -> ListFile:
    """`source` has the file's bytes if they have been read already, since a pipe gives them only once."""
    affixes = hunspell.affix_file(path)
    return _read_source(source or unpacked(path, options.check), language, options, affixes)


def read_pasted(text: str, language: Language, options: ReadingOptions) -> ListFile:
    """Text that a file might have held."""
    source = Source("the pasted text", "", text.encode(errors="replace"))
    return _read_source(source, language, options._replace(encoding="utf-8"), None)


def text_to_paste(source: Source, language: Language) -> str:
    """What a file holds, for a page to show and `read_pasted` to read."""
    if documents.is_document(source):
        return documents.as_text(source).whole()
    if workbooks.is_workbook(source):
        text = "\n".join(_as_lines(_first_sheet(source, workbooks.sheets_with_words(source)).rows))
    else:
        text = (source := decoded(source, None, language)).whole()
    # Only in a spreadsheet is a plain `word` at the top a header, so it gets a heading's colon.
    return re.sub(rf"(?i)\A({'|'.join(lines.WORD_HEADERS)})\n", r"\1:\n", text) if source.is_spreadsheet else text


def _read_source(source: Source, language: Language, options: ReadingOptions, affixes: Path | None) -> ListFile:
    format = options.format.lower() if options.format else None
    if format not in (None, *FORMATS):
        template = "There is no format {format:quoted}; choose one of {known:or}."
        raise InputError.of("bad_format", template, "format", format=format, known=FORMATS)
    into = Listing(language, options.keep_possessives, options.check)
    into.keeps_articles, into.is_a_theme, into.wanted = format == "lines", options.is_a_theme, options.wanted
    into.groups = {} if options.in_groups else None
    other_sheets: list[str] = []
    declared = options.encoding or hunspell.declared_encoding(affixes)
    if documents.is_document(source):
        taken, described = _read(source := documents.as_text(source), format, options.columns, into)
    elif format == "workbook" or workbooks.is_workbook(source):
        taken, (described, other_sheets) = "workbook", _read_workbook(source, options.columns, into)
    else:
        source = decoded(source, declared, language)
        taken, described = _read(source, format or ("hunspell" if affixes else None), options.columns, into)
    if options.is_a_theme and not any(options.columns):
        into = vocabulary_lists.with_the_wanted_words(into)
    lost = sum(skipped.count for skipped in into.skipped if skipped.cause in (NOT_LETTERS, TOO_LONG))
    if format is None and into.count and lost > max(4 * into.count, 10):
        template = "gave only {kept:count word} as {format}, and {lost:,} entries that are none, so it was probably "
        template += "misread[; name its <format> to go on]."
        raise source.refusal("misread_file", template, kept=into.count, format=taken, lost=lost)
    is_guessed = bool(source.encoding and not declared and not source.encoding.startswith("utf"))
    if is_guessed and _is_garbled(into):
        template = "read as {encoding} has almost no {language} word, so its encoding was probably mistaken; "
        template += "save it as UTF-8[, or give <encoding> {known:or}]."
        known = language.legacy_encodings
        raise source.refusal("bad_encoding", template, encoding=source.encoding, language=language.name, known=known)
    number = numbers.doubtful(into.some_scores)
    mostly_phrases = into.phrases > max(0.9 * into.count, 1) and not into.articles_are_noise
    applies = {
        "encoding_guessed": is_guessed,
        "articles": into.articles_are_noise,
        "first_column": into.has_bare_columns,
        "read_as_phrases": format is None and taken == "lines" and mostly_phrases,
        "unscored": len(into.some_scores) > 1 and into.unscored,
        "doubtful_number": number,
        "other_sheets": other_sheets,
    }
    values = {"file": source.name, "encoding": source.encoding, "unscored": into.unscored, "number": number}
    values["sheets"] = list(map(quoted, other_sheets))
    notices: list[str] = [Message(code, template, **values) for code, template in _NOTICES.items() if applies[code]]
    return ListFile(source.name, taken, described, source.encoding, into, notices)


def _is_garbled(into: Listing) -> bool:
    """Whether the language's frequencies know almost none of its words."""
    from wordfreq import zipf_frequency  # Slow to load, and nearly every list is Unicode.

    spellings = (spelling for block, _ in into.blocks() for spelling in block)
    sample = [each for each in islice(spellings, 0, None, into.count // _WORDS_TRIED + 1) if len(each) > 3]
    if len(sample) < _FEWEST_TRIED or not into.language.is_known:
        return False
    # Garbled letters often spell some rare short word by chance.
    known = sum(zipf_frequency(word, into.language.code) > (0 if len(word) > 4 else _COMMON) for word in sample)
    return known <= _LEAST_KNOWN * len(sample)


def _read_workbook(source: Source, named: NamedColumns, into: Listing) -> tuple[str, list[str]]:
    """Returns a description of the sheet and columns used, and the names of the other sheets that have words."""
    sheets = workbooks.sheets_with_words(source)
    sheet = _first_sheet(source, sheets)
    head = list(islice(sheet.rows, short_lists.MOST_LINES_OF_A_BOOK + 1))
    described, is_short = f"sheet {quoted(sheet.name)}", short_lists.is_short(typed := _as_lines(head), into)
    is_one_column = all(sum(map(bool, row)) < 2 for row in head)
    if is_short and not any(named) and wide_tables.read_if_wide(source, head, into):
        described += ", words in every column"
    elif is_short and not any(named) and (is_one_column or shapes.is_a_grid_of_words(head, is_spreadsheet=True)):
        short_lists.read_short_list(typed, into, is_spreadsheet=True, is_a_grid=True)
    else:
        described += ", " + tables.read_table(source, enumerate(chain(head, sheet.rows), 1), named, into, is_short)
    return described, [other.name for other in sheets]


def _first_sheet(source: Source, sheets: Iterator[workbooks.Sheet]) -> workbooks.Sheet:
    if not (first := next(sheets, None)):
        raise source.refusal("no_words", "has no visible sheet with words.")
    return first


def _as_lines(rows: Iterable[Row]) -> list[str]:
    return ["\t".join(re.sub(r"\s*[\t\n]\s*", ", ", cell.strip()) for cell in row) for row in rows]


def _read(source: Source, format: str | None, named: NamedColumns, into: Listing) -> tuple[str, str]:
    """Returns the format taken and a description of the columns used."""
    start, blocks = source.start(), source.blocks()
    if format == "json" or (format is None and (_JSON_START.match(start) or (source.suffix == ".json" and start))):
        return "json", read_json(source, named, into)
    # If some lines start with a bar and others do not, it is no table's edge but a comment's mark.
    bars = re.search(r"(?m)^ *\|", start) and re.search(r"(?m)^\w+ *(\||$)", start) and not re.search(r"\w\|", start)
    if bars and format is None:
        start, blocks = start.replace("|", " #"), (block.replace("|", " #") for block in blocks)
    start = tables.with_a_row_on_each_line(start)
    head = [line[:2000].strip(" ") for line in start.split("\n")[: tables.SAMPLE_ROWS]]  # A last tab is an empty cell.
    title = lines.title_length(head, source.is_spreadsheet)
    filled = filter(str.strip, head[title:])
    sample = [line for line in filled if not lines.is_comment(line) or re.match(r"#\w*[,;\t]", line)]
    delimiter = tables.delimiter_of(sample, _DELIMITERS.get(format, ","))
    is_short = short_lists.is_short(whole := start.splitlines(), into) and format != "lines"
    is_unsettled = is_short and not format and not any(named)
    if is_unsettled and (wide := wide_tables.read_lines_if_wide(source, whole, into)):
        return wide, "words in every column"
    if is_unsettled and shapes.is_typed(source, sample, delimiter):
        is_a_grid = shapes.is_a_grid_of_words([line.split("\t") for line in whole], source.is_spreadsheet)
        return short_lists.read_short_list(whole, into, source.is_spreadsheet, is_a_grid), ""
    taken = format or shapes.format_of(source, sample, delimiter, has_columns=any(named))
    if taken in ("csv", "tsv"):
        rows = tables.numbered_rows(source, delimiter or _DELIMITERS[taken][-1])
        return taken, tables.read_table(source, rows, named, into, is_short)
    if taken == "counts":
        counted = enumerate(map(tables.counted_row, source.lines()), 1)
        return taken, tables.read_table(source, counted, named, into, is_short)
    if taken == "hunspell":
        into.add(hunspell.stems(source, into))
    elif format == "lines":  # Asked for by name, it takes each whole line as an entry.
        lines.read_lines(blocks, 0, lambda line: [line], into)
    else:
        lines.read_lines(
            blocks, 0 if taken == "quoted" else title, _cutter(taken, sample), into, taken == "definitions"
        )
    return taken, ""


def _cutter(format: str, sample: Sequence[str]) -> lines.LineCutter:
    if format == "definitions":
        return lines.before_mark if lines.mostly(lines.is_marked, sample) else lines.first_word
    if format == "split" and not any(map(lines.SEPARATORS.search, sample)):
        return str.split
    return lines.in_quotes if format == "quoted" else lines.at_separators
