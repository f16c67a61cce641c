"""Every statement that a query runs, on plain `sqlite3`: importing SQLAlchemy would take longer than a query.

No statement outlives its call. A reader that held its lock through a long search would block every edit.
"""

import re
import sqlite3
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from wordindex.core.errors import InputError, OutOfTime
from wordindex.core.languages import LANGUAGES, Language
from wordindex.core.letters import SIGNATURE_BITS, signature, sorted_key
from wordindex.store import files, model
from wordindex.store.model import Edit, Entry, WordChoice, WordList, band_for

LAST_CHARACTER = "\U0010ffff"
PAGE = 5_000
_ROWS_BETWEEN_CHECKS = 1_000
_SIGNATURE_RANGES = 1_000
_ENOUGH_BOOK_WORDS = 200

# The fields in braces depend on the choice of words; `Reader._fill_in` fills them in.
_ENTRY = ", ".join(f"{{{name}}}" if name in ("frequency", "listed") else f"w.{name}" for name in Entry._fields)
# A row that no wordindex could have written fails its statement, so that damage is not met later as a stray value.
_IS_SOUND = f"""typeof(w.letters) = 'text' AND typeof(w.spelling) = 'text' AND {{frequency}} BETWEEN 0 AND 9
    AND w.rude BETWEEN {model.DECENT} AND {model.RUDE} AND w.tier BETWEEN {model.ORDINARY} AND {model.WITH_PHRASES}
    AND (w.tier != {model.WITH_NAMES} OR w.kind IN {(model.NAME, model.ABBREVIATION, model.CONTRACTION)})
    AND (w.age IS NULL OR w.age IN {model.BANDS})"""
_CHOSEN = "{chosen}"
_IN_LIST = "FROM list_words l WHERE l.list_id IN ({}) AND l.letters = w.letters AND l.spelling = w.spelling"
_AFTER = "(w.letters, w.spelling) > (:letters, :spelling) AND w.letters < :end"
_PAGE_OF_MATCHES = f"{_AFTER} AND w.letters GLOB :glob AND {_CHOSEN} ORDER BY w.letters, w.spelling LIMIT {PAGE}"

