"""What the commands for word searches and scrambles share."""

import os
from collections.abc import Iterable
from typing import Annotated

from wordindex.core.arguments import Words
from wordindex.core.errors import InputError
from wordindex.terminal.arguments import argument

GivenWords = Annotated[Words, argument("The words. Default: the theme's, or those of any topic.", "[WORD]...")]


def refuse_files(words: Iterable[str]) -> None:
    """A full stop may stand in a word, so spellings.txt would become a puzzle of one long word."""
    for word in words:
        if "." in word and os.path.isfile(word):
            raise InputError.of("bad_usage", "{file:quoted} is a file; give it as <theme>.", file=word)
