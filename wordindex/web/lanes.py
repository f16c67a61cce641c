"""Running questions so that slow ones cannot hold up quick ones.

A question is first given a moment in the quick lane, where each kind may take only a few of the threads. One that needs
longer, or plainly will, runs in the slow lane. That has few threads, so that few compete for the interpreter, and a
short queue, past which a question is refused at once.
"""

import asyncio
import math
import threading
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from wordindex.api import WordIndex
from wordindex.search.budget import CALLER

# Of the question's own processor time, so that a crowd or a busy machine does not make a quick question look slow.
QUICK_SECONDS = 0.3
SLOW_SECONDS = 5.0
_QUICK_THREADS, _QUICK_OF_A_KIND = 6, 2
_SLOW_THREADS, _SLOW_PLACES = 2, 50
# A long search takes several places. A regular expression, or a question that only just outgrew the quick lane,
# is usually soon done, and takes one.
_PLACES_OF_A_LONG_SEARCH = 6


class Busy(Exception):
    """The slow lane is full."""


class Job(NamedTuple):
    kind: str
    question: Callable[[WordIndex, float], Any]  # Takes an index and a time limit.
    seconds: float | None = None
    looks_slow: bool = False


class Lanes:
    def __init__(self, db: Path, notify: Callable[[str], None]) -> None:
        self._open = partial(WordIndex.open, db, notify=notify)
        self._own = threading.local()
        self._quick = ThreadPoolExecutor(_QUICK_THREADS)
        self._slow = ThreadPoolExecutor(_SLOW_THREADS)
        self._turns: dict[str, asyncio.Semaphore] = defaultdict(lambda: asyncio.Semaphore(_QUICK_OF_A_KIND))
        self._places_taken = 0

    async def ask(self, job: Job, abandoned: threading.Event) -> Any:
        """The search stops once `abandoned` is set."""
        allowed = SLOW_SECONDS if job.seconds is None else min(job.seconds, SLOW_SECONDS)
        loop, first = asyncio.get_running_loop(), None

        def run(seconds: float, turn: float = math.inf) -> Any:
            if not hasattr(self._own, "index"):
                self._own.index = self._open()
            turn_ends = time.thread_time() + turn
            CALLER.should_stop = lambda: abandoned.is_set() or time.thread_time() > turn_ends
            return job.question(self._own.index, seconds)

        if not job.looks_slow:
            async with self._turns[job.kind]:
                first = await loop.run_in_executor(self._quick, run, allowed, QUICK_SECONDS)
            if not _ran_out(first) or allowed <= QUICK_SECONDS or abandoned.is_set():
                return first
        places = _PLACES_OF_A_LONG_SEARCH if job.looks_slow and job.kind != "match" else 1
        if self._places_taken + places > _SLOW_PLACES:
            raise Busy
        # Waiting for the slow lane counts against the limit, so its queue drains in one limit's time.
        deadline = time.monotonic() + allowed

        def again() -> Any:
            left = round(deadline - time.monotonic(), 1)
            return first if first is not None and left <= QUICK_SECONDS else run(max(left, 0.1))

        self._places_taken += places
        try:
            return await loop.run_in_executor(self._slow, again)
        finally:
            self._places_taken -= places

    def close(self) -> None:
        for lane in (self._quick, self._slow):
            lane.shutdown(cancel_futures=True)


def _ran_out(result: Any) -> bool:
    """A hint has no `timed_out`, and tells by its reason."""
    return getattr(result, "timed_out", False) or getattr(getattr(result, "reason", None), "code", None) == "timed_out"


def looks_slow(kind: str, given: dict[str, Any]) -> bool:
    """Whether a question will need more than a moment, so that trying it in the quick lane would only waste one."""
    letters, board = given.get("letters", ""), given.get("board", "")
    return bool(
        (kind == "anagram" and sum(map(str.isalpha, letters)) + 6 * letters.count("?") > 24)
        or (kind == "jumble" and given["caption"])
        or kind == "verify"
        or (kind == "match" and given["regex"])
        or (kind == "grid" and (len(board) > 1_000 or board.count("?") > 1))
        or (kind.startswith("make") and (given["count"] > 10 or given.get("min_words")))
    )
