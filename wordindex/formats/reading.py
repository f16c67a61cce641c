"""Telling a word list's format, and reading it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import mean, median
from typing import NamedTuple

from wordindex.errors import InputError
from wordindex.formats import columns, decoding, lines, tables
from wordindex.formats.columns import NamedColumns
from wordindex.formats.decoding import Text
from wordindex.formats.json_lists import read_json
from wordindex.formats.listing import Listing
from wordindex.languages import Language
from wordindex.messages import counted

FORMATS = ("lines", "split", "definitions", "csv", "tsv", "counts", "json", "hunspell")
_ALIASES = {"auto": None, "text": "lines", "txt": "lines", "plain": "lines", "dic": "hunspell"}
_DELIMITERS = {"csv": ";|,", "tsv": "\t", "counts": tables.SPACES}
_JSON_START = re.compile(r'\s*(\{\s*["}]|\[\s*(["\[\]{]|$))')
_CAPITAL_HEADWORD = re.compile(r"([^\s,;|]+) \W*[a-z]")
_DEFINED_WITH_ARTICLE = re.compile(r"[^\s,;|]+ (an?|to) \S+ \S")


@dataclass(frozen=True)
class ListFile:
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
    stop_list: bool = False


def read_list(source: str, language: Language, options: ReadingOptions) -> ListFile:
    format = options.format
    format = _ALIASES.get(format.lower(), format.lower()) if format else None
    if format is not None and format not in FORMATS:
        raise InputError.of(
            "bad_format",
            "There is no format {format:quoted}; choose one of {known}.",
            format=format,
            known=", ".join(FORMATS),
        )
    listing = Listing(language, options.keep_possessives or options.stop_list)
    with decoding.opened(source, options.encoding, language) as text:
        taken, described = _read(text, format, options.columns, listing)
    notices = []
    if text.guessed:
        notices.append(
            f"{text.name} is not UTF-8, so it was read as {text.encoding}; if accents look wrong, give --encoding."
        )
    if taken == "hunspell":
        notices.append(
            f"{text.name} is a Hunspell dictionary: only its stems were read, and inflected forms are left out. "
            "Hunspell's `unmunch` can expand it."
        )
    if format is None and taken == "lines" and listing.phrases > max(0.9 * listing.count, 1):
        notices.append(
            f"{text.name} has several words on most lines, which were read as phrases; "
            "if they are not, give --format definitions or --format split."
        )
    if listing.scored and listing.unscored:
        notices.append(f"In {text.name}, {counted(listing.unscored, 'row')} had no usable number and will rank last.")
    if listing.doubtful_number:
        notices.append(
            f"In {text.name}, numbers such as {listing.doubtful_number} were read as thousands, not as fractions."
        )
    return ListFile(text.name, taken, described, text.encoding, listing, notices)


def _read(text: Text, format: str | None, choice: NamedColumns, into: Listing) -> tuple[str, str]:
    """Returns the format taken and a description of the columns used."""
    start = text.start()
    if format == "json" or (format is None and (_JSON_START.match(start) or (text.suffix == ".json" and start))):
        return "json", read_json(text, choice, into)
    head = [line[:2000] for line in start.splitlines()[: tables.SAMPLE_ROWS]]
    title_lines = lines.title_length(head, text.suffix in (".csv", ".tsv"))
    # Spaces only: a tab at the end of a line is an empty cell.
    sample = [line.strip(" ") for line in head[title_lines:] if line.strip() and not lines.is_comment(line)]
    delimiter = tables.delimiter_of(sample, _DELIMITERS.get(format or "", tables.NAMES))
    taken = format or _format_of(text, sample, delimiter, choice, numbered=start.lstrip()[:1].isdigit())
    if taken in _DELIMITERS:
        return taken, tables.read_table(text, delimiter or _DELIMITERS[taken][-1], choice, into)
    if format == "lines":  # Asked for by name, it takes every line at its word.
        lines.read_lines(text, 0, lines.whole_line, into)
    else:
        lines.read_lines(text, title_lines, _cutter(taken, sample), into, defined=taken == "definitions")
    return taken, ""


def _cutter(format: str, sample: Sequence[str]) -> lines.LineCutter:
    if format == "hunspell":
        return lines.before_flags
    if format == "definitions":
        return lines.before_mark if _marked(sample) else lines.first_word
    if format == "split" and not any(map(lines.SEPARATORS.search, sample)):
        return lines.at_spaces
    return lines.at_separators


def _format_of(text: Text, sample: Sequence[str], delimiter: str | None, choice: NamedColumns, numbered: bool) -> str:
    if not sample:
        return "lines"
    flagged = mean(bool(re.match(r"[^\s/]+/\S+(\s|$)", line)) for line in sample)
    if flagged > 0.5 or (numbered and not delimiter and (flagged or text.suffix == ".dic")):
        return "hunspell"
    if choice != NamedColumns():
        return tables.NAMES[delimiter or ","]
    if delimiter not in ("\t", tables.SPACES) and (_headwords_first(sample) or _marked(sample)):
        return "definitions"
    if delimiter and not tables.holds_only_words(text, sample, delimiter):
        return tables.NAMES[delimiter]
    separated = any(map(lines.SEPARATORS.search, sample))
    sizes = [len(lines.SEPARATORS.split(line)[0].split()) for line in sample]
    if median(sizes) < 3 or mean(size > 1 for size in sizes) < 0.9:
        return "split" if separated else "lines"
    words = [word for line in sample for word in line.split()]
    if not separated and len(words) > 4 and (len(sample) == 1 or columns.alphabetical(words)):
        return "split"
    if len(sample) == 1:
        return "lines"
    raise InputError.of(
        "ambiguous_file",
        "{file} has several words on a line ({line:quoted})"
        "[; give <format> lines if they are phrases, <format> definitions if the first is the word, "
        "or <format> split to take each].",
        file=text.name,
        line=sample[0],
    )


def _headwords_first(sample: Sequence[str]) -> bool:
    """Whether most lines read like `CAT pet that purrs`, or, in a longer list, like `cat a pet that purrs`."""
    in_capitals = sum(bool((found := _CAPITAL_HEADWORD.match(line)) and found[1].isupper()) for line in sample)
    with_article = sum(map(bool, map(_DEFINED_WITH_ARTICLE.match, sample))) if len(sample) > 2 else 0
    return max(in_capitals, with_article) > len(sample) / 2


def _marked(sample: Sequence[str]) -> bool:
    """Whether, on most lines, a mark sets one word off from its definition."""
    parts = [lines.DEFINITION_MARK.split(line, maxsplit=1) for line in sample]
    defined = [
        len(part) == 2 and not re.search(r"[\s,;|]", part[0]) and any(map(str.isalpha, part[1])) for part in parts
    ]
    return sum(defined) > len(sample) / 2
