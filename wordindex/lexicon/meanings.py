"""What a word means: by the user's own lists first, then by the word book and, in English, by WordNet."""

from dataclasses import dataclass
from typing import NamedTuple

from wordindex.core.languages import ENGLISH, Language
from wordindex.core.letters import fold, letters_of, lower
from wordindex.core.messages import Message
from wordindex.data import book
from wordindex.lexicon import everyday, wordnet
from wordindex.lexicon.absence import why_absent
from wordindex.lexicon.lexicon import Lexicon

_BY_THE_BOOK = "wordindex"
_BY_WORDNET = "WordNet"


@dataclass(frozen=True)
class Definition:
    word: str  # The form that is defined: goose, for geese.
    part: str | None  # Of speech, if it is known.
    text: str
    source: str  # wordindex, WordNet, or the name of one of the user's lists.


@dataclass(frozen=True)
class DefineResult:
    word: str
    definitions: list[Definition]
    reason: str | None


class _Lemma(NamedTuple):
    """A word of which the typed one may be a form, if it is one of these parts of speech."""

    word: str
    parts: list[str]


def define(lexicon: Lexicon, word: str) -> DefineResult:
    found = definitions(lexicon, word)
    return DefineResult(word, found, None if found else _why_none(lexicon, word))


def definitions(lexicon: Lexicon, word: str) -> list[Definition]:
    letters, typed = letters_of(word, lexicon.language, "word"), word.strip()
    english = lexicon.language == ENGLISH
    lemmas = _lemmas(letters) if english else []
    forms = dict.fromkeys([letters, *(lemma.word for lemma in lemmas)])
    own = [Definition(*row) for form in forms for row in lexicon.definitions(form)]
    bundled = _bundled(lexicon, typed, letters, lemmas) if english else _from_another_book(typed, lexicon.language)
    return list(dict.fromkeys([*own, *bundled]))


def _from_another_book(typed: str, language: Language) -> list[Definition]:
    own, headwords = everyday.lines_for(typed, language)
    lines = [*([own] if own and not own.base else []), *headwords]
    return [Definition(line.word, line.part, line.definition, _BY_THE_BOOK) for line in lines]


def _lemmas(letters: str) -> list[_Lemma]:
    """The book's headwords come first, since it knows that does is seldom from doe."""
    parts = {headword.word: wordnet.parts_with_ending(letters) for headword in everyday.headwords_of(letters)}
    for lemma, part in wordnet.lemmas(letters):
        parts.setdefault(lemma, []).append(part)
    return [_Lemma(*pair) for pair in parts.items()]


def _bundled(lexicon: Lexicon, typed: str, letters: str, lemmas: list[_Lemma]) -> list[Definition]:
    # `we're` is not were, but `café` is cafe.
    apt, inapt = _from_book(letters, lemmas) if typed.isalpha() else ([], [])
    senses = _senses(lexicon, typed, letters, lemmas, in_book=bool(apt or inapt))
    decent = [Definition(*row[:3], _BY_WORDNET) for row in senses if row.mark != wordnet.OFFENSIVE]
    offensive = [Definition(*row[:3], _BY_WORDNET) for row in senses if row.mark == wordnet.OFFENSIVE]
    # A first capital asks for the name, as in Polish. A word in capitals throughout is how puzzles are written.
    name = [each for each in decent if each.word == typed and not typed.islower() and not typed.isupper()]
    # The idioms take longer to read than the rest, so a word that has a meaning does without them.
    idiom = [] if typed.isalpha() and (apt or senses) else _from_idioms(letters)
    return [*name, *apt, *idiom, *decent, *inapt, *([] if lexicon.choice.clean else offensive)]


def _from_book(letters: str, lemmas: list[_Lemma]) -> tuple[list[Definition], list[Definition]]:
    """The meanings that suit the word, and those that suit only its headword: a train is not what trained means."""
    apt: list[Definition] = []
    inapt: list[Definition] = []
    own, headwords, parts = everyday.own_line(letters), everyday.headwords_of(letters), dict(lemmas)
    if own and own.meaning and not own.base:
        apt.append(Definition(own.word, own.part, own.definition, _BY_THE_BOOK))
    for headword in headwords:
        if headword.meaning:
            suits = headword.part in parts[headword.word]
            (apt if suits else inapt).append(
                Definition(headword.word, headword.part, headword.definition, _BY_THE_BOOK)
            )
    if own and headwords and own.base:
        headword = headwords[0]
        part = headword.part if apt or not parts[headword.word] else parts[headword.word][-1]
        apt.append(Definition(own.word, part, own.definition, _BY_THE_BOOK))
    return apt, inapt


def _from_idioms(letters: str) -> list[Definition]:
    idiom = everyday.idiom(letters)
    return [Definition(idiom.forms[0], "idiom", idiom.meaning, _BY_THE_BOOK)] if idiom else []


def _senses(lexicon: Lexicon, typed: str, letters: str, lemmas: list[_Lemma], in_book: bool) -> list[wordnet.Row]:
    language = lexicon.language
    direct = wordnet.senses(letters)
    small = lower(typed, language)
    alike = [row for row in direct if row.spelling == small]
    inflected = [
        row
        for lemma in lemmas
        for row in wordnet.senses(fold(lemma.word, language))
        if row.part in lemma.parts and row.spelling.islower() and (row.spelling.isalpha() or not typed.isalpha())
    ]
    capitalised = [row for row in direct if row.spelling == typed != small]
    # `polish` is not Polish, nor `were` we're: other spellings of the letters count only if there is nothing else.
    others = [] if in_book else [row for row in direct if row.mark != wordnet.NAMESAKE or typed != small]
    return [*alike, *inflected, *capitalised] or others


def _why_none(lexicon: Lexicon, word: str) -> Message:
    if lexicon.choice.clean and definitions(lexicon.but(clean=False), word):
        return Message("rude_senses", "That word has only sexual or insulting meanings, which <clean> leaves out.")
    if not lexicon.stored([fold(word, lexicon.language)]):
        return why_absent(word, lexicon)
    if lexicon.language == ENGLISH:
        where = "the word book, WordNet or your lists"
    elif book.exists(lexicon.language.code):
        where = "the word book or your lists"
    else:
        where = "your lists, and its language has no word book"
    return Message("no_definition", "{word:quoted} is in the index, but has no definition in " + where + ".", word=word)
