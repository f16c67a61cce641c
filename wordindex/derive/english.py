"""Make en/words.txt: `python -m wordindex.derive.english`.

Needs Debian's `scowl`, `wordnet-base` and `hunspell-en-gb`.
"""

import re
import shutil
from collections.abc import Iterator
from pathlib import Path

import wordfreq

from wordindex import data
from wordindex.core.languages import LANGUAGES
from wordindex.core.letters import fold
from wordindex.data import book
from wordindex.derive import scowl, wordnet

# The largest SCOWL size taken for each part. Past 70 come words that few dictionaries have.
SIZES = {"words": 70, "contractions": 60, "upper": 60, "proper-names": 50, "abbreviations": 50}
# SCOWL files these under abbreviations, but they have become words.
CLIPPED = ["admin", "app", "bro", "bros", "intro", "morph", "pend", "prelim", "psi", "stat", "tech", "vocab"]
BRITISH_DICTIONARY = Path("/usr/share/hunspell/en_GB.dic")
IN_USE = 2.5  # The Zipf value from which a word is worth a second look.
FORM_IN_USE = 1.8  # And from which an inflection of it is.
PREFIXES = ("e", "re", "un", "de", "pre", "co", "non", "bio", "eco", "cyber", "crypto", "micro", "multi", "nano")
SUFFIXES = ("er", "r", "ing", "ed", "ness", "ly", "able")


def zipf(word: str) -> float:
    return float(wordfreq.zipf_frequency(word, "en"))


def standard_entries() -> set[str]:
    found = set(CLIPPED)
    for part, largest in SIZES.items():
        entries = [word for word, size in scowl.sizes([part]).items() if size <= largest]
        # In a plain list, a lower-case abbreviation would pass for a word.
        found.update(word for word in entries if part != "abbreviations" or not word.islower())
    variants = scowl.sizes(["words"], ["variant_1", "variant_2", "british_variant_1"])
    found.update(word for word, size in variants.items() if size <= 60 and word.islower() and zipf(word) >= IN_USE)
    contracted = {f"{word}'s" for word in data.NOT_OWNERS}
    return {word for word in found if not word.endswith("'s")} - {"i"} | contracted


def inflections(word: str) -> list[str]:
    """Its regular forms that are in use."""
    stems = {word.removesuffix("e"), word + word[-1]}
    plural = re.sub("([^aeiou])y$", r"\1ie", re.sub("([sxz]|[cs]h)$", r"\1e", word)) + "s"
    forms = [plural, *(stem + ending for stem in stems for ending in ("ing", "ed", "er", "ers"))]
    return [form for form in forms if zipf(form) >= FORM_IN_USE]


def newer_words(standard: set[str]) -> Iterator[str]:
    """Words in use that SCOWL lacks. Frequency alone would let in names and slips, so each needs two witnesses."""
    sizes = scowl.sizes(["words"])
    names = {name.lower(): size for name, size in scowl.sizes(scowl.NAME_PARTS).items()}
    familiar = {word for word, size in sizes.items() if size <= 50}
    british = set(re.findall(r"(?m)^[^/\s]+", BRITISH_DICTIONARY.read_text(encoding="utf-8")))
    lemmas = {lemma for sense in wordnet.senses().values() for lemma in sense.lemmas}
    # Such as `theres`, or `cafe` beside café: their letters are there already.
    respelled = {word.translate(str.maketrans("éèêñï", "eeeni", "'")) for word in standard}
    # Such as `icecream`, unless a spelling dictionary runs it together too. WordNet lists loose spellings.
    run_together = {re.sub("[ -]", "", lemma) for lemma in lemmas if re.search("[ -]", lemma)}
    respelled |= run_together - british - (lemmas & sizes.keys())

    def is_well_formed(word: str) -> bool:
        halves = [(word[:cut], word[cut:]) for cut in range(1, len(word))]
        return any(
            (first in PREFIXES or (first in familiar and len(first) > 2))
            and (second in SUFFIXES or (second in familiar and len(second) > 1))
            and len(word) > 4
            for first, second in halves
        )

    for word in wordfreq.top_n_list("en", 100_000):
        if not re.fullmatch("[a-z]{4,}", word) or word in respelled or zipf(word) < IN_USE:
            continue
        forms = [form for form in inflections(word) if form not in standard and form not in names]
        is_verb = f"{word}s" in forms and any(form.endswith("ing") for form in forms) and len(forms) > 2
        listed = [sizes.get(word, 100) <= 80, word in british, word in lemmas]
        swapped = {word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(len(word) - 1)}
        if not any(listed[:2]) and len(word) > 5 and swapped & familiar:  # A slip, such as `recieve`.
            accepted = False
        elif word in names and not is_verb:  # Then it takes two dictionaries that write it small, and no other way.
            accepted = all(word in each and word.title() not in each for each in (british, lemmas))
        else:
            accepted = is_verb or sum([*listed, is_well_formed(word)]) > 1
        if accepted and not re.fullmatch("[ivxlc]+", word):
            yield from [word, *(form for form in forms if is_verb or form == f"{word}s")]


def words_with_capitals() -> Iterator[str]:
    """Common words that are often written with capitals, which would make them abbreviations or names."""
    yield from (word for word, size in scowl.sizes(["words"]).items() if size <= 35 and re.fullmatch("[A-Z]{2,}", word))
    # Acronyms that are said as words, and that some dictionary writes small.
    words, names = scowl.sizes(["words"]), scowl.sizes(["upper", "proper-names"])
    for acronym, size in scowl.sizes(["abbreviations"]).items():
        sayable = re.fullmatch("([B-DF-HJ-NP-TV-Z][AEIOU])+[B-DF-HJ-NP-TV-Z]", acronym)
        word = acronym.lower()
        # Three letters spell something by chance, so those must have a plural in use too.
        settled = len(word) > 3 or (words.get(word, 100) <= 80 and zipf(f"{word}s") >= zipf(word) - 0.6)
        if sayable and settled and size <= 50 and word in words and word.title() not in names:
            yield acronym
    for sense in wordnet.senses().values():
        if not sense.is_instance:
            yield from (lemma for lemma in sense.lemmas if re.fullmatch("([A-Z][aeiou]){2,}", lemma))


def written_words(standard: set[str]) -> Iterator[str]:
    """Those of en/newer.txt and of the word book, with their forms. Cafe is left out, since SCOWL has café."""
    only_accented = {fold(word, LANGUAGES["en"]) for word in standard if word.isalpha() and word.islower()} - standard
    lines = [line.split() for line in data.lines_of(data.NEWER_WORDS)]
    lines += [[headword.word, *headword.forms] for headword in book.headwords("en")]
    return (word for line in lines if line[0] not in only_accented for word in line)


def entries() -> set[str]:
    standard = standard_entries()
    return {
        *standard,
        *newer_words(standard),
        *written_words(standard),
        *(word.lower() for word in words_with_capitals() if zipf(word) >= IN_USE),
    }


if __name__ == "__main__":
    data.ENGLISH_WORDS.write_text("".join(f"{word}\n" for word in sorted(entries())), encoding="utf-8")
    shutil.copyfile(scowl.COPYRIGHT, data.FOLDER / "SCOWL-copyright.txt")
