"""Why a word is not on offer, and what the user may have meant."""

from collections.abc import Iterable
from difflib import get_close_matches

from wordindex.errors import quoted
from wordindex.letters import fold, lower
from wordindex.lexicon.lexicon import Lexicon, commonest_first
from wordindex.store import model
from wordindex.store.model import Entry

_NEAR_MISSES = 5
_KINDS = {model.NAME: "a name", model.ABBREVIATION: "an abbreviation", model.CONTRACTION: "a contraction"}
EMPTY_INDEX = "The index has no words; fill it with `wordindex ingest`."


def why_hidden(entry: Entry, lexicon: Lexicon) -> str:
    word = quoted(entry.spelling)
    if entry.tier == model.HIDDEN:
        group = lexicon.reader.entries([entry.letters])
        for spelling, origin in lexicon.reader.stopwords(entry.letters):
            if entry in model.stopped_by(spelling, origin, group, lexicon.language):
                whose = {model.DEFAULT: "on the default stop list", model.FILE: "from your -s file"}.get(
                    origin, "that you added"
                )
                return f"{word} is hidden as a stopword {whose}; `wordindex stopwords remove` shows it."
        return f"{word} is hidden because you removed it; `wordindex words add` brings it back."
    if entry.tier > lexicon.shown.tier:
        return f"{word} is {_KINDS[entry.kind]}; --names allows it."
    return f"{word} is too rare: its {entry.frequency:.2f} is below --min-frequency {lexicon.shown.frequency:g}."


def why_absent(word: str, lexicon: Lexicon) -> str:
    """Why no spelling of a typed word is offered."""
    letters = fold(word, lexicon.language)
    group = sorted(lexicon.reader.entries([letters]), key=lambda entry: (entry.tier, not entry.spelling.islower()))
    if group:
        return why_hidden(group[0], lexicon)
    if lexicon.reader.is_empty():
        return EMPTY_INDEX
    return f"{quoted(lower(word, lexicon.language))} is not in the list{suggesting(near_misses(letters, lexicon))}"


def suggesting(words: list[str]) -> str:
    """The end of a sentence."""
    return f"; did you mean {listed(words, 'or')}?" if words else "."


def listed(words: Iterable[str], conjunction: str = "and") -> str:
    *others, last = words
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def near_misses(letters: str, lexicon: Lexicon) -> list[str]:
    """Offered words one slip of the fingers away, commonest first; failing that, similar ones that start alike."""
    swapped = [
        letters[:place] + letters[place + 1] + letters[place] + letters[place + 2 :]
        for place in range(len(letters) - 1)
    ]
    near = lexicon.offered({*swapped, *lexicon.replacements(letters), *lexicon.resizings(letters)} - {letters})
    if not near:
        alike = set(lexicon.reader.starting(letters[:2], 3_000) + lexicon.reader.starting(letters[:4], 1_000))
        near = lexicon.offered(get_close_matches(letters, sorted(alike), 2 * _NEAR_MISSES, 0.75))
    spellings = lexicon.spellings(near)
    entries = sorted((entry for word in near for entry in spellings[word][:1]), key=commonest_first)
    entries.sort(key=lambda entry: entry.letters not in swapped)
    return [entry.spelling for entry in entries[:_NEAR_MISSES]]
