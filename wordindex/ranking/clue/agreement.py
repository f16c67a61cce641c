"""An answer can stand for its clue in a sentence: "Makes void" wants a verb in -s, and "Silent assents" a plural."""

import numpy as np

from wordindex.lexicon.thesaurus import FORMS, Array, english_thesaurus
from wordindex.ranking.clue.wording import BLANK, LINKING_WORDS, head_of

_IS_VERB = np.array([part == "verb" for part, _ in FORMS])
_ENDINGS = np.array([ending for _, ending in FORMS])
_SAME_ENDING = _ENDINGS[:, None] == _ENDINGS[None, :]


def agreement(words: list[str], forms: Array) -> dict[str, Array]:
    """For readings that have these forms. A verb starts its clue, and a noun ends the clue's first phrase."""
    head = head_of(words)
    if BLANK in words or not head:
        return {"same form": np.zeros(len(forms)), "other ending": (_ENDINGS != "")[forms] / 4}
    last = next((at for at, word in enumerate(head) if at and word in LINKING_WORDS), len(head)) - 1
    first, noun = _chances_of_forms(head[0]), _chances_of_forms(head[last])
    chances = np.where(_IS_VERB, first, noun)
    inflected = _SAME_ENDING @ np.where(_ENDINGS != "", chances, 0)
    wanted = np.where(_ENDINGS != "", np.sqrt(np.minimum(inflected, 1)), 1 - min(inflected.max(), 1))
    if "and" in words:  # "Mars and Venus".
        wanted[FORMS.index(("noun", "s"))] = 1
    return {"same form": np.sqrt(chances)[forms], "other ending": (1 - wanted)[forms]}


def _chances_of_forms(word: str) -> Array:
    thesaurus = english_thesaurus()
    places = thesaurus.readings.places(thesaurus.numbers([word.replace("'", "")])).items
    uses = np.bincount(thesaurus.forms[places], np.exp(-thesaurus.rarities[places].astype(float)), len(FORMS))
    chances: Array = uses / uses.sum()
    return chances
