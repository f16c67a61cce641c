"""Make en/phrases.txt from Debian's `wordnet-base` and the idioms: `python -m wordindex.derive.phrases`.

A phrase of WordNet's is kept if it is written small and the table of word sequences has seen each of its words after
the one before. That leaves out Latin names and most jargon. The table also gives its frequency.
"""

import re
from collections.abc import Iterator
from itertools import chain, pairwise

from wordindex import data
from wordindex.core.languages import ENGLISH
from wordindex.core.letters import words_of
from wordindex.data.idioms import idioms, variants
from wordindex.derive import wordnet
from wordindex.ranking.sequences import english
from wordindex.store.marks import marks_of
from wordindex.store.model import RUDE

FAMILIAR = 3.0  # Above this a phrase gains little, so that single words lead the commonest answers.
# The table sees three words at a time, so it takes a long idiom to be far rarer than it is. None is put below these.
USUAL_FORM, OTHER_FORM = 2.5, 2.0
# Any phrase may end up on a class's sheet, so one that has such a sense at all is left out.
INDELICATE = re.compile(r"\b(sex|masturbat|intercourse|genital|urin|defecat|excrement|pregnan|suicide|prostitut|kill)")
TAXA = ("genus", "family", "order", "class", "phylum", "suborder", "subclass")


def frequency_of(phrase: str) -> float | None:
    """Its Zipf value, if the table has seen each of its words after the one before."""
    table, words = english(), words_of(phrase.lower())
    tokens = [
        token for word in words for token in table.tokens(word.replace("'", "")) if table.spellings[token] == word
    ]
    if len(tokens) != len(words) or not all(table.is_seen_pair(*pair) for pair in pairwise(tokens)):
        return None
    zipf = max(9 - table.cost_of_run(tokens) / 100, 0.01)
    return min(zipf, FAMILIAR + (zipf - FAMILIAR) / 4)


def from_wordnet() -> Iterator[tuple[str, float]]:
    rude = {word for word, heading in data.rude_words("en").items() if heading != "grim"}
    senses = wordnet.senses().values()
    offensive = {
        lemma
        for sense in senses
        for lemma in (sense.lemmas if INDELICATE.search(sense.definition) else sense.offensive_for)
    }
    # WordNet calls each group of animals or plants `bird genus` or the like.
    lemmas = {lemma for sense in senses if not sense.definition.startswith(TAXA) for lemma in sense.lemmas} - offensive
    seen = set()
    for phrase in sorted(lemmas, key=lambda lemma: (" " in lemma, lemma)):  # Hyphens win over spaces.
        words = tuple(re.split("[ -]", phrase))
        if (
            not re.fullmatch("[a-z']+([ -][a-z']+){1,4}", phrase)
            or words in seen
            or rude.intersection(words)
            or "genus" in words
        ):
            continue
        seen.add(words)
        if zipf := frequency_of(phrase):
            yield phrase, zipf


def from_idioms() -> Iterator[tuple[str, float]]:
    """An index takes every bundled phrase to be decent, so tit for tat is left out."""
    for idiom in idioms():
        for form in [*idiom.forms, *chain.from_iterable(map(variants, idiom.forms))]:
            if marks_of(ENGLISH).rudeness(form) != RUDE:
                yield form, max(frequency_of(form) or 0, USUAL_FORM if form == idiom.forms[0] else OTHER_FORM)


def phrases() -> list[tuple[str, float]]:
    """Each run of words once, as it is first spelled and with its highest frequency."""
    found: dict[tuple[str, ...], tuple[str, float]] = {}
    for phrase, zipf in [*from_wordnet(), *from_idioms()]:
        words = tuple(words_of(phrase.lower().replace("'", "")))
        spelling, earlier = found.get(words, (phrase, zipf))
        found[words] = spelling, max(zipf, earlier)
    return sorted(found.values())


if __name__ == "__main__":
    data.write_frequency_table(data.PHRASES, phrases())
