"""Which words are only the plural or the past tense of another, which some games never use."""

import re
from collections.abc import Sequence

from wordindex.core.languages import ENGLISH
from wordindex.lexicon.lexicon import Lexicon
from wordindex.store.model import WORD, Entry

# An ending, and what the stem may have in its place. Speed, bonus and glass end in none of them.
_ENDINGS = (
    (r"(?<=..[^su])s$", ""),
    (r"(?<=[sxzho])es$", ""),
    (r"ie[sd]$", "y"),
    (r"ves$", "f"),
    (r"(?<=..)ed$(?<!eed)", ""),
    (r"(?<=..e)d$(?<![^r]eed)(?<![bcg]reed)", ""),
    (r"(?<=(.))\1ed$", ""),
    (r"(?<=[aenmr]u)s$", ""),
)
_RARER_STEM = 1.5  # In Zipf. A word that is so much commoner than its stem is no form of it: chaos, news.


def regular_forms(lexicon: Lexicon, entries: Sequence[Entry]) -> set[str]:
    """Their letters. In another language than English, they are the words that the book has only as forms."""
    if lexicon.language != ENGLISH:
        from wordindex.lexicon.everyday import own_line

        return {each.letters for each in entries if each.age and not own_line(each.spelling, lexicon.language)}
    stems = {
        entry: {re.sub(ending, rest, entry.letters) for ending, rest in _ENDINGS} - {entry.letters}
        for entry in entries
        if entry.letters.endswith(("s", "ed"))
    }
    stored = sorted(lexicon.stored(set().union(*stems.values())), key=lambda entry: entry.frequency)
    zipf = {entry.letters: entry.frequency for entry in stored if entry.kind == WORD}
    return {
        entry.letters
        for entry, own in stems.items()
        if any(zipf[stem] + _RARER_STEM >= entry.frequency for stem in own if stem in zipf)
    }
