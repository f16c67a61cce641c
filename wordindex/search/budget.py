"""How many results a question gets, and for how long."""

import math
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Generic, TypeVar

from wordindex.errors import InputError, OutOfTime

DEFAULT_SECONDS = 10.0
Item = TypeVar("Item")


@dataclass(frozen=True, kw_only=True)
class Result:
    """What every solver reports beside its answers."""

    complete: bool  # Nothing was left out.
    timed_out: bool
    reason: str | None  # Why there is no answer; None if there is one.


class Budget(Generic[Item]):
    """Collects one question's results, or hands each to `stream`, until there are enough or time is up."""

    def __init__(
        self,
        default_limit: int | None = None,
        limit: int | None = None,
        all: bool = False,
        time_limit: float | None = None,
        stream: Callable[[Item], None] | None = None,
    ) -> None:
        if limit is not None and (limit < 1 or all):
            fault = "cannot go with --all; drop one" if all else "must be 1 or more"
            raise InputError("bad_option", f"--limit {fault}.", "limit")
        if time_limit is not None and not time_limit > 0:
            raise InputError("bad_option", "--time-limit must be more than 0 seconds.", "time_limit")
        self.limit = None if all else limit or default_limit
        self.seconds = time_limit or (math.inf if all else DEFAULT_SECONDS)
        self.items: list[Item] = []
        self.count = 0
        self.left_out = self.timed_out = False
        self._stream = stream
        self._deliver = stream or self.items.append
        self._deadline = time.monotonic() + self.seconds

    def expired(self) -> bool:
        if time.monotonic() > self._deadline:
            self.timed_out = True
        return self.timed_out

    def seconds_left(self) -> float | None:
        return None if self.seconds == math.inf else min(max(self._deadline - time.monotonic(), 1e-6), 1e6)

    def check(self) -> None:
        if self.expired():
            raise OutOfTime

    def add(self, item: Item) -> None:
        self.count += 1
        self._deliver(item)

    def take(self, items: Iterable[Item]) -> None:
        if self.limit is None and isinstance(items, list) and self._stream is None:
            self.items += items
            self.count += len(items)
            return
        deliver, limit = self._deliver, self.limit
        with suppress(OutOfTime):
            for item in items:
                if self.count == limit:
                    self.left_out = True
                    return
                self.count += 1
                deliver(item)

    @property
    def complete(self) -> bool:
        return not self.left_out and not self.timed_out

    def reason(self, why_none: Callable[[], str]) -> str | None:
        if self.count:
            return None
        if self.timed_out:
            return f"The time limit of {self.seconds:g} s ran out before anything was found; raise --time-limit."
        return why_none()
