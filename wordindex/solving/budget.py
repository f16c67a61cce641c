"""How many results a question gets."""

import math
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Generic, TypedDict, TypeVar

from wordindex.core.clock import Clock
from wordindex.core.errors import InputError, OutOfTime
from wordindex.core.messages import Message
from wordindex.core.options import SolverOptions

Item = TypeVar("Item")
Stream = Callable[[Any], None] | None  # Takes each result, which is then not kept.


@dataclass(frozen=True, kw_only=True)
class Result:
    """What every solver reports beside its answers."""

    complete: bool  # Nothing was left out.
    timed_out: bool
    reason: str | None  # Why there is no answer; None if there is one.


class Outcome(TypedDict):
    complete: bool
    timed_out: bool
    reason: str | None


class Budget(Generic[Item]):
    """Collects one question's results, or streams them, until there are enough or time is up."""

    def __init__(
        self, options: SolverOptions, clock: Clock, stream: Stream = None, default_limit: int | None = None
    ) -> None:
        if options["limit"] is not None and options["all"]:
            raise InputError.of("bad_option", "<limit> cannot go with <all>; drop one.", "limit")
        if options["all"]:
            clock.allow(math.inf)
        self.clock = clock
        self.limit = None if options["all"] else options["limit"] or default_limit
        self.items: list[Item] = []
        self.count = 0
        self.left_out = False
        self._stream = stream
        self._deliver = stream or self.items.append

    def add(self, item: Item) -> None:
        self.count += 1
        self._deliver(item)

    def take(self, items: Iterable[Item]) -> None:
        if self.limit is None and self._stream is None and isinstance(items, list):
            self.items += items
            self.count += len(items)
            return
        with suppress(OutOfTime):
            for item in items:
                if self.count == self.limit:
                    self.left_out = True
                    return
                self.add(item)
                if self.count % 1_000 == 0 and self.clock.is_too_late_for_results():
                    return

    def outcome(self, why_none: Callable[[], Message | None]) -> Outcome:
        """The fields of a `Result`. `why_none` is called only if the search ended with nothing."""
        timed_out = self.clock.timed_out
        complete = not self.left_out and not timed_out
        reason = None if self.count else self.clock.ran_out() if timed_out else why_none()
        return {"complete": complete, "timed_out": timed_out, "reason": reason}
