"""Make en/thesaurus/: `python -m wordindex.derive.thesaurus`. `wordindex.lexicon.thesaurus` describes the arrays.

The senses are the word book's, the idioms', the lore's and WordNet's.
"""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Set
from functools import cache
from typing import NamedTuple

import numpy as np

from wordindex import data
from wordindex.core.languages import ENGLISH
from wordindex.core.letters import fold
from wordindex.data import book
from wordindex.data.idioms import idioms, variants
from wordindex.data.lore import SORTS, lore
from wordindex.derive import wordnet
from wordindex.derive.english import zipf
from wordindex.derive.lore import lore_senses
from wordindex.lexicon.thesaurus import FORMS, NO_ROW, NO_SENSE, OF_A_NAME, OFFENSIVE, PLAIN, TERM_LETTERS, Array, Lists
from wordindex.lexicon.vectors import english_vectors
from wordindex.ranking import sequences
from wordindex.ranking.clue.wording import FUNCTION_WORDS, words_in
from wordindex.store.marks import marks_of
from wordindex.store.model import RUDE

LONGEST = 110  # A definition is shown beside an answer, so a longer one is cut.
_SUFFIX_OF_CODE = {"n": "noun", "v": "verb", "a": "adj", "s": "adj", "r": "adv"}
_PARENTS = ("@", "@i")
_LINKS = (*_PARENTS, "~", "~i", "&", "^", "$", "#p", "%p", "#m", "%m", "#s", "%s", "=", "*", ">")

Key = tuple[str, str]


class AnySense(NamedTuple):
    part: str
    uses: dict[str, float]  # Each of its spellings, with how often that has this sense.
    definition: str
    offensive_for: Set[str] = frozenset()
    parents: str = ""
    key: Key | None = None
    links: tuple[Key, ...] = ()
    sort: str | None = None  # Of the lore.

    def register(self, spelling: str) -> int:
        if self.sort in ("spoken", "phrases"):
            return PLAIN
        return OFFENSIVE if spelling in self.offensive_for else PLAIN if spelling.islower() else OF_A_NAME

    @property
    def is_shown(self) -> bool:
        return not self.uses.keys() <= self.offensive_for


class TermReading(NamedTuple):
    sense: int
    form: int
    uses: float
    base: str
    register: int


@cache
def term_of(spelling: str) -> str:
    letters = fold(spelling, ENGLISH)
    return letters[:TERM_LETTERS] if letters.isascii() and letters.isalpha() else ""


@cache
def bundled_terms() -> set[str]:
    phrases = [*data.frequency_table(data.PHRASES), *data.frequency_table(data.NAMES)]
    return set(map(term_of, [*data.ENGLISH_WORDS.read_text(encoding="utf-8").split(), *phrases])) - {""}


def is_plain(phrase: str) -> bool:
    """Whether a clue is likely to have all of its words."""
    return all(word in english_vectors() for word in words_in(phrase))


def written_senses() -> Iterator[AnySense]:
    for line in book.headwords("en"):
        if line.meaning and not line.part.startswith("form of"):
            yield AnySense(line.part, {line.word: 0}, line.definition)
    for idiom in idioms():
        forms = [*idiom.forms, *(variant for form in idiom.forms for variant in variants(form))]
        yield AnySense("other", dict.fromkeys(forms, 0), idiom.meaning)


def senses_of_lore() -> Iterator[AnySense]:
    """An ordinary word has the part of speech that the book gives it, so that its forms have the sense too."""
    parts = {line.word: line.part for line in book.headwords("en")}
    for sort, answers, text in lore_senses():
        part = parts.get(answers[0], "noun") if sort == "words" else "noun" if answers[0][0].isupper() else "other"
        yield AnySense("other" if sort == "spoken" else part, dict.fromkeys(answers, 0), text, sort=sort)


def wordnet_senses() -> Iterator[AnySense]:
    senses, uses = wordnet.senses(), wordnet.uses_of_senses()
    for key, pointers in wordnet.pointers().items():
        own = senses[key]
        if not bundled_terms().isdisjoint(map(term_of, own.lemmas)):
            links = [(sign, (_SUFFIX_OF_CODE[code], offset)) for sign, offset, code in pointers if sign in _LINKS]
            parents = [lemma for sign, other in links if sign in _PARENTS for lemma in senses[other].lemmas[:3]]
            lemmas = [lemma for lemma in own.lemmas if term_of(lemma) in bundled_terms() or is_plain(lemma)]
            # Bill the name is seldom what the letters of bill mean.
            counts = {lemma: uses[lemma.lower(), key] / (1 if lemma.islower() else 3) for lemma in lemmas}
            linked = tuple(other for _, other in links)
            yield AnySense(own.part, counts, own.definition, own.offensive_for, " ".join(parents), key, linked)


