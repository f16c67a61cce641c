"""What everything else stands on: letters, languages, limits, errors, messages, options and the clock."""

from typing import TYPE_CHECKING

import lazy_loader

if TYPE_CHECKING:
    from wordindex.core import list_options as list_options

__getattr__, *_ = lazy_loader.attach(__name__, ["list_options"])