# Lists travel as one JSON parameter, since builds of SQLite limit the number of parameters.
# CROSS JOIN fixes the order of the loops.
SQL = {
    "settings": "SELECT name, value FROM settings",
    "sources": "SELECT name FROM sources ORDER BY id",
    "lists": "SELECT id, name, named, scored, size FROM lists ORDER BY id",
    "sources_of_list": "SELECT name FROM sources WHERE list_id = :list ORDER BY id",
    "lists_with": """SELECT name FROM lists WHERE EXISTS (
        SELECT 1 FROM list_words WHERE list_id = id AND letters = :letters AND spelling = coalesce(:spelling, spelling)
    ) ORDER BY id""",
    "only_in": """SELECT spelling FROM list_words a WHERE list_id = :first AND NOT EXISTS (
        SELECT 1 FROM list_words b WHERE b.list_id = :second AND b.letters = a.letters AND b.spelling = a.spelling
    ) AND kind != 'set phrase' ORDER BY letters, spelling""",
    "scores": "SELECT spelling, score FROM list_words WHERE list_id = :list",
    "definitions": """SELECT d.spelling, d.part, d.text, l.name
        FROM definitions d CROSS JOIN lists l ON l.id = d.list_id
        WHERE d.letters = :letters ORDER BY d.list_id, d.place""",
    "definitions_among": """SELECT d.letters, d.text FROM json_each(:items) j
        CROSS JOIN definitions d ON d.letters = j.value""",
    "any_definition": "SELECT 1 FROM definitions LIMIT 1",
    "rude": "SELECT spelling FROM words WHERE rude = 2",
    "tiers": "SELECT tier, count(*) FROM words GROUP BY tier",
    "book_words": """SELECT (SELECT count(*) FROM (SELECT 1 FROM words w WHERE {chosen} AND age LIMIT :most)),
        (SELECT count(*) FROM (SELECT 1 FROM words w WHERE {chosen} LIMIT 2 * :most))""",
    "any_word": "SELECT 1 FROM words LIMIT 1",
    "all_stopwords": "SELECT spelling, origin FROM stopwords ORDER BY letters, spelling",
    "all_edits": "SELECT target, action, spelling FROM edits ORDER BY letters",
    "stopwords": "SELECT spelling, origin FROM stopwords WHERE letters = :letters",
    "source": """SELECT s.name FROM words w JOIN sources s ON s.id = w.source_id
        WHERE w.letters = :letters AND w.spelling = :spelling""",
    "entries": f"SELECT {_ENTRY} FROM json_each(:items) j CROSS JOIN words w ON w.letters = j.value WHERE {_CHOSEN}",
    "buckets": f"""SELECT j.value, (
            SELECT group_concat(m.letters, ' ') FROM masked_keys m CROSS JOIN words w ON w.letters = m.letters
            WHERE m.mask = j.value AND {_CHOSEN}
        ) FROM json_each(:items) j""",
    "starting": """SELECT group_concat(letters, ' ') FROM (
            SELECT letters FROM words WHERE letters > :prefix AND letters < :end ORDER BY letters LIMIT :most
        )""",
    # Hops from each first word to the first with another next letter, instead of reading them all.
    "branches": """WITH RECURSIVE hop(first) AS (
            SELECT (SELECT min(letters) FROM words WHERE letters > :prefix AND letters < :end)
            UNION ALL
            SELECT (SELECT min(letters) FROM words WHERE letters > substr(first, 1, :size) || :last AND letters < :end)
            FROM hop WHERE first IS NOT NULL
        ) SELECT group_concat(first, ' ') FROM hop""",
    "anagrams": f"""SELECT {_ENTRY} FROM sorted_keys s CROSS JOIN words w ON w.letters = s.letters
        WHERE s.signature = :signature AND s.key = :key AND {_CHOSEN}""",
    "within": f"""SELECT s.key, {_ENTRY} FROM json_each(:items) j
        CROSS JOIN sorted_keys s ON s.signature >= j.value AND s.signature < j.value + :span
        CROSS JOIN words w ON w.letters = s.letters
        WHERE ({{lacking}}) = 0 AND length(s.key) BETWEEN :shortest AND :longest AND {_CHOSEN}""",
    "matches": f"SELECT {_ENTRY} FROM words w WHERE {_PAGE_OF_MATCHES}",
    "matches_of_length": f"""SELECT {_ENTRY} FROM words w INDEXED BY words_by_length
        WHERE w.length = :length AND {_PAGE_OF_MATCHES}""",
    "matches_with_ending": f"""SELECT {_ENTRY} FROM words w INDEXED BY words_by_ending
        WHERE w.ending = :ending AND {_PAGE_OF_MATCHES}""",
}


