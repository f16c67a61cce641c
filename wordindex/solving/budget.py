"""How many results a question gets, and for how long."""

import math
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Generic, TypedDict, TypeVar

from wordindex.core.errors import InputError, OutOfTime, mark_as_from_caller
from wordindex.core.messages import Message
from wordindex.core.options import SolverOptions

DEFAULT_SECONDS = 10.0
Item = TypeVar("Item")
Stream = Callable[[Any], None] | None  # Takes each result, which is then not kept.
# The web server sets `CALLER.should_stop`, a function, to stop a search that nobody waits for or that has had its turn.
CALLER = threading.local()
_GRACE_SHARE = 0.08  # The share of the time limit for which results found in time are still handed over after it.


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


class Clock:
    """One question's time limit."""

    def __init__(self, time_limit: float | None, default: float = DEFAULT_SECONDS) -> None:
        if time_limit is not None and not time_limit > 0:
            raise InputError.of("bad_option", "<time_limit> must be more than 0 seconds.", "time_limit")
        self.seconds = time_limit or default
        self.timed_out = False
        self._deadline = time.monotonic() + self.seconds
        self._should_stop: Callable[[], bool] | None = getattr(CALLER, "should_stop", None)

    def reserve(self, share: float) -> None:
        """End the search early, for a puzzle whose results take that share of the time to put in order."""
        if self.seconds < math.inf:
            self._deadline -= share * self.seconds

    def expired(self) -> bool:
        if time.monotonic() > self._deadline or (self._should_stop and self._should_stop()):
            self.timed_out = True
        return self.timed_out

    def check(self) -> None:
        if self.expired():
            raise OutOfTime

    def seconds_left(self) -> float:
        return max(self._deadline - time.monotonic(), 0)

    def ran_out(self) -> Message:
        template = "The time limit of {seconds:g} s ran out before anything was found[; raise <time_limit>]."
        return Message("timed_out", template, seconds=self.seconds)


class Budget(Clock, Generic[Item]):
    """Collects one question's results, or streams them, until there are enough or time is up."""

    def __init__(self, options: SolverOptions, stream: Stream = None, default_limit: int | None = None) -> None:
        if options["limit"] is not None and options["all"]:
            raise InputError.of("bad_option", "<limit> cannot go with <all>; drop one.", "limit")
        super().__init__(options["time_limit"], math.inf if options["all"] else DEFAULT_SECONDS)
        self.limit = None if options["all"] else options["limit"] or default_limit
        self.items: list[Item] = []
        self.count = 0
        self.left_out = False
        self._last_moment = self._deadline + _GRACE_SHARE * self.seconds
        self._stream = stream
        self._deliver = stream or self.items.append

    def add(self, item: Item) -> None:
        self.count += 1
        try:
            self._deliver(item)
        except Exception as error:
            mark_as_from_caller(error)
            raise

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
                if self.count % 1_000 == 0 and time.monotonic() > self._last_moment:
                    self.timed_out = True
                    return

    def outcome(self, why_none: Callable[[], Message | None]) -> Outcome:
        """The fields of a `Result`. `why_none` is called only if the search ended with nothing."""
        complete, timed_out = not self.left_out and not self.timed_out, self.timed_out
        reason = None if self.count else self.ran_out() if timed_out else why_none()
        return {"complete": complete, "timed_out": timed_out, "reason": reason}
