"""Putting answers in order of their fit to a clue, by the user's own definitions and by what is known of English."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wordindex.core import limits
from wordindex.core.languages import Language
from wordindex.core.letters import fold
from wordindex.core.messages import Message
from wordindex.lexicon.lexicon import Lexicon
from wordindex.ranking.clue.wording import BLANK, FUNCTION_WORDS, words_in
from wordindex.store.model import ADD, LORE, RUDE, WORD, Entry

MEANINGS_GIVEN = 20  # For this many of the leading answers.
_STEM = 5  # Two words that start with this many like letters count as one.
_ALL_WORDS_SHARED = 12.0  # What a definition of the user's scores if it has every word of the clue,
_SAME_DIRECTION, _CHANCE = 14.0, 0.3  # and for each unit of cosine above chance.
_SURE_FILLER = 0.2  # The least mark of a scrap.
_UNASKED = 0.001  # What a name or a phrase loses if only the clue let it in, so that it follows words in a tie.


class Fits(NamedTuple):
    scores: list[float]  # For each entry. Higher is better.
    last: list[bool]  # For each entry, whether it follows all the others, whatever its score.
    own: dict[int, str]  # By an entry's place, the user's definition that fitted.
    senses: Sequence[int]  # For each entry, the bundled sense that fitted, if the index is English.

    def meaning(self, place: int) -> str | None:
        if place in self.own or not len(self.senses):
            return self.own.get(place)
        from wordindex.lexicon.thesaurus import english_thesaurus

        return english_thesaurus().definition(self.senses[place]) or None


def clue_in(text: str | None) -> str | None:
    """Without the lengths that may be printed after it."""
    limits.check(len(text or ""), limits.CLUE_CHARACTERS, "The clue", "characters", "clue")
    return re.sub(r"\([\d,\s-]+\)\s*$", "", text or "").strip() or None


def candidates(lexicon: Lexicon) -> Lexicon:
    """What may answer a clue: a crossword has names and phrases too."""
    return lexicon.but(names=True, phrases=True)


def beyond_the_index(lexicon: Lexicon, clue: str, glob: str) -> list[Entry]:
    """The lore that fits a pattern, and any scrap of a known phrase that would fill the clue's blank: `a seat`."""
    if lexicon.language.code != "en":
        return []
    from wordindex.lexicon.lore import lore_matching
    from wordindex.lexicon.thesaurus import OF_A_NAME  # Loads NumPy.
    from wordindex.ranking.clue.neighbours import fillers

    words = words_in(clue)
    scraps = fillers(words, OF_A_NAME) if BLANK in words else {}
    return lore_matching(candidates(lexicon), glob, [text for text, mark in scraps.items() if mark >= _SURE_FILLER])


def is_unasked(entry: Entry, lexicon: Lexicon) -> bool:
    """Whether one of the `candidates` would not be on offer without a clue."""
    return entry.tier not in lexicon.choice.tiers or entry.kind == LORE


def fits(lexicon: Lexicon, clue: str, entries: Sequence[Entry]) -> Fits | Message:
    """The message says why the clue is of no use."""
    language, defined = lexicon.language, _definitions(lexicon, entries)
    texts = [text for own in defined.values() for text in own]
    wanted = _stems(clue, language)
    marks = [_ALL_WORDS_SHARED * len(wanted & _stems(text, language)) / max(len(wanted), 1) for text in texts]
    english = None
    if language.code == "en":
        from wordindex.ranking.clue import fit  # Loads NumPy.

        english = fit.fit(clue, entries, clean=lexicon.choice.is_clean)
        if english and texts:
            cosines = fit.likeness(clue, texts)
            marks = [mark + _SAME_DIRECTION * max(each - _CHANCE, 0) for mark, each in zip(marks, cosines, strict=True)]
    if not english and not any(marks):
        return _why_unused(language, bool(texts))
    scores = english.scores.tolist() if english else [0.0] * len(entries)
    mark_of, own = dict(zip(texts, marks, strict=True)), {}
    for place, entry in enumerate(entries):
        if entry.letters in defined and mark_of[best := max(defined[entry.letters], key=mark_of.__getitem__)]:
            scores[place] += mark_of[best]
            own[place] = best
        if is_unasked(entry, lexicon):
            scores[place] -= _UNASKED
    last = _kept_last(lexicon, entries, english.fits_well.tolist() if english else [False] * len(entries))
    return Fits(scores, last, own, english.senses.tolist() if english else ())


def _definitions(lexicon: Lexicon, entries: Sequence[Entry]) -> dict[str, list[str]]:
    """The user's own, and the word book's. The English book is in the thesaurus already."""
    from wordindex.lexicon.everyday import own_line  # A question with no clue starts sooner without it.

    defined = lexicon.definitions_among({entry.letters for entry in entries})
    for entry in entries if lexicon.language.code != "en" else ():
        if entry.age and (line := own_line(entry.spelling, lexicon.language)):
            defined[entry.letters] = [*defined.get(entry.letters, []), line.definition]
    return defined


def _kept_last(lexicon: Lexicon, entries: Sequence[Entry], fits_well: list[bool]) -> list[bool]:
    """A rude word is excused by a plain sense that fits well, unless it was the user who marked it.

    A phrase never is, since its meaning may be mild while its wording is not.
    """
    marked = lexicon.marked_by_the_user(ADD)
    return [
        entry.rude == RUDE and not (well and entry.kind == WORD and entry.letters not in marked)
        for entry, well in zip(entries, fits_well, strict=True)
    ]


def _stems(text: str, language: Language) -> set[str]:
    words = {fold(word, language) for word in re.findall(r"\w+", text)}
    return {word[:_STEM] for word in (words - FUNCTION_WORDS if language.code == "en" else words) if len(word) > 2}


def _why_unused(language: Language, has_definitions: bool) -> Message:
    if language.code == "en":
        cause = "No word of the clue is known"
    elif has_definitions:
        cause = "No definition has a word of the clue"
    else:
        cause = "None of these words has a definition, in your lists or in a word book"
    return Message("clue_unused", cause + ", so these are in the usual order.")
