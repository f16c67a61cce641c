"""wordindex with default time limits that no machine is slow enough to meet. As a script, it is the command."""

import sys

from wordindex.cli import main
from wordindex.core import clock

SECONDS = 900  # Also how long a test waits for anything. Only a hang takes so long.


def lift_default_limit():
    """In the modules that have copied it too. Those that are imported later get the new one."""
    clock.DEFAULT_SECONDS = SECONDS
    for name, module in list(sys.modules.items()):
        if name.startswith("wordindex.") and "DEFAULT_SECONDS" in vars(module):
            module.DEFAULT_SECONDS = SECONDS


def lift_servers_limit():
    from wordindex.web import app, lanes  # noqa: F401 - The app comes first, to keep the true Retry-After.

    lanes.SLOW_SECONDS = SECONDS


if __name__ == "__main__":
    lift_default_limit()
    if "serve" in sys.argv:
        lift_servers_limit()
    main()
