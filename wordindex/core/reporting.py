"""How long work tells its caller what it is doing. Nothing below the front ends prints."""

from collections.abc import Callable

Notify = Callable[[str], None]
Progress = Callable[[str, int, int], None]  # Stage, work done and its total (0 if unknown).


def ignore(*_: object) -> None:
    pass
