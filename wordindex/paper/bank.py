"""A puzzle's answers, for readers who need them to choose from."""

from collections.abc import Iterable

from wordindex.core.letters import alphabetical
from wordindex.paper.blocks import Block, flowed, padded, paragraph, rule, stacked, widened
from wordindex.paper.lettering import BOLD
from wordindex.paper.style import Style


def word_bank(words: Iterable[str], width: float, style: Style) -> list[Block]:
    """Nothing, unless the sheet asks for one."""
    if not style.has_word_bank:
        return []
    shown = [paragraph(style.in_case(word), width, style) for word in alphabetical(set(words), style.language)]
    first, *others = flowed([paragraph(style.say("word_bank"), width, style, font=BOLD), *shown], width, 5)
    return [padded(stacked([rule(width), first], 1.2), above=2), *(padded(widened(row, width), 0.6) for row in others)]
