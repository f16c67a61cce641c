"""What a word costs. Costs add along a ladder or a phrase, and the cheapest answer comes first.

The unit is a hundredth of a Zipf step: a word that is ten times rarer costs 100 more.
"""

from wordindex.lexicon.lexicon import ranking_frequency
from wordindex.store import model
from wordindex.store.model import Entry

# Without a charge for each word, `a in to the` would beat any phrase with a meaning.
_EACH_WORD = 200
# `wordfreq` ignores case, so the name Will would otherwise pass for the verb.
_NOT_ORDINARY = {model.CONTRACTION: 30, model.NAME: 130, model.ABBREVIATION: 300}
RUDE_COST = 100_000  # An answer with a rude word costs more than this, and one without costs less.


def cost_at(zipf: float) -> int:
    """Of an ordinary word in a phrase."""
    return 900 - round(100 * zipf) + _EACH_WORD


def rarity(entry: Entry) -> int:
    return 900 - round(100 * ranking_frequency(entry))


def cost_in_phrase(entry: Entry) -> int:
    return rarity(entry) + _EACH_WORD + (_NOT_ORDINARY.get(entry.kind, 0) if entry.tier else 0)
