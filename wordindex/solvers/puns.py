"""Made-up spellings for a Jumble's quoted slot: a real word slightly bent, or one end of a longer word."""

from collections import defaultdict
from collections.abc import Callable, Iterator

from wordindex.errors import OutOfTime
from wordindex.solvers.lexicon import Lexicon, lacking
from wordindex.solvers.ranking import cost_in_phrase
from wordindex.store.model import Entry

_EACH_CHANGE = 400
_REVEALED_LETTER = 30
_FRAGMENT = 330
_LONG = 7  # From this length a word is still recognised after two changes.
_EVERYDAY = 2.5
_FAMILIAR = 2.0  # Nobody puns on a word rarer than this.


def made_up_words(
    lexicon: Lexicon, pool: str, length: int, expired: Callable[[], bool]
) -> dict[str, tuple[int, Entry]]:
    """Strings of `length` letters from the pool, each with its cost and the word that it resembles most."""
    known = Lexicon(lexicon.reader, lexicon.shown._replace(frequency=max(lexicon.shown.frequency, _FAMILIAR)))
    made: dict[str, tuple[int, Entry]] = {}

    def offer(letters: str, entry: Entry, charge: int) -> None:
        choice = cost_in_phrase(entry) + charge, entry
        made[letters] = min(choice, made.get(letters, choice))

    changes = 2 if length >= _LONG else 1
    parts = {
        entry.letters for _, entry in known.within(pool, 0, range(3, length), expired) if entry.frequency >= _EVERYDAY
    }
    for _, entry in known.within(pool, changes, range(max(length - changes, 3), length + changes + 1), expired):
        if expired():
            raise OutOfTime
        for letters, count in _respellings(entry.letters, pool, length, changes):
            offer(
                letters,
                entry,
                count * _EACH_CHANGE - _REVEALED_LETTER * _revealed(letters, entry.letters, parts),
            )
    if length >= 3:
        run = f"[{''.join(sorted(set(pool)))}]" * length
        for glob, part in ((f"{run}?*", slice(length)), (f"*?{run}", slice(-length, None))):
            for entry in lexicon.reader.matches(glob, known.shown, expired):
                if not lacking(entry.letters[part], pool):
                    offer(entry.letters[part], entry, _FRAGMENT)
    if length >= _LONG:
        for letters, entry, head in _blends(known, pool, length, parts, expired):
            offer(letters, entry, 2 * _EACH_CHANGE - _REVEALED_LETTER * min(head, 6))
    # A listed word is offered as itself, and a hidden one must not return this way.
    for entry in lexicon.reader.entries(list(made)):
        made.pop(entry.letters, None)
    return made


def _blends(
    known: Lexicon, pool: str, length: int, parts: set[str], expired: Callable[[], bool]
) -> Iterator[tuple[str, Entry, int]]:
    """A word whose start is swapped for another word that starts alike, as `spooktacular`, and that word's length."""
    by_start = defaultdict(list)
    for part in sorted(parts):
        if len(part) <= length // 2:
            by_start[part[:2]].append(part)
    tail = f"[{''.join(sorted(set(pool)))}]" * (length - length // 2)
    for entry in known.reader.matches(f"??*{tail}", known.shown, expired):
        if abs(len(entry.letters) - length) <= 1:
            for part in by_start[entry.letters[:2]]:
                if not lacking(letters := part + entry.letters[len(part) - length :], pool):
                    yield letters, entry, len(part)


def _revealed(letters: str, word: str, parts: set[str]) -> int:
    """The length of the longest word that the change brings out at either end, as purr in `purrfect`."""
    ends = (end for size in range(3, len(letters)) for end in (letters[:size], letters[-size:]))
    return min(max((len(end) for end in ends if end in parts and end not in word), default=0), 6)


def _respellings(word: str, pool: str, length: int, changes: int) -> Iterator[tuple[str, int]]:
    """The word bent to fit the pool and the length, with the number of changes. Only the last may be a free one."""
    foreign = lacking(word, pool)
    needed = len(foreign) + max(length - len(word), 0) if len(word) <= length else max(len(foreign), len(word) - length)
    if needed > changes:
        return
    spare = sorted(set(lacking(pool, word)))
    places = [place for place, letter in enumerate(word) if not foreign or letter == foreign[0]]
    bent: list[str] = []
    if len(word) > length:
        bent += [word[:place] + word[place + 1 :] for place in places]
    if len(word) == length or foreign:
        bent += [word[:place] + letter + word[place + 1 :] for place in places for letter in spare]
    elif len(word) < length:
        bent += [word[:place] + letter + word[place:] for place in range(len(word) + 1) for letter in spare]
    for letters in dict.fromkeys(bent):
        if len(letters) == length and not lacking(letters, pool):
            yield letters, 1
        elif changes > 1:
            yield from ((further, count + 1) for further, count in _respellings(letters, pool, length, changes - 1))