class Reader:
    def __init__(self, path: Path, copy: Path | None = None) -> None:
        """`copy` is an upgraded copy to read instead, of an older index that cannot be written."""
        self.path = path
        self._identity = files.identity(path)  # Taken first: a swap just after it then shows as a change.
        self.file = copy or path
        self._connection = files.connect(self.file)
        self._version = self._data_version()
        self.outdated = not files.is_current(self._connection, path)
        try:
            settings = {} if self.outdated else dict(self._rows("settings"))
            self.lists = [] if self.outdated else [WordList(*row) for row in self._rows("lists")]
        except sqlite3.Error as error:
            raise files.explained(error, path) from error
        if settings.get("language", "en") not in LANGUAGES:
            raise files.damaged(path, "its language is unknown")
        if not all(isinstance(each.name, str) for each in self.lists):
            raise files.damaged(path, "a list has no name")
        self.language = LANGUAGES[settings.get("language", "en")]
        self.credit: str | None = settings.get("credit")
        self.alphabet: str = settings.get("alphabet", "")
        self._statement = lru_cache(maxsize=64)(self._fill_in)
        self.stands_in_for: Language | None = None  # The index's own language, if this is not it.
        self._stand_ins: dict[Language, Reader] = {}

    def close(self) -> None:
        for each in self._stand_ins.values():
            each.close()
        self._connection.close()

    def in_language(self, language: Language) -> "Reader":
        """Itself, or else a reader of a stand-in."""
        if language != self.language and language not in self._stand_ins:
            from copy import copy

            from wordindex.store.stand_in import stand_in

            other = copy(self)
            other._connection, other._stand_ins, other.lists = stand_in(self._connection, language), {}, []
            other.language, other.alphabet, other.stands_in_for = language, language.alphabet, self.language
            self._stand_ins[language] = other
        return self._stand_ins.get(language, self)

    def changed(self) -> bool:
        """Whether an ingest has replaced the file, or an edit changed it, since it was opened."""
        return files.identity(self.path) != self._identity or self._data_version() != self._version

    def sources(self, of: WordList | None = None) -> list[str]:
        return [name for (name,) in (self._rows("sources_of_list", list=of.id) if of else self._rows("sources"))]

    def lists_with(self, letters: str, spelling: str | None = None) -> list[str]:
        return [name for (name,) in self._rows("lists_with", letters=letters, spelling=spelling)]

    def only_in(self, first: WordList, second: WordList) -> list[str]:
        return [spelling for (spelling,) in self._rows("only_in", first=first.id, second=second.id)]

    def scores(self, of: WordList) -> dict[str, float | None]:
        return dict(self._rows("scores", list=of.id))

    def definitions(self, letters: str) -> list[tuple[str, str | None, str, str]]:
        """Spelling, part of speech, text and list of each definition that came with a list."""
        return self._rows("definitions", letters=letters)

    def definitions_among(self, words: Collection[str]) -> list[tuple[str, str]]:
        """Letters and text. Most indexes have none, and then the words need not be sent."""
        return self._rows("definitions_among", items=_as_json(words)) if self._rows("any_definition") else []

    def rude_words(self) -> list[str]:
        """Each rude spelling, hidden ones too."""
        return [spelling for (spelling,) in self._rows("rude")]

    def count_by_tier(self) -> dict[int, int]:
        return dict(self._rows("tiers"))

    def is_empty(self) -> bool:
        return not self._rows("any_word")

    def has_book_words(self, lists: tuple[str, ...]) -> bool:
        """Whether these lists have a good many words of the word book or, if they are short, are half made of them."""
        statement = self._statement("book_words", WordChoice(lists=lists))
        [(in_book, in_all)] = self._run(statement, {"most": _ENOUGH_BOOK_WORDS})
        return bool(in_book and 2 * in_book >= in_all)

    def stopwords(self, letters: str | None = None) -> list[tuple[str, str]]:
        """Spelling and origin of every stopword, or of those with these letters."""
        rows = self._rows("all_stopwords") if letters is None else self._rows("stopwords", letters=letters)
        if any(origin not in (model.DEFAULT, model.FILE, model.OWN) for _, origin in rows):
            raise files.damaged(self.path, "a stopword has no origin")
        return rows

    def edits(self) -> list[Edit]:
        return [Edit(*row) for row in self._rows("all_edits")]

    def edited(self, target: str, action: str) -> list[str]:
        return [edit.spelling for edit in self.edits() if edit[:2] == (target, action)]

    def source(self, entry: Entry) -> str | None:
        rows = self._rows("source", letters=entry.letters, spelling=entry.spelling)
        return rows[0][0] if rows else None

    def entries(self, words: Sequence[str], choice: WordChoice) -> list[Entry]:
        """The chosen spellings of these strings of letters."""
        found = list(map(Entry._make, self._run(self._statement("entries", choice), {"items": _as_json(words)})))
        if {entry.letters for entry in found}.difference(words):
            raise files.damaged(self.path, "a word is filed under other letters")
        return found

    def buckets(self, masks: Sequence[str], choice: WordChoice) -> dict[str, list[str]]:
        """The words under each mask. A mask that fits only one word is not stored and comes back empty."""
        rows = self._run(self._statement("buckets", choice), {"items": _as_json(masks)})
        return {mask: joined.split() if joined else [] for mask, joined in rows}

    def starting(self, prefix: str, most: int) -> list[str]:
        """The letters of the first few longer words that start with `prefix`, hidden ones too."""
        [(joined,)] = self._rows("starting", prefix=prefix, end=prefix + LAST_CHARACTER, most=most)
        return joined.split() if joined else []

    def branches(self, prefix: str) -> list[str]:
        """For each letter that can follow `prefix`, the first word that has it there."""
        end = prefix + LAST_CHARACTER
        [(joined,)] = self._rows("branches", prefix=prefix, end=end, size=len(prefix) + 1, last=LAST_CHARACTER)
        return joined.split() if joined else []

    def anagrams(self, letters: str, choice: WordChoice) -> list[Entry]:
        """The chosen entries with exactly these letters."""
        key = sorted_key(letters)
        rows = self._run(self._statement("anagrams", choice), {"signature": signature(key), "key": key})
        return list(map(Entry._make, rows))

    def within(
        self, letters: str, blanks: int, lengths: range, choice: WordChoice, expired: Callable[[], bool]
    ) -> Iterator[tuple[str, Entry]]:
        """Key and entry of each word that a rack can make, among a few that its signature cannot rule out."""
        rack = signature(sorted_key(letters))
        starts, span = _signature_ranges(rack, blanks)
        # `x & (x - 1)` clears one bit, so each blank forgives one lacking letter.
        lacking = "s.signature & :foreign" if blanks <= 4 else "0"
        for _ in range(min(blanks, 4)):
            lacking = f"({lacking}) & (({lacking}) - 1)"
        bounds = {"span": span, "foreign": ~rack, "shortest": lengths.start, "longest": lengths.stop - 1}
        statement = self._statement("within", choice, lacking)
        # With many blanks nearly every word fits, and a batch must stay small enough to be used before time is up.
        step = 50 if blanks < 3 else 5
        for first in range(0, len(starts), step):
            items = str(starts[first : first + step])  # Which is JSON too.
            for row in self._run_until(expired, statement, bounds | {"items": items}):
                yield row[0], Entry._make(row[1:])

    def matches(self, glob: str, choice: WordChoice, expired: Callable[[], bool]) -> Iterator[Entry]:
        """The entries whose letters fit a GLOB, in alphabetical order. Its start, end and length narrow the scan."""
        places = re.sub(r"\[.*?\]", "?", glob)
        prefix, ending = re.split(r"[*?]", places)[0], places[-2:]
        length = None if "*" in places else len(places)
        # Short words are few, so for them the length is the better filter.
        if len(ending) == 2 and ending.isalpha() and (length is None or length > 6):
            statement = self._statement("matches_with_ending", choice)
        else:
            statement = self._statement("matches" if length is None else "matches_of_length", choice)
        fixed = {"glob": glob, "end": prefix + LAST_CHARACTER, "length": length, "ending": ending}
        after = {"letters": prefix, "spelling": ""}
        while True:
            page = list(map(Entry._make, self._run_until(expired, statement, fixed | after)))
            yield from page
            if len(page) < PAGE:
                return
            after = {"letters": page[-1].letters, "spelling": page[-1].spelling}

    def _fill_in(self, name: str, choice: WordChoice, lacking: str = "0") -> str:
        """A statement with the one test of whether a player may use a word.

        Only numbers go into the text. A condition that the choice does not need is left out, and costs nothing.
        """
        chosen = [list_named(each, self.lists) for each in choice.lists]
        in_list = _IN_LIST.format(", ".join(str(int(each.id)) for each in chosen))
        listed = f"EXISTS (SELECT 1 {in_list})" if chosen else "1"
        # Scores order their own list only, so they count when it is the only one chosen.
        frequency = f"coalesce((SELECT l.frequency {in_list}), w.frequency)" if len(set(chosen)) == 1 else "w.frequency"
        conditions = [f"w.tier IN ({', '.join(map(str, sorted(choice.tiers)))})", listed]
        if choice.min_frequency:
            conditions.append(f"({frequency} >= {float(choice.min_frequency)} OR w.own)")
        if choice.age:
            conditions.append(f"(w.age <= {band_for(choice.age)} OR w.own)")
        if choice.is_clean:
            conditions.append(f"w.rude != {model.RUDE}")
        condition = "1" if choice.everything else " AND ".join(conditions)
        listed = f"CASE WHEN {_IS_SOUND.format(frequency=frequency)} THEN {listed} ELSE json('unsound') END"
        return SQL[name].format(frequency=frequency, listed=listed, chosen=condition, lacking=lacking)

    def _rows(self, name: str, **parameters: object) -> list[Any]:
        rows = self._run(SQL[name], parameters)
        if any(isinstance(value, bytes) for row in rows for value in row):
            raise files.damaged(self.path, "a table holds a value of the wrong type")
        return rows

    def _run(self, statement: str, parameters: dict[str, Any]) -> list[Any]:
        try:
            return self._connection.execute(statement, parameters).fetchall()
        except (sqlite3.Error, UnicodeDecodeError) as error:
            files.raise_explained(error, self.path)

    def _run_until(self, expired: Callable[[], bool], statement: str, parameters: dict[str, Any]) -> Iterator[Any]:
        """The rows of a scan. Once time is up, a few more of those found by then, and then `OutOfTime`."""
        rows: list[Any] = []
        self._connection.set_progress_handler(expired, 200_000)
        try:
            if not expired():
                rows.extend(self._connection.execute(statement, parameters))
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorcode", 0) != sqlite3.SQLITE_INTERRUPT:
                files.raise_explained(error, self.path)
            if not expired():  # SQLite swallows what the handler raises, and only Ctrl-C is raised there.
                raise KeyboardInterrupt from None
        finally:
            self._connection.set_progress_handler(None, 0)
        for first in range(0, len(rows) or 1, _ROWS_BETWEEN_CHECKS):
            yield from rows[first : first + _ROWS_BETWEEN_CHECKS]
            if expired():
                raise OutOfTime

    def _data_version(self) -> object:
        return self._run("PRAGMA data_version", {})


