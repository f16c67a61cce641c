"""A list in two languages. The side that is in the wanted one has the words, and the other their clues."""

from collections.abc import Sequence
from statistics import median

from wordindex.ingest.formats.listing import Listing
from wordindex.ingest.formats.typed_lines import Said

_LONGEST_TRANSLATION = 3  # In words, for most of them.
_MOST = 0.7


def with_the_wanted_words(read: Listing) -> Listing:
    """The list as it is, or with its sides changed over."""
    pairs, wanted = read.pairs(), read.wanted
    if len(pairs) < max(_MOST * read.count, 1) or not (wanted or read.has_bare_columns):
        return read
    entries, meanings = zip(*pairs, strict=True)
    if median(len(each.split()) for each in meanings) > _LONGEST_TRANSLATION:
        return read
    from wordindex.ingest.formats.tongues import could_be_in

    first, second = (could_be_in(side, read.language) for side in (entries, meanings))
    if first or not second or not wanted:
        read.has_bare_columns &= not first or second
        return read
    turned = Listing(read.language, True, read.check)
    turned.is_a_theme, turned.skipped_lines = True, read.skipped_lines
    for entry in [each for each in read.spellings() if not any(each in entry for entry in entries)]:
        turned.skip("no translation", entry)
    for entry, meaning in pairs:
        turned.define(meaning, entry)
    turned.add((meaning, "") for meaning in meanings)
    return turned


def with_pairs_as_meanings(said: list[Said]) -> list[Said]:
    """`perro, dog` is a word with its clue, though `their, there` is two words."""
    pairs: list[Sequence[str]] = [each.entries for each in said if len(each.entries) == 2 and not each.meaning]
    if len(pairs) < max(_MOST * sum(bool(each.entries) for each in said), 2):
        return said
    from wordindex.ingest.formats.tongues import are_in_two_languages

    if not are_in_two_languages(*zip(*pairs, strict=True)):
        return said
    return [Said(each.entries[:1], ", ".join(each.entries[1:])) if each.entries[1:] else each for each in said]
