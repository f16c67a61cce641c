"""What one line of a list says, as a person typed it.

    3.   voyage, journey   -   a long trip

A line has perhaps a number or a bullet, a word or several, and perhaps a meaning. Or it has a label and then words, as
`Monday: island, castle` does. Or it is a title or a sentence, and has none.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wordindex.core.languages import ENGLISH, Language
from wordindex.core.letters import without_article
from wordindex.core.skipped_lines import COMMENT, EMPTY_LINE, NOT_LETTERS, SENTENCE, TITLE
from wordindex.ingest.formats import headings, runs
from wordindex.ingest.formats.columns import header_delimiter
from wordindex.ingest.formats.entries import ENDING, tidy, with_its_article_first
from wordindex.ingest.formats.lines import is_comment
from wordindex.ingest.formats.markers import (
    BULLET,
    has_marker,
    with_commas_for_numbers,
    without_marker,
    without_trimmings,
)
from wordindex.ingest.formats.meaning_marks import GAP, MARK, Parted, parted, starts_as_a_meaning

_BETWEEN_WORDS = re.compile(rf"[,;|](?![^(]*\))|\s{BULLET}\s|\s/\s|{GAP.pattern}")
_OPTIONAL_LETTERS = re.compile(r"([^\W\d]*)\(([^\W\d]+)\)([^\W\d]*)")  # quick(ly)
_ENDINGS = re.compile(r"(\w+)\s*\(((?:[-–]\w+,?\s*)+)\)")  # equip (-ped, -ment)


class Said(NamedTuple):
    entries: Sequence[str] = ()
    meaning: str = ""
    skipped: str = ""  # Why it has no entries.
    label: str = ""  # One that could have been a word, so the report names it.
    after_label: str = ""  # Which would then have been its meaning.
    heading: str = ""  # A label that could be no word, such as Week 1.
    unread: str = ""  # Further columns, beside the word's and the meaning's.
    is_a_run: bool = False  # Whether its entry has spaces, and no other sign says that it is one.


def said_by(line: str, language: Language) -> Said:
    if not line.strip():
        return Said(skipped=EMPTY_LINE)
    if is_comment(line) and not has_marker(line):
        return Said(skipped=COMMENT)
    text = without_trimmings(without_marker(line))
    if _has_no_words(text) or (headings.is_an_aside(text) and not has_marker(line)):
        return Said(skipped=TITLE)
    if re.match(r"\s*\(?\d", line):
        text = re.sub(r"^\d{1,3}\s+(?!words)", "", text)
        text = text if MARK.search(text) else with_commas_for_numbers(text)
    text = with_its_article_first(text, language)
    is_a_phrase = runs.is_known_phrase(text, language) and not runs.is_sentence(text, language)
    if is_a_phrase and not headings.has_title_words(text):
        return Said([text])
    parts = parted(text, language)
    words, meaning = parts.words, parts.meaning
    if meaning and (labelled := _after_label(parts, language)):
        return labelled
    if language == ENGLISH and meaning.isalpha() and meaning[:3].lower() == words[:3].lower():  # baby - babies
        return Said([words, meaning])
    return _words(words, meaning, language)._replace(unread=parts.unread)


def said_by_cell(cell: str, meaning: str, language: Language) -> Said:
    """A cell of a table that has one entry on each row."""
    text = cell if re.fullmatch(r"-\w+", cell) else without_marker(cell)  # A cell of -ing has no bullet.
    text = with_its_article_first(text, language)
    parts = Parted(text, meaning) if meaning else parted(text, language)
    return Said(_spellings(parts.words, language), parts.meaning)


def parted_at_spaces(run: str, language: Language) -> list[str]:
    return [spelling for word in runs.words_in_run(run, language) for spelling in _spellings(word, language)]


def _has_no_words(text: str) -> bool:
    """A rule, a heading, a table's header or a footnote such as `* = harder`."""
    is_a_rule = not any(map(str.isalnum, text))
    is_a_header = bool(header_delimiter(text, "\t|,")) or headings.names_two_languages(text)
    return is_a_rule or text.endswith(":") or text.startswith(("=", "sep=")) or is_a_header


