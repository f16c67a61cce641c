"""One question's time limit. Whoever asks makes the clock, and passes it to all that works on the question."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from wordindex.core.errors import InputError, OutOfTime
from wordindex.core.messages import Message

DEFAULT_SECONDS = 10.0
_GRACE_SHARE = 0.08  # The share of the time limit for which results found in time are still handed over after it.
Check = Callable[[], None]  # Raises when time is up.
Expired = Callable[[], bool]


def never() -> bool:
    return False


class Clock:
    def __init__(self, time_limit: float | None, should_stop: Expired = never) -> None:
        """`should_stop` ends the question early, as the server does with one that nobody waits for."""
        if time_limit is not None and not time_limit > 0:
            raise InputError.of("bad_option", "<time_limit> must be more than 0 seconds.", "time_limit")
        self.seconds = time_limit or DEFAULT_SECONDS
        self.timed_out = False
        self._is_given, self._should_stop = time_limit is not None, should_stop
        self._start = time.monotonic()
        self._deadline = self._start + self.seconds

    def allow(self, seconds: float) -> None:
        """In place of the default. A limit that the caller gave stays."""
        if not self._is_given:
            self.seconds, self._deadline = seconds, self._start + seconds

    def reserve(self, share: float) -> None:
        """End the search early, for a puzzle whose results take that share of the time to put in order."""
        if self.seconds < math.inf:
            self._deadline -= share * self.seconds

    @contextmanager
    def stopped(self) -> Iterator[None]:
        """For work that the limit does not cover."""
        since = time.monotonic()
        try:
            yield
        finally:
            spent = time.monotonic() - since
            self._start, self._deadline = self._start + spent, self._deadline + spent

    def expired(self) -> bool:
        if time.monotonic() > self._deadline or self._should_stop():
            self.timed_out = True
        return self.timed_out

    def check(self) -> None:
        if self.expired():
            raise OutOfTime

    def is_too_late_for_results(self) -> bool:
        is_late = time.monotonic() > self._start + (1 + _GRACE_SHARE) * self.seconds
        self.timed_out |= is_late
        return is_late

    def seconds_left(self) -> float:
        return max(self._deadline - time.monotonic(), 0)

    def ran_out(self) -> Message:
        template = "The time limit of {seconds:g} s ran out before anything was found[; raise <time_limit>]."
        return Message("timed_out", template, seconds=self.seconds)
