"""What goes on a sheet, a week or a book, and its pages. It knows the kinds only by `puzzles/kind.py`."""

from typing import TYPE_CHECKING

import lazy_loader

if TYPE_CHECKING:
    from wordindex.sheets import options as options

__getattr__, *_ = lazy_loader.attach(__name__, ["options"])
