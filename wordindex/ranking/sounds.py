"""Which English words sound alike. A pronunciation is a string with one character a sound."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import accumulate

from wordindex import data
from wordindex.ranking.sequences import Token

# Our character for each sound of ARPAbet. `er` is a vowel and an r, so that `purr` is near `pour`.
SYMBOLS = {
    "AA": "a", "AE": "A", "AH": "@", "AO": "o", "AW": "W", "AY": "Y", "EH": "e", "ER": "@r", "EY": "E", "IH": "i",
    "IY": "I", "OW": "O", "OY": "Q", "UH": "u", "UW": "U", "CH": "C", "DH": "D", "HH": "h", "JH": "j", "NG": "N",
    "SH": "S", "TH": "T", "ZH": "Z", **{letter.upper(): letter for letter in "bdfgklmnprstvwyz"},
}  # fmt: skip
_VOWELS = "aA@oWYeEiIOQuU"
_SOUNDS = sorted(set("".join(SYMBOLS.values())))

# What a listener forgives, in the unit of word costs.
_NEAR_VOWEL, _VOWEL, _VOICING, _LIKE_CONSONANT, _OTHER = 50, 130, 80, 150, 220
_WEAK_SOUND_DROPPED, _SOUND_DROPPED = 100, 200
_NEAR_VOWELS = ("@iI", "@ie", "@ao", "@Ae", "@uU", "@oO", "eE")
_VOICINGS = ("pb", "td", "kg", "fv", "sz", "SZ", "Cj", "TD")
_LIKE_CONSONANTS = ("mnN", "pbfv", "pbtdkg", "szSZCj", "TDfvsztd", "lrwy", "tC", "bm")
_WEAK_SOUNDS = "@ihy"

# A skeleton is a word's consonants, without their voicing.
_SKELETON = str.maketrans("bdgvzZjDNC", "ptkfsSSTnS", _VOWELS + "hwy")
_BONES = sorted(set("".join(_SOUNDS).translate(_SKELETON)))
# From this many consonants, few enough words share a skeleton, or nearly share one, to compare them all.
_TELLING_SKELETON, _LONG_SKELETON = 3, 4
_SPELLED_SOUNDS = {
    "tch|[cs]h|[cst]i(?=[ao])|d?g(?=e)|j": "S", "th": "T", "ph": "f", "s?c(?=[eiy])": "s", "[cq]": "k", "x": "ks",
    "(?<=.)gh|^k(?=n)|[aeiou]": "", "ng": "n",
}  # fmt: skip
_SPELLINGS = [(re.compile(spelled), sound) for spelled, sound in _SPELLED_SOUNDS.items()]


@cache
def _swap_costs() -> dict[str, dict[str, int]]:
    costs = {old: dict.fromkeys(_SOUNDS, _OTHER + _SOUND_DROPPED) for old in _SOUNDS}
    consonants = "".join(sound for sound in _SOUNDS if sound not in _VOWELS)
    dearest_first = [
        ([consonants], _OTHER),
        (_LIKE_CONSONANTS, _LIKE_CONSONANT),
        ([_VOWELS], _VOWEL),
        (_VOICINGS, _VOICING),
        (_NEAR_VOWELS, _NEAR_VOWEL),
        (_SOUNDS, 0),
    ]
    for groups, cost in dearest_first:
        for group in groups:
            for old in group:
                costs[old] |= dict.fromkeys(group, cost)
    return costs


def _drop_cost(sound: str) -> int:
    return _WEAK_SOUND_DROPPED if sound in _WEAK_SOUNDS else _SOUND_DROPPED


def distance_to_a_part(said: str, meant: str) -> int:
    """The cost of the changes between one pronunciation and the nearest part of another."""
    changes, row = _Changes(meant), [0] * (len(meant) + 1)
    for sound in said:
        row = changes.next_row(row, sound)
    return min(row)


def distances(said: str, others: Iterable[str], most: int) -> dict[str, int]:
    """The cost of the changes to each pronunciation that is within `most`.

    Those that start alike share their first rows of the table, and a start that is too far already ends them all.
    """
    changes, found = _Changes(said), {}
    rows: dict[str, list[int] | None] = {"": [0, *accumulate(changes.drops)]}
    for other in others:
        row = rows[""]
        for end in range(1, len(other) + 1):
            if row is None:
                break
            if (start := other[:end]) not in rows:
                row = changes.next_row(row, other[end - 1])
                rows[start] = row if min(row) <= most else None
            row = rows[start]
        if row and row[-1] <= most:
            found[other] = row[-1]
    return found


class _Changes:
    """An edit-distance table against one pronunciation. A row has the cost of reaching each place in it."""

    def __init__(self, sounds: str) -> None:
        self.drops = [_drop_cost(sound) for sound in sounds]
        self._sounds = sounds

    def next_row(self, above: list[int], sound: str) -> list[int]:
        swaps, drop = _swap_costs()[sound], _drop_cost(sound)
        diagonal, cost = above[0], above[0] + drop
        row = [cost]
        for other, other_drop, upper in zip(self._sounds, self.drops, above[1:], strict=True):
            # Written out, since calling `min` here takes a third of a slow pun's time.
            cost += other_drop
            if upper + drop < cost:
                cost = upper + drop
            if diagonal + swaps[other] < cost:
                cost = diagonal + swaps[other]
            row.append(cost)
            diagonal = upper
        return row


def run_together(sounds: str) -> str:
    """A sound that ends one word and starts the next is said once."""
    return re.sub(r"(.)\1", r"\1", sounds)


def skeleton(sounds: str) -> str:
    return run_together(sounds.translate(_SKELETON))


@lru_cache(maxsize=100_000)
def spelled_skeleton(letters: str) -> str:
    """A guess from the spelling, which serves for part of a word too."""
    for spelled, sound in _SPELLINGS:
        letters = spelled.sub(sound, letters)
    return skeleton(letters)


class Sounds:
    def __init__(self) -> None:
        self._lines = data.SOUNDS.read_text(encoding="ascii").splitlines()
        self._by_sound: dict[str, list[Token]] = defaultdict(list)
        for token, line in enumerate(self._lines):
            for sounds in line.split():
                self._by_sound[sounds].append(token)
        self._by_skeleton: dict[str, list[str]] = defaultdict(list)
        skeletons = run_together(" \n".join(self._by_sound).translate(_SKELETON)).split("\n")
        for bones, sounds in zip(skeletons, self._by_sound, strict=True):
            self._by_skeleton[bones.strip()].append(sounds)

    def of(self, token: Token) -> list[str]:
        return self._lines[token].split()

    def said_as(self, sounds: str) -> list[Token]:
        return self._by_sound.get(sounds, [])

    def one_change_from(self, sounds: str) -> dict[str, int]:
        """The pronunciations of words that are at most one change away, with its cost."""
        known = self._by_sound
        near: dict[str, int] = {}
        for place in range(len(sounds) + 1):
            head, tail = sounds[:place], sounds[place:]
            near |= {other: _drop_cost(new) for new in _SOUNDS if (other := head + new + tail) in known}
            if tail:
                swaps = _swap_costs()[tail[0]].items()
                near |= {other: cost for new, cost in swaps if (other := head + new + tail[1:]) in known}
                if head + tail[1:] in known:
                    near[head + tail[1:]] = _drop_cost(tail[0])
        return near

    def of_like_skeleton(self, sounds: str, most: int) -> dict[str, int]:
        """Longer words are still heard after several changes, if their consonants stay much the same."""
        bones = skeleton(sounds)
        if len(bones) < _TELLING_SKELETON and len(sounds) < 5:
            return {}
        shapes = {bones}
        if len(bones) >= _LONG_SKELETON:
            shapes |= {bones[:place] + bones[place + 1 :] for place in range(len(bones))}
        if len(bones) > _LONG_SKELETON:
            shapes |= {
                bones[:place] + new + bones[place + skipped :]
                for place in range(len(bones) + 1)
                for new in _BONES
                for skipped in (0, 1)
            }
        others = [other for shape in sorted(self._by_skeleton.keys() & shapes) for other in self._by_skeleton[shape]]
        slack = 1 + len(sounds) // 8
        return distances(sounds, [other for other in others if abs(len(other) - len(sounds)) <= slack], most)


english_sounds = cache(Sounds)
