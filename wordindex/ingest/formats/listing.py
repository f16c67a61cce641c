"""The entries of one file, cleaned and counted, and held compactly until the whole list has been seen."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from wordindex import data
from wordindex.core import limits
from wordindex.core.languages import ENGLISH, Language
from wordindex.core.letters import fold, is_letters, lower, without_article
from wordindex.core.messages import quoted
from wordindex.core.skipped_lines import (
    COMMENT,
    DUPLICATE,
    EMPTY_LINE,
    LABEL,
    NOT_LETTERS,
    POSSESSIVE,
    TITLE,
    TOO_LONG,
    SkippedLine,
)
from wordindex.ingest.formats.entries import spellings_in
from wordindex.ingest.formats.numbers import decimal_mark, value_of

_BLOCK = 50_000
_SAMPLE = 20_000
_LINES_NAMED = 1_000
_LONGEST_ENTRY = 4 * limits.WORD_LETTERS
_PARTS = {"n": "noun", "v": "verb", "a": "adjective", "adj": "adjective", "adv": "adverb"}
_PARTS |= {part: part for part in _PARTS.values()}
_PART_MARK = re.compile(r"[(\[]?(?P<part>\w+)(\.?[)\]]|\.)\s*")


@dataclass(frozen=True)
class Skipped:
    cause: str
    count: int
    examples: list[str]


class Listing:
    def __init__(
        self, language: Language, keep_possessives: bool = False, check: Callable[[], None] = lambda: None
    ) -> None:
        """`check` raises when the time for reading is up."""
        self.language = language
        self.check = check
        self.line: int | None = None  # The number of the one that is being read.
        self.skipped_lines: list[SkippedLine] = []  # The first of them, but for blank ones.
        self.count = self.phrases = 0
        self.unscored = 0  # Rows of a scored table that have no number.
        self.ranked = False  # Whether a small score is the good one.
        self.keeps_articles = False
        self.is_a_theme = False
        self.wanted: Language | None = None  # The language of a theme's words, if the user has shown it.
        self.has_bare_columns = False  # Nothing but their order told the words from their clues.
        self.lines: dict[str, int] = {}  # By their letters, where the first words of a theme stand.
        self.title = ""  # That of the group which is being read.
        self.groups: dict[str, dict[str, str]] | None = None  # If wanted, each title's entries, with their meanings.
        self._meaning = ""  # That of the entries which are being read.
        self._after_an_article = 0  # Entries that are an article and one word.
        self._possessives = language.english_apostrophes and not keep_possessives
        self._blocks: list[tuple[bytes, bytes]] = []
        self._skipped: dict[str, Skipped] = {}
        self._in_capitals = self._in_lower_case = 0
        self.some_scores: list[str] = []  # Different ones, enough to tell how they are written.
        self._definitions: list[tuple[str, str, str]] = []

    def skip(self, cause: str, example: str = "", count: int = 1) -> None:
        self.check()
        if cause in (TITLE, COMMENT, LABEL) and (title := example.strip(" \t#*_=-:")):
            self.title = " ".join(title.split())
        if example and cause != DUPLICATE and len(self.skipped_lines) < _LINES_NAMED:
            self.skipped_lines.append(SkippedLine(self.line, " ".join(example[:_LONGEST_ENTRY].split()), cause))
        earlier = self._skipped.get(cause) or Skipped(cause, 0, [])
        if example and len(earlier.examples) < 3:
            earlier.examples.append(quoted(example)[1:-1])
        self._skipped[cause] = Skipped(cause, earlier.count + count, earlier.examples)

    @property
    def skipped(self) -> list[Skipped]:
        return list(self._skipped.values())

    def add_plain(self, spellings: list[str]) -> None:
        """Take entries that are nothing but letters, as nearly all are, without looking at each."""
        if max(map(len, spellings), default=0) * 2 > limits.WORD_LETTERS:
            self.line = None
            self.add((spelling, "") for spelling in spellings)
        else:
            self._hold(spellings, [""] * len(spellings))

    def add(self, entries: Iterable[tuple[str, str]]) -> None:
        """Take entries as written, each with its score or an empty string."""
        kept = ((spelling, score) for text, score in entries for spelling in self._cleaned(text))
        while block := list(islice(kept, _BLOCK)):
            scores = [score for _, score in block]
            self.some_scores = list(dict.fromkeys([*self.some_scores, *filter(None, scores)]))[:_BLOCK]
            self.phrases += sum(" " in spelling for spelling, _ in block)
            parted = (spelling for spelling, _ in block if " " in spelling or "'" in spelling)
            nouns = ((spelling, without_article(spelling, self.language)) for spelling in parted)
            self._after_an_article += sum(noun != spelling and " " not in noun for spelling, noun in nouns)
            self._hold([spelling for spelling, _ in block], scores)

    def without(self, is_unwanted: Callable[[str], bool], cause: str) -> "Listing":
        """A list that has no scores, less some of its entries."""
        kept = Listing(self.language, check=self.check)
        kept._skipped, spellings = self._skipped, self.spellings()
        unwanted = dict.fromkeys(filter(is_unwanted, spellings))
        for spelling in unwanted:
            kept.skip(cause, spelling)
        for first in range(0, len(spellings), _BLOCK):
            kept.add_plain([each for each in spellings[first : first + _BLOCK] if each not in unwanted])
        return kept

    def define(self, entry: str, text: str, part: str = "") -> None:
        self._meaning = text[: limits.DEFINITION_CHARACTERS]
        if text:
            self._definitions.append((entry, part, text[: limits.DEFINITION_CHARACTERS]))

    def pairs(self) -> list[tuple[str, str]]:
        """Each entry that has a meaning, and that meaning, as they were written."""
        return [(entry, text) for entry, _, text in self._definitions]

    def definitions(self) -> Iterator[tuple[str, str | None, str]]:
        """Spelling, part of speech and text of each definition that the list gave."""
        for entry, part, written in self._definitions:
            self.check()
            text = _printable(written)
            if (marked := _PART_MARK.match(text)) and marked["part"] in _PARTS:
                part, text = marked["part"], text[marked.end() :]
            for spelling in self._spellings_in(entry) if text else ():
                if is_letters(self._letters_of(spelling)):
                    yield self._as_words(spelling), _PARTS.get(part.lower().rstrip(".")), text

    @property
    def articles_are_noise(self) -> bool:
        """A vocabulary list has one before most of its words. A list of phrases does not, and keeps its own."""
        return not self.keeps_articles and self._after_an_article > max(self.count / 2, 1)

    @property
    def takes_articles_apart(self) -> bool:
        """In another language than English, a theme's noun is learnt with its article and played without it."""
        return self.is_a_theme and self.language != ENGLISH and not self.keeps_articles

    @property
    def case_is_noise(self) -> bool:
        """A list in capitals, or capitalised throughout, is not a list of names."""
        if self._in_capitals >= 0.9 * self.count:
            return True
        return self.language.capital_marks_name and self._in_lower_case <= 0.02 * self.count

    def blocks(self, as_written: bool = False) -> Iterator[tuple[list[str], list[float | None]]]:
        """Spellings, and their scores if the list has any that tell its words apart."""
        decimal, sign = decimal_mark(self.some_scores), -1 if self.ranked else 1
        for packed, scores in self._blocks:
            spellings = self._as_words(packed.decode(), keep_case=as_written).split("\n")
            written = scores.decode().split("\n") if len(self.some_scores) > 1 else []
            yield spellings, [value_of(score, decimal, sign) for score in written]

    def titled(self) -> dict[str, dict[str, str]]:
        """The groups that have titles, with their entries as `blocks` gives them. `BIRDS.` is the title `Birds`."""
        groups: dict[str, dict[str, str]] = {}
        first_typed: dict[str, str] = {}
        for typed, entries in (self.groups or {}).items():
            if title := _printable(typed):
                key = unicodedata.normalize("NFKC", title).casefold().rstrip(".:")
                own = {self._as_words(entry): " ".join(meaning.split()) for entry, meaning in entries.items()}
                groups.setdefault(first_typed.setdefault(key, title), {}).update(own)
        return groups

    def sample(self) -> list[str]:
        """Evenly spaced spellings, enough to judge the list by."""
        return [spelling for block, _ in self.blocks() for spelling in block[:: self.count // _SAMPLE + 1]]

    def spellings(self) -> list[str]:
        return [spelling for block, _ in self.blocks(as_written=True) for spelling in block]

    def _as_words(self, text: str, keep_case: bool = False) -> str:
        """Without what the list as a whole shows to be no part of its words."""
        if self.articles_are_noise and not self.takes_articles_apart:
            text = without_article(text, self.language)
        return lower(text, self.language) if self.case_is_noise and not keep_case else text

    def _hold(self, spellings: list[str], scores: list[str]) -> None:
        self.check()
        if spellings:
            self.count += len(spellings)
            self._in_capitals += sum(map(str.isupper, spellings))
            self._in_lower_case += sum(map(str.islower, spellings))
            text = unicodedata.normalize("NFC", "\n".join(spellings))
            self._blocks.append((text.encode(), "\n".join(scores).encode()))

    def _spellings_in(self, entry: str) -> list[str]:
        """The slash of `el/la estudiante` parts no two spellings."""
        entry = entry[:_LONGEST_ENTRY]
        noun = without_article(entry, self.language) if self.takes_articles_apart else entry
        first, *others = spellings_in(noun, self.language)
        return [entry.removesuffix(noun) + first, *others]

    def _letters_of(self, spelling: str) -> str:
        return fold(without_article(spelling, self.language) if self.takes_articles_apart else spelling, self.language)

    def _cleaned(self, text: str) -> Iterator[str]:
        self.check()
        for spelling in self._spellings_in(text):
            letters = self._letters_of(spelling)
            if not spelling:
                self.skip(EMPTY_LINE)
            elif not is_letters(letters):
                self.skip(NOT_LETTERS, spelling)
            elif len(letters) > limits.WORD_LETTERS or len(text.strip()) > _LONGEST_ENTRY:
                self.skip(TOO_LONG, spelling)
            elif self._possessives and _is_possessive(spelling.lower()):
                self.skip(POSSESSIVE, spelling)
            else:
                if self.is_a_theme and self.line and len(self.lines) < _LINES_NAMED:
                    self.lines.setdefault(letters, self.line)
                if self.groups is not None:
                    self.groups.setdefault(self.title, {}).setdefault(spelling, self._meaning)
                yield spelling


def _printable(text: str) -> str:
    """A terminal would act on a control code."""
    return " ".join("".join(char if char.isprintable() else " " for char in text).split())


def _is_possessive(spelling: str) -> bool:
    return " " not in spelling and spelling.endswith(("'s", "s'")) and spelling[:-2] not in data.NOT_OWNERS