def inflections(word: str, part: str) -> Iterator[tuple[str, str]]:
    """What its regular forms could be, each with its ending."""
    stem = re.sub(r"(?<=[^aeiou])y$", "i", word)
    doubled = word + word[-1] if re.search("[^aeiou][aeiou][^aeiouwxy]$", word) else None
    must_double = doubled and re.fullmatch("[^aeiou]*[aeiou].", word)
    if part in ("noun", "verb"):
        yield stem + "es" if stem != word or re.search("([sxz]|[cs]h)$", word) else word + "s", "s"
        yield from [(word + "es", "s")] if word.endswith("o") else []
    if part == "noun" and word.endswith("man"):
        yield word[:-2] + "en", "s"
    for ending in {"verb": ("ed", "ing"), "adjective": ("er", "est")}.get(part, ()):
        plain = re.sub("(?<!e)e$", "", word) if ending == "ing" else stem.removesuffix("e")
        yield from ((each + ending, ending) for each in (doubled, None if must_double else plain) if each)


def irregular_forms() -> dict[tuple[str, str], list[tuple[str, str]]]:
    found = defaultdict(list)
    for form, part, lemma in wordnet.irregular_forms():
        endings = [ending for own, ending in FORMS if own == part and ending]
        if endings and form != lemma:
            usual = "ed" if part == "verb" else endings[0]
            found[lemma, part].append((form, next((each for each in endings if form.endswith(each)), usual)))
    return found


def readings_of(senses: list[AnySense]) -> dict[str, list[TermReading]]:
    irregular = irregular_forms()
    numbers = {form: number for number, form in enumerate(FORMS)}

    @cache
    def forms_of(spelling: str, part: str) -> dict[str, str]:
        regular = inflections(spelling, part) if spelling.isalpha() and len(spelling) > 1 else ()
        # A name has no plural here, or bills would be several Bills.
        inflected = [*regular, *irregular.get((spelling, part), ())] if spelling.islower() else []
        listed = {term_of(form): ending for form, ending in inflected if term_of(form) in bundled_terms()}
        return listed | {term_of(spelling): ""}

    found: dict[str, dict[int, TermReading]] = defaultdict(dict)
    for number, sense in enumerate(senses):
        for spelling, uses in sense.uses.items():
            for term, ending in forms_of(spelling, sense.part).items():
                form = numbers.get((sense.part, ending), numbers["other", ""])
                found[term].setdefault(
                    number, TermReading(number, form, uses, term_of(spelling), sense.register(spelling))
                )
    return {term: list(own.values()) for term, own in found.items() if term}


def rarities(readings: list[TermReading]) -> list[int]:
    """A written sense has no count, and is the everyday one."""
    total = sum(reading.uses for reading in readings)
    return [round(math.log(total / reading.uses)) if reading.uses else 0 for reading in readings]


def base_of(term: str, readings: list[TermReading]) -> str:
    uses: dict[str, float] = defaultdict(float)
    for reading in readings:
        uses[reading.base] += reading.uses
    return max(uses, key=uses.__getitem__, default=term)


def weight_of(word: str) -> int:
    return 0 if word in FUNCTION_WORDS or len(word) == 1 else round(100 / (1 + 10 ** (0.8 * (zipf(word) - 5.5))))


def lengths_of(keywords: Lists, weights: Array) -> Array:
    vectors = english_vectors()
    weighted = vectors.of(vectors.words) * (weights[:, None] / 100)
    lengths = [np.linalg.norm(weighted[keywords.at(sense)].sum(axis=0)) for sense in range(len(keywords.sizes))]
    tenths: Array = np.ceil(np.clip(np.array(lengths) * 10, 1, 255)).astype(np.uint8)
    return tenths


def shortened(definition: str) -> str:
    text = definition if len(definition) <= LONGEST else definition.partition(";")[0]
    return text if len(text) <= LONGEST else text[: LONGEST - 3].rpartition(" ")[0].rstrip(",") + "..."


def save(name: str, value: Array | Lists) -> None:
    if isinstance(value, Lists):  # Sizes compress better than starts.
        save(f"{name}-sizes", value.sizes.astype(np.min_scalar_type(value.sizes.max())))
    np.save(data.THESAURUS / f"{name}.npy", value.items if isinstance(value, Lists) else value)


def save_phrases(written: list[AnySense]) -> None:
    spellings = {lemma for sense in wordnet.senses().values() for lemma in sense.lemmas}
    spellings |= {each for sense in written for each in sense.uses} | data.frequency_table(data.NAMES).keys()
    spellings = set(filter(is_plain, spellings)) | {form for line in lore() for form in line.forms}
    phrases = {" ".join(words_in(each)) for each in spellings if len(words_in(each)) > 1}
    (data.THESAURUS / "phrases.txt").write_bytes("".join(f" {each} \n" for each in sorted(phrases)).encode())


