"""Lists in rows and columns: CSV, TSV, workbooks, and counts before or after the word."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice, pairwise

from wordindex.core.messages import quoted
from wordindex.core.skipped_lines import COMMENT, EMPTY_LINE, NO_WORD, TITLE
from wordindex.ingest.formats import columns
from wordindex.ingest.formats.columns import NamedColumns, Row, Sample, cell
from wordindex.ingest.formats.decoding import Source
from wordindex.ingest.formats.lines import is_comment, is_title
from wordindex.ingest.formats.listing import Listing
from wordindex.ingest.formats.numbers import NUMBER, is_number
from wordindex.ingest.formats.short_lists import settled, taken
from wordindex.ingest.formats.typed_lines import said_by, said_by_cell
from wordindex.ingest.formats.writing import as_it_was

NumberedRow = tuple[int | None, Row]  # With the line that it starts on, if the file has lines.
SAMPLE_ROWS = 1_000
DELIMITERS = "\t;|,"  # If several fit, the first: a comma may be a decimal mark.
_COUNTED = re.compile(rf"((?:{NUMBER}[):]?\s+)*)(\D+?)((?:[\s:=]+\(?{NUMBER}\)?)*)")
_QUOTED_CELL = re.compile(rf'(?m)(?:^|(?<=[{DELIMITERS}])) *+"(?:[^"]++|"")*+"(?=[{DELIMITERS}]|$)')
TITLE_ROWS = 5  # That may stand above a header.
_TOTALS = ("Total", "Totals", "Grand Total", "Grand total", "Sum")  # A spreadsheet's last row.


def with_a_row_on_each_line(text: str) -> str:
    """A format is told from the shape of its lines, which a line break inside a quoted cell would hide."""
    return _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", " "), text) if '"' in text else text


def delimiter_of(sample: Sequence[str], allowed: str) -> str | None:
    """Told from a header, or from the commonest shape of line, since stray ones have any. A tie goes to the last."""
    if headed := next(filter(None, (columns.header_delimiter(line, allowed) for line in sample[:TITLE_ROWS])), None):
        return headed
    shapes = {line: tuple(map(line.count, allowed)) for line in sample}
    usual = max(reversed(shapes.values()), key=Counter(shapes.values()).__getitem__, default=None)
    sniffer = csv.Sniffer()
    sniffer.preferred = list(allowed)
    with suppress(csv.Error):
        return sniffer.sniff("\n".join([line for line in shapes if shapes[line] == usual][:50]), allowed).delimiter
    return None


def numbered_rows(source: Source, delimiter: str) -> Iterator[tuple[int, Row]]:
    """Each row, with the line that it starts on."""
    past_the_end = False

    def lines() -> Iterator[str]:
        nonlocal past_the_end
        yield from source.lines()
        past_the_end = True

    rows, line = csv.reader(lines(), delimiter=delimiter, skipinitialspace=True), 1
    template = "is not valid CSV from line {at}: {why}."
    try:
        for row in rows:
            if past_the_end:  # Only an open quote makes the reader ask for more than its row.
                raise source.refusal("bad_file", template, at=line, why="a quote is never closed")
            yield line, row
            line = rows.line_num + 1
    except csv.Error:
        why = f"a quote is not closed, or a cell has over {csv.field_size_limit():,} characters"
        raise source.refusal("bad_file", template, at=line, why=why) from None


def counted_row(line: str) -> Row:
    found = _COUNTED.fullmatch(" ".join(line.split())) if len(line) < 200 else None
    return [*found[1].split(), found[2], *re.findall(r"[^\s():=]+", found[3])] if found else [line]


def read_table(source: Source, cells: Iterable[NumberedRow], named: NamedColumns, into: Listing, is_short: bool) -> str:
    """Returns a description of the columns used."""
    rows = _with_contents(cells, into)
    numbered = list(islice(rows, SAMPLE_ROWS))
    first = [row for _, row in numbered]
    header_at = columns.header_at(first, named, source.is_spreadsheet or len(Sample(first).values) > 1)
    start, header = (0, ()) if header_at is None else (header_at + 1, first[header_at])
    while start < len(first) - 1 and _is_title_row(first[start], first[start + 1 :]):
        start += 1
    for into.line, row in numbered[:start]:
        into.skip(TITLE, ", ".join(filter(None, row)))
    into.title = ""
    return take_rows(source, header, chain(numbered[start:], rows), named, into, is_short) if first else ""


def take_rows(
    source: Source, header: Row, rows: Iterator[NumberedRow], named: NamedColumns, into: Listing, is_short: bool = False
) -> str:
    first = list(islice(rows, SAMPLE_ROWS))
    sample = Sample([row for _, row in first], header)
    meanings = columns.named_column(source, sample, named.meanings) if named.meanings else None
    if named.words:
        words = columns.named_column(source, sample, named.words)
    elif into.is_a_theme and meanings is None and (both := columns.vocabulary_columns(sample, into.wanted)):
        words, meanings = both
        into.has_bare_columns = not header
    else:
        words = columns.word_column(source, sample, meanings)
    titles = next((at for at in sample.titled(columns.TITLE_HEADERS) if at not in (words, *sample.numeric)), None)
    articles = columns.article_column(sample, words, into.language) if into.takes_articles_apart else None
    scores = columns.score_column(source, sample, words, named, into.is_a_theme)
    if meanings is None:
        meanings = columns.definition_column(sample, [words, scores])
    parts, holds_several = [*sample.titled(["pos", "part"]), None][0], columns.holds_several(sample, words)

    def typed(row: Row, word: str, meaning: str) -> Sequence[str]:
        """A row that is not cut into cells may be anything that a line may."""
        if len(row) == 1 or holds_several:
            text = row[0] if len(row) == 1 else word.replace("\n", ", ")
            said = settled(said_by(text, into.language), into.language)
            return taken(said._replace(meaning=meaning or said.meaning), text, into)
        return taken(said_by_cell(word, meaning, into.language), word, into, cell(row, parts))

    def entries() -> Iterator[tuple[str, str]]:
        for (number, row), (_, following) in pairwise(chain(first, rows, [(None, [])])):
            into.line = number
            into.title = cell(row, titles) or into.title  # It may stand in a group's first row only.
            word, score, meaning = cell(row, words), cell(row, scores), as_it_was(cell(row, meanings))
            # A header comes again in files joined end to end.
            if row == header or (not following and word in _TOTALS and any(map(is_number, row))):
                into.skip(TITLE, " ".join(row))
            elif not word and not (is_short and len(row) == 1):
                into.skip(NO_WORD, " ".join(row).strip())
            else:
                word = f"{cell(row, articles)} {word}".strip()
                into.unscored += scores is not None and not is_number(score)
                if not is_short:
                    into.define(word, meaning, cell(row, parts))
                for entry in typed(row, word, meaning) if is_short else [word]:
                    yield entry, score if is_number(score) else ""

    into.ranked = scores is not None and columns.holds_ranks(sample, scores, words)
    into.add(entries())
    used = [quoted(cell(header, at)) if cell(header, at) else str(at + 1) for at in (words, scores) if at is not None]
    return "words in column " + ", ranked by column ".join(used)


def _with_contents(rows: Iterable[NumberedRow], into: Listing) -> Iterator[NumberedRow]:
    """`#1,cat` is a row, but `# cat,dog` and `#cat` are comments."""
    for number, cells in rows:
        row, into.line = [value.strip() for value in cells], number
        if not any(row):
            into.skip(EMPTY_LINE)
        elif is_comment(row[0]) and (len(row) == 1 or " " in row[0][:3]):
            into.skip(COMMENT, row[0])
        else:
            yield number, row


def _is_title_row(row: Row, below: Sequence[Row]) -> bool:
    first, *others = filter(None, row)
    return not others and (is_title(first) or (" " in first and bool(Sample(below).numeric)))
