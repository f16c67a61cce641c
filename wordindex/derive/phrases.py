"""Make phrases-en.txt from Debian's `wordnet-base`: `python -m wordindex.derive.phrases`.

A phrase is kept if it is written small and the table of word sequences has seen each of its words after the one
before. That leaves out Latin names and most jargon. The table also gives its frequency.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from wordindex import data
from wordindex.derive import wordnet
from wordindex.ranking.sequences import english

FAMILIAR = 3.0  # Above this a phrase gains little, so that single words lead the commonest answers.
# Any phrase may end up on a class's sheet, so one that has such a sense at all is left out.
INDELICATE = re.compile(r"\b(sex|masturbat|intercourse|genital|urin|defecat|excrement|pregnan|suicide|prostitut|kill)")
TAXA = ("genus", "family", "order", "class", "phylum", "suborder", "subclass")


def phrases() -> Iterator[tuple[str, float]]:
    table, rude = english(), {word for word, heading in data.rude_words().items() if heading != "grim"}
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
        tokens = [
            token for word in words for token in table.tokens(word.replace("'", "")) if table.spellings[token] == word
        ]
        if len(tokens) == len(words) and all(table.is_seen_pair(*pair) for pair in pairwise(tokens)):
            zipf = max(9 - table.cost_of_run(tokens) / 100, 0.01)
            yield phrase, min(zipf, FAMILIAR + (zipf - FAMILIAR) / 4)


if __name__ == "__main__":
    data.PHRASES.write_text("".join(f"{phrase}\t{zipf:.2f}\n" for phrase, zipf in sorted(phrases())), encoding="utf-8")