def list_named(name: str, lists: Sequence[WordList], field: str = "list") -> WordList:
    for each in lists:
        if each.name.casefold() == name.strip().casefold():
            return each
    template = "There is no list {name:quoted}; the index has " + ("{known:and}." if lists else "none.")
    raise InputError.of("no_list", template, field, name=name, known=[each.name for each in lists])


def _signature_ranges(rack: int, blanks: int) -> tuple[list[int], int]:
    """The starts and the common width of the runs of signatures that a rack's words can lie in.

    Decides one letter's bit after another, from the top, until there are too many runs to seek to.
    """
    runs = [(0, blanks)]
    bit = 1 << 2 * SIGNATURE_BITS
    while bit > 1 << SIGNATURE_BITS and len(runs) * 2 <= _SIGNATURE_RANGES:
        bit >>= 1
        cost = 0 if rack & bit else 1
        runs += [(start | bit, spare - cost) for start, spare in runs if spare >= cost]
    return sorted(start for start, _ in runs), bit


def _as_json(words: Collection[str]) -> str:
    """Words seldom need escaping, and importing `json` takes a fortieth of a short query's time."""
    letters = "".join(words)
    if words and letters.isprintable() and '"' not in letters and "\\" not in letters:
        return '["' + '","'.join(words) + '"]'
    import json

    return json.dumps(list(words))
