"""Whether some words with spaces between them are a phrase, a sentence or just several words.

English has a list of phrases, and a table of which word tends to follow which. In another language the only sign is
its small words, such as the `de` of `pomme de terre`.
"""

from functools import cache
from itertools import pairwise

from wordindex import data
from wordindex.core.languages import ENGLISH, LANGUAGES, Language
from wordindex.core.letters import fold, without_article
from wordindex.data.subjects import subjects
from wordindex.ranking.sequences import UNKNOWN_TOKEN, english

LONGEST_PHRASE = 4  # In words, unless it is a known one.
# How much likelier a word is after the one before, in hundredths of a Zipf step: `book on`, `great white`, `ice cream`.
_FOLLOWS, _BELONGS, _INSEPARABLE = 30, 80, 250
_JOINING = frozenset("a an and at for in of on that the to with".split())
_SMALL_WORD = 6.3  # In Zipf.
_FLOW_OF_PROSE, _FLOW_BEFORE_A_STOP = 0.4, 0.2


def is_known_phrase(text: str, language: Language) -> bool:
    """An article with its word counts, in any language."""
    if " " not in text:
        return False
    if " " not in without_article(text, language):
        return True
    return language == ENGLISH and " ".join(text.lower().replace("’", "'").strip(".!?").split()) in _phrases()


def reads_as_phrase(text: str, language: Language) -> bool:
    words = text.split()
    if len(words) == 1 or is_known_phrase(text, language):
        return True
    if len(words) == 2 and (text.istitle() or language != ENGLISH or _has_a_foreign_article(words)):
        return True
    if language != ENGLISH:
        return len(words) <= LONGEST_PHRASE and any(_is_small(word, language) for word in words[:-1])
    bound = [_pull(*pair) >= _BELONGS or " ".join(pair).lower() in _phrases() for pair in pairwise(words)]
    return len(words) <= LONGEST_PHRASE and 2 * sum(bound) >= len(bound)


def could_be_phrase(text: str, language: Language) -> bool:
    """Where it stands as one entry would, it takes less."""
    words = text.lower().split()
    is_joined = language == ENGLISH and len(words) <= LONGEST_PHRASE + 1 and not _JOINING.isdisjoint(words[:-1])
    return len(words) == 2 or is_joined or reads_as_phrase(text, language)


def is_sentence(text: str, language: Language) -> bool:
    words, has_capital = text.split(), text[:1].isupper()
    if len(words) < 2 or (len(words) > 2 and is_known_phrase(text, language) and not has_capital):
        return False
    if has_capital and (text.endswith(".") or "!" in text or "?" in text):
        return len(words) < LONGEST_PHRASE or _flow(words, language) >= _FLOW_BEFORE_A_STOP
    is_long = len(words) + (has_capital and text[1:].islower()) > LONGEST_PHRASE
    return is_long and not is_known_phrase(text, language) and _flow(words, language) >= _FLOW_OF_PROSE


def words_in_run(text: str, language: Language) -> list[str]:
    """Each word, but for two that nobody would read apart, as in `comet solar system moon`."""
    found: list[str] = []
    for word in text.split():
        if found and is_known_phrase(pair := f"{found[-1]} {word}", language) and _is_one(found[-1], word, language):
            found[-1] = pair
        else:
            found.append(word)
    return found


def _has_a_foreign_article(words: list[str]) -> bool:
    return any(words[0] in language.articles.split() for language in LANGUAGES.values()) and len(words[0]) > 1


def _is_one(first: str, second: str, language: Language) -> bool:
    return language != ENGLISH or _pull(first, second) >= _INSEPARABLE


def _flow(words: list[str], language: Language) -> float:
    """The share of neighbours that go together as they do in running text."""
    pairs = list(pairwise(words))
    if language == ENGLISH:
        return sum(_pull(*pair) >= _FOLLOWS for pair in pairs) / len(pairs)
    return sum(_is_small(first, language) != _is_small(second, language) for first, second in pairs) / len(pairs)


def _pull(first: str, second: str) -> int:
    table = english()
    before, word = (next(iter(table.tokens(fold(each, ENGLISH))), UNKNOWN_TOKEN) for each in (first, second))
    return 0 if word == UNKNOWN_TOKEN else table.after_one(UNKNOWN_TOKEN, word) - table.after_one(before, word)


def _is_small(word: str, language: Language) -> bool:
    from wordfreq import zipf_frequency  # Slow to load, and most lists have no run of three words.

    return language.is_known and zipf_frequency(word, language.code) >= _SMALL_WORD


@cache
def _phrases() -> frozenset[str]:
    terms = (word for subject in subjects() for unit in subject.units for word in unit.words)
    return frozenset(map(str.lower, [*data.frequency_table(data.PHRASES), *data.frequency_table(data.NAMES), *terms]))
