"""The answers that only a crossword has: names, abbreviations, foreign words and scraps of talk.

They are in no index. So they reach a question that has a clue, and never a ladder, a board or a maker.
"""

import fnmatch
import re
from collections.abc import Callable, Iterable

from wordindex import data
from wordindex.core.languages import ENGLISH
from wordindex.core.letters import fold
from wordindex.lexicon.decency import Decency
from wordindex.lexicon.lexicon import Lexicon
from wordindex.store.model import DECENT, FAMILIAR, LORE, RUDE, WITH_NAMES, Entry


def lore_matching(lexicon: Lexicon, glob: str, others: Iterable[str] = ()) -> list[Entry]:
    """Those that fit and that the lexicon does not offer already. `others` are further spellings to take as lore."""
    choice = lexicon.choice
    if lexicon.language != ENGLISH or choice.age or choice.min_frequency or not lexicon.is_a_dictionary:
        return []
    fits = re.compile(fnmatch.translate(glob.replace("[^", "[!"))).match
    found = {letters: each for each in others if fits(letters := fold(each, ENGLISH))} | _written(fits)
    barred = {*lexicon.offered(found), *lexicon.removed_by_the_user()}
    is_rude = lexicon.kept(Decency).is_rude
    entries = (
        Entry(letters, spelling, LORE, FAMILIAR, WITH_NAMES, RUDE if is_rude(spelling) else DECENT)
        for letters, spelling in found.items()
        if letters not in barred
    )
    return [entry for entry in entries if entry.rude != RUDE or not choice.is_clean]


def _written(fits: Callable[[str], object]) -> dict[str, str]:
    rows = (line.split("\t") for line in (data.THESAURUS / "answers.txt").read_text("utf-8").splitlines())
    return {letters: spelling for letters, spelling in rows if fits(letters)}