def _after_label(parts: Parted, language: Language) -> Said | None:
    """What the line says if it starts with a label. `Monday: the first day of the week` does not."""
    label, rest = parts.words, parts.meaning
    is_a_title = headings.has_title_words(label) and (" " in label or not label.islower())
    if starts_as_a_meaning(rest) and not (is_a_title and " " in label):
        return None
    if headings.ends_a_title(rest) or (parts.at_a_colon and headings.is_a_field(label)):
        return Said(skipped=TITLE)
    said = _words(rest, "", language)
    if headings.is_a_foreign_day(label) and len(said.entries) > 1:
        return said
    if is_a_title or headings.introduces_words(label):
        if len(said.entries) > 1:
            return said._replace(heading=label)
        if said.entries and (headings.introduces_words(label) or _is_just_words(rest, language)):
            return said_by(rest, language)
        return Said(skipped=TITLE) if is_a_title else None
    # `Animals: cat, dog` has a label, but `big: large, huge` has a meaning.
    fewest = 2 if label[:1].isupper() and language.capital_marks_name else 3
    if parts.at_a_colon and len(said.entries) >= fewest and all(_is_a_term(each, language) for each in said.entries):
        return said._replace(label=label, after_label=rest)
    return None


def _is_a_term(text: str, language: Language) -> bool:
    return " " not in text or (without_article(text, language) == text and runs.is_known_phrase(text, language))


def _is_just_words(text: str, language: Language) -> bool:
    """As against the rest of a title, such as `The ocean` or `silent letters`."""
    if not text.islower() or any(map(str.isdigit, text)):
        return False
    return " " not in text or (text.count(" ") > 1 and not runs.reads_as_phrase(text, language))


def _words(text: str, meaning: str, language: Language) -> Said:
    parts = [part.strip() for part in _BETWEEN_WORDS.split(text)]
    parts = [part for at, part in enumerate(parts) if part and not (at and re.fullmatch(ENDING, part))]
    if not parts:
        return Said(skipped=NOT_LETTERS)
    is_list = len(parts) > 1 and 2 * sum(part.count(" ") < 2 for part in parts) > len(parts)
    titles = sum(map(headings.is_a_title, parts))
    if 2 * titles >= len(parts) or (titles and not is_list):
        return Said(skipped=TITLE)
    if not is_list and runs.is_sentence(text, language):
        return Said(skipped=SENTENCE)
    if len(parts) > 1:
        parts = _several(parts, text, language)
    elif " " in parts[0] and parts[0] == tidy(parts[0]) and not meaning and not re.search(r"[(\[]", parts[0]):
        return Said(parts, is_a_run=not runs.is_known_phrase(parts[0], language))
    return Said([spelling for part in parts for spelling in _spellings(part, language)], meaning)


def _several(parts: list[str], text: str, language: Language) -> list[str]:
    """The last may be two, as in `rain, paint and snail.` Stray spaces are no sign of where a phrase ends."""
    last = parts[-1].rstrip(".")
    ends = [last] if runs.is_known_phrase(last, language) else re.split(r"(?:^|\s)(?:and|or|&)\s", last)
    parts = [*parts[:-1], *filter(None, ends)]
    if re.search(r"[,;|\t]|\s{4}", text):
        return parts
    runs_of = ([part] if runs.reads_as_phrase(part, language) else runs.words_in_run(part, language) for part in parts)
    return [word for words in runs_of for word in words]


def _spellings(entry: str, language: Language) -> list[str]:
    if optional := _OPTIONAL_LETTERS.fullmatch(entry):
        before, letters, after = optional.groups()
        return [before + after, before + letters + after] if before + after else [letters]
    if language == ENGLISH and (ended := _ENDINGS.fullmatch(entry)):  # In other languages they only give the plural.
        return [ended[1], *(ended[1] + ending for ending in re.findall(r"\w+", ended[2]))]
    is_abbreviation = entry.count(".") > 1 or len(entry) < len("Prof.")
    return [entry if is_abbreviation else entry.removesuffix(".")]
