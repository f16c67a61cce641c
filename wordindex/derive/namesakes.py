"""Make en/namesakes.txt from Debian's `scowl`: `python -m wordindex.derive.namesakes`.

`wordfreq` ignores case, so the rare noun `louis` has the frequency of the name Louis. Such a word is given the
frequency that its own inflections suggest or, if that is less, one that is high for a word of its SCOWL size.

A word that SCOWL rates as obscure may also have borrowed from an obscure name, from another language (`mein`) or from
slipshod spelling (`takin`, `heres`). That is less sure, so it is only put a little below the familiar words.
"""

from collections import defaultdict
from collections.abc import Iterator
from statistics import quantiles

import wordfreq

from wordindex import data
from wordindex.derive import scowl
from wordindex.derive.english import inflections, zipf

EVERYDAY_SIZE = 20  # Words up to this size are common in their own right.
OBSCURE_SIZE = 60
DOUBTFUL = 2.5  # The Zipf value of a word that may have borrowed its own.
NEIGHBOURS = ("de", "es", "fr", "it")  # The languages that English text most often quotes.
ABOVE_INFLECTION = 0.5  # A word is usually about three times as common as its commonest inflection.


def own_frequencies() -> Iterator[tuple[str, float]]:
    sizes = {
        word: size
        for word, size in scowl.sizes(["words"]).items()
        if word.islower() and word.isalpha() and len(word) > 1
    }
    names: dict[str, int] = {}
    for name, size in scowl.sizes(scowl.NAME_PARTS).items():
        names[name.lower()] = min(size, names.get(name.lower(), size))
    by_size = defaultdict(list)
    for word, size in sizes.items():
        if word not in names and size <= 80:
            by_size[size].append(zipf(word))
    high = {size: quantiles(values, n=5)[-1] for size, values in by_size.items()}

    bundled = set(data.ENGLISH_WORDS.read_text(encoding="utf-8").split())

    def may_have_borrowed(word: str) -> bool:
        foreign = max(wordfreq.zipf_frequency(word, code) for code in NEIGHBOURS) > zipf(word) + 0.5
        slipshod = sizes.get(f"{word}g", 100) <= 35 or zipf(f"{word[:-1]}'{word[-1]}") > zipf(word)
        return word in names or foreign or slipshod

    for word, size in sorted(sizes.items()):
        # A bundled word past size 70 was taken for being in use as a word.
        newer = size > 70 and word in bundled
        if EVERYDAY_SIZE < size <= 80 and not newer and names.get(word, 100) <= max(size, 50):
            least = high[size]
        elif OBSCURE_SIZE <= size <= 80 and zipf(word) > DOUBTFUL and may_have_borrowed(word):
            least = DOUBTFUL
        else:
            continue
        forms = [form for form in inflections(word) if sizes.get(form, 100) <= 50 < names.get(form, 100)]
        own = max([least, *(zipf(form) + ABOVE_INFLECTION for form in forms)])
        if own < zipf(word):
            yield word, own


if __name__ == "__main__":
    data.write_frequency_table(data.NAMESAKES, own_frequencies())
