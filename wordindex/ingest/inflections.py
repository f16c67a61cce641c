"""A Hunspell dictionary's words: those of its stems that stand alone, and the inflected forms that are in use.

No affix is applied here. A spell-checker is offered `wordfreq`'s words, and those that it accepts are kept. It takes
up to two milliseconds a word, so it is offered the commonest only, and then more of the short ones that puzzles need.
"""

import re
import time
from collections.abc import Iterator
from itertools import islice, product
from pathlib import Path

from spylls.hunspell import Dictionary

from wordindex.core.errors import InputError
from wordindex.core.languages import Language
from wordindex.core.letters import is_letters
from wordindex.core.messages import Message
from wordindex.core.reporting import Progress
from wordindex.data import book
from wordindex.ingest.formats.reading import ListFile
from wordindex.ingest.formats.zipf import tokens, zipf_table

_BEFORE_THE_BOOK, _COMMONEST, _SHORT, _SHORT_LETTERS = 5_000, 25_000, 6_000, 5
_SHORTEST_COMPOUND, _ENDING = 7, 2
_MOST_SECONDS = 70  # Then a slow machine does without the rarest.
_BETWEEN_REPORTS = 200
_STAGE = "Finding inflected forms"
_STEMS_ONLY = "{file} is a Hunspell dictionary, and only its stems were read; for inflected forms, "


def with_forms(read: ListFile, affixes: Path | None, progress: Progress) -> ListFile:
    language = read.listing.language
    if not affixes:
        notice = Message("stems_only", _STEMS_ONLY + "put its .aff file beside it.", file=read.name)
        return read._replace(notices=[*read.notices, notice])
    progress("Reading the affixes", 0, 0)
    deadline, checker = time.monotonic() + _MOST_SECONDS, _Checker(affixes, language)
    words = read.listing.without(checker.needs_more, "not a word on its own")
    if not language.is_known:
        notice = Message("stems_only", _STEMS_ONLY + "give one of the listed languages.", file=read.name)
        return read._replace(listing=words, notices=[*read.notices, notice])
    stems = words.spellings()
    offered, forms = _candidates(stems, language), list[str]()
    for done, token in enumerate(offered):
        if not done % _BETWEEN_REPORTS:
            progress(_STAGE, done, len(offered))
            if time.monotonic() > deadline:
                break
        forms += checker.spellings_of(token)
    words.add_plain(sorted(set(forms).difference(stems)))
    return read._replace(listing=words)


def _candidates(stems: list[str], language: Language) -> list[str]:
    """As `wordfreq` writes them. A name's letters may be a form too, as those of Casas are."""
    known = set(tokens([stem for stem in stems if stem.islower() and language.capital_marks_name], language))
    others = (token for token in zipf_table(language.code) if token not in known and is_letters(token))
    in_book = tokens([word for word, _, _ in book.banded_words(language.code)], language)
    commonest = list(islice(others, _COMMONEST))
    short = islice((token for token in others if len(token) <= _SHORT_LETTERS), _SHORT)
    in_order = [*commonest[:_BEFORE_THE_BOOK], *in_book, *commonest, *short]
    return [token for token in dict.fromkeys(in_order) if token and token not in known]


class _Checker:
    def __init__(self, affixes: Path, language: Language) -> None:
        self._language = language
        try:
            self._dictionary = Dictionary.from_files(str(affixes.with_suffix("")))
        except Exception as error:  # It has no errors of its own, and raises whatever a bad line leads to.
            template = "{file} is not an affix file that can be read; mend it, or move it away to take the stems alone."
            raise InputError.of("bad_file", template, file=str(affixes)) from error
        rules = self._dictionary.aff
        self._marks = {rules.NEEDAFFIX, rules.ONLYINCOMPOUND, rules.FORBIDDENWORD} - {None}
        self._stands_alone: dict[object, bool] = {}

    def needs_more(self, stem: str) -> bool:
        """French marks 66,000 stems, so one is looked up for all that have its flags and its ending."""
        homonyms = self._dictionary.dic.homonyms(stem)
        if not homonyms or not all(self._marks & each.flags for each in homonyms):
            return False
        sort = (frozenset(frozenset(each.flags) for each in homonyms), stem[-_ENDING:])
        if sort not in self._stands_alone:
            self._stands_alone[sort] = stem in self._stems_of(stem) and self._accepts(stem)
        return not self._stands_alone[sort]

    def spellings_of(self, token: str) -> Iterator[str]:
        """`wordfreq` has no capitals, no ß and no final sigma."""
        for spelling in self._unfolded(token):
            if not self._language.capital_marks_name:
                yield from self._in_either_case(spelling, spelling.capitalize())
            elif self._accepts(spelling):
                yield spelling

    def _in_either_case(self, small: str, capitalised: str) -> Iterator[str]:
        """Any German verb may be made a noun, and that is no reason to have each twice. Compounds are slow to tell."""
        is_a_word = bool(self._stems_of(small)) and self._accepts(small)
        if is_a_word:
            yield small
        stems = self._stems_of(capitalised)
        if any(stem[0].isupper() for stem in stems) if is_a_word else stems or len(small) >= _SHORTEST_COMPOUND:
            yield from filter(self._accepts, [capitalised])

    def _accepts(self, spelling: str) -> bool:
        return bool(self._dictionary.lookuper(spelling, capitalization=False))

    def _stems_of(self, spelling: str) -> list[str]:
        forms = self._dictionary.lookuper.good_forms(spelling, capitalization=False, compound_forms=False)
        return [form.stem for form in forms]

    def _unfolded(self, token: str) -> list[str]:
        for forms in self._language.final_forms:
            token = token[:-1] + forms[0] if token.endswith(forms[1]) else token
        if "ß" not in self._language.accents:
            return [token]
        ways = [("ss", "ß") if part == "ss" else (part,) for part in re.split("(ss)", token)]
        return list(map("".join, product(*ways)))
