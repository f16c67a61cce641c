"""A short list, read line by line, since people mix shapes. The other lines only settle what one leaves in doubt."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from wordindex.core.languages import ENGLISH, Language
from wordindex.core.letters import without_article
from wordindex.core.skipped_lines import COMMENT, FURTHER_COLUMN, LABEL, SENTENCE, TITLE
from wordindex.ingest.formats import runs
from wordindex.ingest.formats.headings import is_label
from wordindex.ingest.formats.lines import mostly, title_length
from wordindex.ingest.formats.listing import Listing
from wordindex.ingest.formats.markers import has_marker, without_marker
from wordindex.ingest.formats.meaning_marks import items_on
from wordindex.ingest.formats.typed_lines import Said, parted_at_spaces, said_by
from wordindex.ingest.formats.vocabulary_lists import with_pairs_as_meanings

MOST_LINES, MOST_LINES_OF_A_BOOK, _LONGEST_LINE = 1_000, 12_000, 2_000
_MOST_CHARACTERS = 500_000  # Fewer than a file's first block has, so that a short list is all there.
_WRAPPED = 30  # A shorter meaning did not reach the end of its line.
_SHARE_OF_PHRASES = 1 / 3  # If so many runs read as phrases, the others are phrases too.


def is_short(lines: Sequence[str], into: Listing) -> bool:
    if len(lines) > (MOST_LINES if into.groups is None else MOST_LINES_OF_A_BOOK):
        return False
    return max(map(len, lines), default=0) <= _LONGEST_LINE and sum(map(len, lines)) <= _MOST_CHARACTERS


def read_short_list(lines: Sequence[str], into: Listing, is_spreadsheet: bool, is_a_grid: bool) -> str:
    """Returns the format that most of it has. In a grid of words, a tab sets off no meaning."""
    language = into.language
    if is_a_grid:
        lines = [line.strip("\t").replace("\t", " | ") for line in lines]
    numbered = [(number, item) for number, line in enumerate(lines, 1) for item in items_on(line)]
    lines, said = [item for _, item in numbered], []
    for line in lines:
        into.check()
        said.append(said_by(line, language))
    said = _with_meanings_below(_with_labels_settled(said), lines)
    openings = _openings(lines, said) if into.groups is not None else []
    for place in openings or _headings(lines, said, language, is_spreadsheet):
        said[place] = Said(skipped=TITLE)
    spaces_part_words = _spaces_part_words(said, lines, language)
    said = [settled(each, language, spaces_part_words) for each in said]
    said = with_pairs_as_meanings(said) if into.is_a_theme else said

    def entries() -> Iterator[tuple[str, str]]:
        for (number, line), each in zip(numbered, said, strict=True):
            into.line = number
            yield from ((entry, "") for entry in taken(each, line, into))

    into.add(entries())
    read = [each for each in said if each.entries]
    if 2 * sum(bool(each.meaning) for each in read) > len(read):
        return "definitions"
    return "split" if any(len(each.entries) > 1 for each in read) else "lines"


def taken(said: Said, text: str, into: Listing, part: str = "") -> Sequence[str]:
    """The entries of a line or a cell, once `into` has been told all else that it says."""
    into.title = said.heading or into.title
    if said.skipped:
        into.skip(said.skipped, text.strip())
    if said.label:
        into.skip(LABEL, said.label)
    if said.unread:
        into.skip(FURTHER_COLUMN, said.unread)
    for entry in said.entries:
        into.define(entry, said.meaning, part)
    return said.entries


def settled(said: Said, language: Language, spaces_part_words: bool = False) -> Said:
    """With its run of words, if it has one, kept as a phrase or parted."""
    if not said.is_a_run or (not spaces_part_words and runs.could_be_phrase(said.entries[0], language)):
        return said
    return said._replace(entries=parted_at_spaces(said.entries[0], language))


def _spaces_part_words(said: Sequence[Said], lines: Sequence[str], language: Language) -> bool:
    single = [(each.entries[0], line) for each, line in zip(said, lines, strict=True) if len(each.entries) == 1]
    spaced = [entry for entry, line in single if " " in entry and not has_marker(line)]
    phrases = sum(runs.reads_as_phrase(entry, language) for entry in spaced)
    return 2 * len(spaced) > len(single) and phrases < _SHARE_OF_PHRASES * len(spaced)


def _with_labels_settled(said: list[Said]) -> list[Said]:
    """Among words with their meanings, `Rainfall: rain, snow, hail` is one more.

    A label needs no colon if every row has one.
    """
    rows = [each.entries for each in said if len(each.entries) > 1]
    if len(rows) > 1 and all(is_label(first) and not is_label(second) for first, second, *_ in rows):
        return [each._replace(entries=each.entries[1:]) if len(each.entries) > 1 else each for each in said]
    if sum(bool(each.meaning) for each in said) <= sum(bool(each.after_label) for each in said):
        return said
    return [Said([each.label], each.after_label) if each.label else each for each in said]


def _with_meanings_below(said: list[Said], lines: Sequence[str]) -> list[Said]:
    """A meaning may run on to the next line. On cards, all of it is there."""

    def is_wordy(place: int) -> bool:
        each, line = said[place], lines[place]
        is_an_item = has_marker(line) and not line[0].isspace()
        return not is_an_item and (each.skipped == SENTENCE or (each.is_a_run and len(line.split()) > 2))

    def runs_on(place: int) -> bool:
        meaning, below = said[place].meaning, lines[place + 1].strip()
        if len(meaning) < _WRAPPED or meaning.endswith(".") or not below[:1].islower() or said[place + 1].meaning:
            return False
        is_cut_short = meaning.split()[-1] in ("a", "an", "and", "of", "the", "your")
        return is_cut_short or below.endswith(".") or said[place + 1].skipped == SENTENCE

    words = [at for at, each in enumerate(said) if len(each.entries) == 1 and not each.meaning and not is_wordy(at)]
    cards = [at for at in words if at + 1 < len(said) and is_wordy(at + 1)]
    are_cards = len(cards) > 1 and 3 * len(cards) >= 2 * len(words)
    said = list(said)
    for at in [*filter(runs_on, range(len(said) - 1)), *(cards if are_cards else [])]:
        meaning = f"{said[at].meaning} {without_marker(lines[at + 1])}".strip()
        said[at], said[at + 1] = said[at]._replace(meaning=meaning), Said()
    return said


def _headings(lines: Sequence[str], said: Sequence[Said], language: Language, is_spreadsheet: bool) -> list[int]:
    """The places of lines such as `Animals`, which only their place and their capital tell from the words."""
    filled = [place for place, each in enumerate(said) if each.entries]

    def could_head(place: int) -> bool:
        entries = said[place].entries
        is_bare = not has_marker(lines[place]) and not said[place].meaning and ":" not in lines[place]
        return is_bare and (len(entries) == 1 or all(map(is_label, entries)) or is_a_header(place))

    def is_a_header(place: int) -> bool:
        return place == filled[0] and "|" in lines[place] and lines[place].istitle()

    def is_capitalised(place: int) -> bool:
        return said[place].entries[0][:1].isupper()

    on_top = title_length([line.strip() for line in lines], is_spreadsheet)
    found = [place for place in filled if place < on_top and could_head(place)]
    found += [place for place, below in pairwise(filled) if _heads_a_branch(lines[place], lines[below])]
    rows_of_labels = [place for place in filled if "|" in lines[place] and all(map(is_label, said[place].entries))]
    found += [place for place in rows_of_labels if place + 1 in filled and not is_capitalised(place + 1)]
    filled = [place for place in filled if place not in found]
    heads = [place for place in filled[:-1] if could_head(place) and is_capitalised(place)]
    body = [place for place in filled if place not in heads]
    if not heads or heads[0] != filled[0] or len(body) < len(heads):
        return found
    if all(has_marker(lines[place]) for place in body):
        return found + heads
    first = said[heads[0]].entries[0]
    is_a_title = " " in first and not runs.is_known_phrase(first, language) and language == ENGLISH
    if language != ENGLISH and _heads_vocabulary(first, [said[place] for place in body], language):
        return found + [place for place in heads if place == heads[0] or said[place - 1].skipped]
    if all(said[place].meaning for place in body):
        return found + heads[:1] * is_a_title
    if not mostly(str.islower, [said[place].entries[0] for place in body]) or not language.capital_marks_name:
        return found
    opening = [place for place in filled if place == filled[0] or said[place - 1].skipped]
    if len(opening) > 1 and set(opening) <= set(heads):
        return found + opening
    if is_label(first):
        return found + [place for place in heads if is_label(said[place].entries[0])]
    return found + heads[:1] * (is_a_title or is_a_header(heads[0]) or said[heads[0] + 1].skipped == SENTENCE)


def _openings(lines: Sequence[str], said: Sequence[Said]) -> list[int]:
    """In a book's list, the first line after each gap is a title, unless the list has another kind of heading."""
    starts = [at for at, line in enumerate(lines) if line.strip() and (not at or not lines[at - 1].strip())]
    runs_of_words = [at for at in starts if all(each.entries for each in said[at + 1 : at + 2])]
    is_headed = any(each.skipped in (TITLE, COMMENT) or each.label or each.heading for each in said[1:])
    titles = [
        at for at in runs_of_words if len(said[at].entries) == 1 and lines[at][0].isupper() and not said[at].meaning
    ]
    return starts if len(titles) > 1 and len(titles) >= len(starts) - 1 and not is_headed else []


def _heads_vocabulary(first: str, body: Sequence[Said], language: Language) -> bool:
    """As `Die Tiere` does above `der Löwe`, whose article has no capital."""
    is_a_name = language.capital_marks_name and " " not in first
    nouns = [each for each in body if each.entries[0][0].islower() and _has_an_article(each.entries[0], language)]
    return all(each.meaning for each in body) or (2 * len(nouns) > len(body) and not is_a_name)


def _has_an_article(entry: str, language: Language) -> bool:
    return without_article(entry, language) != entry


def _heads_a_branch(line: str, below: str) -> bool:
    """In an outline, whose inner items are indented and have another kind of bullet."""
    is_deeper = len(below) - len(below.lstrip()) > len(line) - len(line.lstrip()) + 1
    marks = [text.strip()[0] for text in (line, below) if has_marker(text)]
    return is_deeper and len(marks) == 2 and marks[0] != marks[1] and without_marker(line).istitle()
