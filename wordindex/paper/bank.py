"""A puzzle's answers, for readers who need them to choose from."""

from collections.abc import Mapping

from wordindex.core.letters import alphabetical
from wordindex.paper.blocks import Block, flowed, padded, paragraph, rule, stacked, widened
from wordindex.paper.lettering import BOLD
from wordindex.paper.style import Style


def word_bank(articles: Mapping[str, str | None], width: float, style: Style) -> list[Block]:
    """Nothing, unless the sheet asks for one. `articles` has each word, with its article if it has one."""
    if not style.has_word_bank:
        return []
    shown = [
        paragraph(style.listed(word, articles[word]), width, style) for word in alphabetical(articles, style.language)
    ]
    first, *others = flowed([paragraph(style.say("word_bank"), width, style, font=BOLD), *shown], width, 5)
    return [padded(stacked([rule(width), first], 1.2), above=2), *(padded(widened(row, width), 0.6) for row in others)]
