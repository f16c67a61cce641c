"""A user's words in another language than English: telling which, and taking each noun apart from its article."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wordindex.core.languages import ENGLISH, Language
from wordindex.core.letters import fold, lower, without_article, words_of
from wordindex.core.messages import Message
from wordindex.core.options import SetterOptions
from wordindex.lexicon.lexicon import Lexicon
from wordindex.store.model import WORD

_WORDS_TRIED = 300
_USUAL_TRANSLATION = 2  # In words. A definition is longer.
_SURELY_ITS_OWN = 0.7  # If the index has this share of the words, nothing slow need be loaded to tell.


class Noun(NamedTuple):
    word: str
    article: str | None = None


def noun_in(entry: str, language: Language) -> Noun:
    """`El Salvador` is a name and stays whole. A German noun gets its capital, even from a list that has none."""
    word = entry if language == ENGLISH else without_article(entry, language)
    if word == entry or (language.capital_marks_name and entry.istitle() and "'" not in entry):
        return Noun(entry)
    article = lower(entry.removesuffix(word).strip(), language)
    if not language.capital_marks_name and " " not in word and (word.islower() or word.isupper()):
        word = word.capitalize()
    return Noun(word, article)


def articles_of(nouns: Iterable[Noun], language: Language) -> dict[str, str]:
    """By the nouns' letters. Of two with the same, the first is the one that is played."""
    return {fold(word, language): article for word, article in reversed(list(nouns)) if article}


def in_their_language(
    lexicon: Lexicon, entries: Sequence[str], options: SetterOptions
) -> tuple[Lexicon, list[Message]]:
    """In the wrong one, letters would be folded and articles fused. The notice says if another was taken."""
    language = lexicon.language
    if options["language"] or lexicon.choice.lists or not language.is_known:
        return lexicon, []
    words = {lower(word, language) for entry in entries[:_WORDS_TRIED] for word in words_of(entry)}
    stored = lexicon.stored({fold(word, language) for word in words})
    known = words & {lower(entry.spelling, language) for entry in stored if entry.kind == WORD}
    if len(known) >= _SURELY_ITS_OWN * len(words):
        return lexicon, []
    from wordindex.ingest.formats.tongues import plain_language

    if (other := plain_language(entries, language)) == language:
        return lexicon, []
    template = "The words look {other}, so the puzzles are in {other}[; if that is wrong, give <language>]."
    return lexicon.in_language(other.code), [Message("language_taken", template, other=other.name)]


def other_side(clues: Sequence[str], language: Language) -> list[Message]:
    """A notice, if the clues are translations that the user may have meant for the words."""
    if language != ENGLISH or 2 * sum(len(clue.split()) <= _USUAL_TRANSLATION for clue in clues) <= len(clues):
        return []
    from wordindex.ingest.formats.tongues import plain_language

    if (other := plain_language(clues, language)) == language:
        return []
    template = "The English words are played, and the {other} ones are their clues[; for the reverse, give <language>]."
    return [Message("other_side", template, other=other.name)]
