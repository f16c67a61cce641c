"""The one line that is printed as a word's clue."""

import re
from collections.abc import Iterator, Mapping

from wordindex.core.languages import ENGLISH, Language
from wordindex.core.letters import fold, lower, without_article, words_of
from wordindex.data.book import Headword
from wordindex.data.topics import adult_clues, topic_meanings
from wordindex.lexicon import everyday
from wordindex.lexicon.lexicon import Lexicon
from wordindex.lexicon.saying import say

_BLANK = "___"
_ENDINGS = ("ing", "ed", "est", "er", "s")
_SHARED_STEM = 2
_SHORTEST_STEM = 4  # A shorter word starts too many others that are no forms of it.


def clue_for(
    lexicon: Lexicon,
    spelling: str,
    given: Mapping[str, str] | None = None,
    topic: str | None = None,
    senses: Mapping[str, str] | None = None,
    *,
    for_adults: bool = False,
) -> str | None:
    """By the meanings `given` for some letters, the user's lists, the topic, `senses`, the word book or the idioms.

    WordNet's are poor clues.
    """
    in_topic = _in_topic(spelling, topic, lexicon.language, for_adults) if topic else None
    return next(filter(None, _clues(lexicon, spelling, given or {}, in_topic, senses or {})), None)


def _in_topic(spelling: str, topic: str, language: Language, for_adults: bool) -> str | None:
    tables = (adult_clues, topic_meanings) if for_adults else (topic_meanings,)
    clues = (
        table(language.code).get((topic, each)) for table in tables for each in (spelling, fold(spelling, language))
    )
    return next(filter(None, clues), None)


def _clues(
    lexicon: Lexicon, spelling: str, given: Mapping[str, str], in_topic: str | None, senses: Mapping[str, str]
) -> Iterator[str | None]:
    language = lexicon.language
    letters, english = fold(spelling, language), language == ENGLISH
    in_book = spelling.isalpha() and (not english or _is_the_plain_word(lexicon, spelling))  # Nor is we're were.
    own, headwords = everyday.lines_for(letters if english else spelling, language) if in_book else (None, [])
    forms = {spelling, letters}.union(*({line.word, *line.forms} for line in [own, *headwords] if line))

    yield _users_clue(lexicon, spelling, forms, given)
    yield in_topic
    yield senses.get(spelling.lower())
    if plural_of := next(
        filter(senses.__contains__, everyday.singulars(spelling.lower()) if senses and english else ()), None
    ):
        yield f"{senses[plural_of]} ({'ends in -s' if senses[plural_of].startswith('to ') else 'more than one'})"
    yield own.meaning if own else None
    for headword in headwords:
        if meaning := _users_clue(lexicon, headword.word, forms, given) or headword.meaning:
            yield f"{meaning} ({_sign_of(letters, headword) if english else _ending_of(spelling, headword, language)})"
    if english and " " in spelling and (idiom := everyday.idiom(letters)):
        yield idiom.meaning


def _is_the_plain_word(lexicon: Lexicon, spelling: str) -> bool:
    """The name Bill is not a bill, nor is Bär a bar. Anchor is no name, so its capital only starts a line."""
    if spelling.isascii() and (spelling.islower() or spelling.isupper()):
        return True
    stored = {entry.spelling for entry in lexicon.stored([fold(spelling, lexicon.language)])}
    is_a_name = spelling in stored and not spelling.islower()
    return not is_a_name and (spelling.isascii() or spelling.lower() in stored)


def _sign_of(form: str, headword: Headword) -> str:
    ending = next((each for each in _ENDINGS if form.endswith(each)), None)
    if headword.part == "noun" and ending in ("s", None):
        return "more than one"
    if headword.part == "noun":  # The meaning is that of train, and only the letters lead on to trained.
        return f"add -{ending}"
    return f"ends in -{ending}" if ending else "in the past"


def _ending_of(form: str, headword: Headword, language: Language) -> str:
    """What leads from the headword to its form, in a language that has too many kinds of form to name."""
    is_only_plural = headword.part == "noun" and form == next(iter(headword.forms), None)
    if is_only_plural and (len(headword.forms) == 1 or not language.capital_marks_name):
        return say(language, "more than one")
    shared = max(size for size in range(len(form) + 1) if headword.word.lower().startswith(form[:size].lower()))
    if shared < _SHARED_STEM:
        return say(language, "another form of the word")
    if shared == len(form):
        return say(language, "a short form of the word")
    return say(language, "ends in -{ending}", ending=form[shared:])


def _users_clue(lexicon: Lexicon, spelling: str, forms: set[str], given: Mapping[str, str]) -> str | None:
    letters = fold(spelling, lexicon.language)
    meanings = [(spelling, given[letters])] if letters in given else []
    meanings += [(defined, text) for defined, _, text, _ in lexicon.definitions(letters)]
    for defined, text in sorted(meanings, key=lambda meaning: meaning[0] != spelling):
        clue = _blanked(" ".join(text.split()), forms | {defined}, lexicon.language)
        if any(map(str.isalnum, without_article(clue, lexicon.language))):  # Not `die ___`, from a plural.
            return clue
    return None


def _blanked(text: str, words: set[str], language: Language) -> str:
    """The text with a blank for each of the words and their regular forms."""
    letters = fold(text, language)
    patterns = [
        _forms_pattern(lower(word, language), language)
        for word in sorted(words, key=len, reverse=True)
        if fold(word, language)[:-1] in letters  # Few definitions hold their word, and a pattern is slow to compile.
    ]
    return re.sub(rf"(?i)\b({'|'.join(patterns)})\b", _BLANK, text) if patterns else text


def _forms_pattern(word: str, language: Language) -> str:
    def spaced(text: str) -> str:
        return r"[\s-]*".join(map(re.escape, words_of(text)))

    if language != ENGLISH:
        return spaced(word) + (r"\w*" if len(word) >= _SHORTEST_STEM else "s?")
    stem, last = word[:-1], re.escape(word[-1])
    changed = {"e": "(es|ed|er|ers|est|ing)", "y": "(ies|ied|ier|iest|ily)", "f": "ves"}.get(word[-1])
    regular = f"{spaced(word)}(s|es|ly|{last}?(ed|er|ers|est|ing))?"
    return f"{regular}|{spaced(stem)}{changed}" if changed and stem else regular