def save_answers(senses: list[AnySense]) -> None:
    """One spelling of each of the lore's answers."""
    spellings = {term_of(each): each for sense in reversed(senses) if sense.sort for each in sense.uses}
    lines = [f"{term}\t{spellings[term]}\n" for term in sorted(spellings) if 0 < len(term) < TERM_LETTERS]
    (data.THESAURUS / "answers.txt").write_bytes("".join(lines).encode())


def save_mentions(senses: list[AnySense], terms: list[str], bases: dict[str, str]) -> None:
    """A name has no vector, or one that is like any other name's. So the senses of names are found by their words."""
    mentions = defaultdict(set)
    for number, sense in enumerate(senses):
        if sense.sort or any(sense.register(each) == OF_A_NAME for each in sense.uses):
            for word in set(words_in(" ".join([*sense.uses, sense.definition]))) - FUNCTION_WORDS:
                mentions[bases.get(term := term_of(word.removesuffix("'s")), term)].add(number)
    save("mentions", Lists.of((sorted(mentions[term]) if term else [] for term in terms), np.int32))


def save_terms(senses: list[AnySense], row_of: dict[str, int]) -> dict[str, int]:
    """Returns the row of each word's base."""
    readings = readings_of(senses)
    in_lore = {term_of(word) for sense in senses if sense.sort for word in words_in(sense.definition)}
    terms = sorted({"", *readings, *map(term_of, row_of), *in_lore})
    numbers = {term: number for number, term in enumerate(terms)}
    bases = {term: base_of(term, readings.get(term, [])) or term for term in terms}
    rows = {term_of(word): row for word, row in row_of.items() if term_of(word)} | row_of
    unread = [TermReading(NO_SENSE, FORMS.index(("other", "")), 0, "", PLAIN)]
    each_terms = [readings.get(term, unread) for term in terms]
    save_mentions(senses, terms, bases)
    save("terms", np.array(terms, f"S{TERM_LETTERS}"))
    save("rows", np.array([rows.get(term, rows.get(bases[term], NO_ROW)) for term in terms], np.uint16))
    save("bases", np.array([numbers[bases[term]] - numbers[term] for term in terms], np.int32))
    save("readings", Lists.of(([each.sense for each in own] for own in each_terms), np.int32))
    save("forms", np.array([each.form for own in each_terms for each in own], np.uint8))
    save("registers", np.array([each.register for own in each_terms for each in own], np.uint8))
    save("rarities", np.array([each for own in each_terms for each in rarities(own)], np.uint8))
    return {word: rows.get(bases.get(word, word), row) for word, row in row_of.items()}


def save_senses(senses: list[AnySense], base_rows: dict[str, int], weights: Array) -> None:
    marks = marks_of(ENGLISH)

    def rows_in(sense: AnySense) -> list[int]:
        # A rude word's vector is of its rude use, so it would make the donkey fit a clue for the backside.
        spellings = [each for each in sense.uses if each in sense.offensive_for or marks.rudeness(each) != RUDE]
        words = words_in(" ".join([*spellings, sense.definition, sense.parents]))
        rows = {base_rows[word] for word in words if word in base_rows and word not in FUNCTION_WORDS and word[1:]}
        return sorted(rows) or [base_rows["the"]]  # No list may be empty, and this word weighs nothing.

    keywords = Lists.of(map(rows_in, senses), np.uint16)
    places = {sense.key: number for number, sense in enumerate(senses)}
    links = (sorted({places[key] for key in sense.links if key in places}) for sense in senses)
    texts = (shortened(sense.definition).encode() if sense.is_shown else b"" for sense in senses)
    save("keywords", keywords)
    save("lengths", lengths_of(keywords, weights))
    save("links", Lists.of(links, np.int32))
    save("definitions", Lists.of(texts, np.uint8))


def main() -> None:
    words, written = english_vectors().words, [AnySense("other", {}, ""), *written_senses()]
    senses = [*written, *senses_of_lore(), *wordnet_senses()]
    weights = np.array([weight_of(word) for word in words], np.uint8)
    tokens = {word: token for token, word in enumerate(sequences.english().spellings)}
    data.THESAURUS.mkdir(exist_ok=True)
    save("first", np.array(len(written)))
    save("sorts", np.array([SORTS.index(sense.sort) + 1 if sense.sort else 0 for sense in senses], np.uint8))
    save("weights", weights)
    save("tokens", np.array([tokens.get(word, NO_ROW) for word in words], np.uint16))
    save_senses(senses, save_terms(senses, {word: row for row, word in enumerate(words)}), weights)
    save_phrases(written)
    save_answers(senses)


if __name__ == "__main__":
    main()
