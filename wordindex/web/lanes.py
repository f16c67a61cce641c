"""Running questions so that slow ones cannot hold up quick ones.

A question is first given a short turn in the quick lane. One that needs longer, or plainly will, runs in the slow lane,
which has few threads so that few compete for the interpreter. A question's time limit counts from its arrival, so the
slow lane's queue drains in one limit's time.
"""

import asyncio
import math
import re
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from wordindex.api import WordIndex
from wordindex.solving.budget import CALLER

SLOW_SECONDS = 5.0
# A turn is of the question's own processor time, so that a busy machine does not make a quick question look slow.
_TURN, _SHORT_TURN = 0.5, 0.05
_TURNS_BY_THE_CLOCK = 3
_CROWD = 6
_LEAST_SECONDS = 0.1
_WORK, _PAUSE = 0.002, 0.02  # While a few quick questions run, a slow one pauses after each moment of work.
_MOST_LONG_SEARCHES = 8  # That run or wait.


class Busy(Exception):
    """The slow lane is full."""


class Job(NamedTuple):
    question: Callable[[WordIndex, float], Any]  # Takes an index and a time limit.
    seconds: float | None = None
    looks_slow: bool = False
    in_another_process: bool = False  # So its turn has to go by the clock.


class _Lane:
    def __init__(self, threads: int) -> None:
        self.threads = ThreadPoolExecutor(threads)
        self.questions = 0  # That run or wait.

    async def run(self, work: Callable[[], Any]) -> Any:
        self.questions += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self.threads, work)
        finally:
            self.questions -= 1


class Lanes:
    def __init__(self, db: Path, notify: Callable[[str], None]) -> None:
        self._open = partial(WordIndex.open, db, notify=notify)
        self._own = threading.local()
        self._quick, self._slow = _Lane(4), _Lane(2)

    async def ask(self, job: Job, abandoned: threading.Event) -> Any:
        """The search stops once `abandoned` is set."""
        allowed = min(job.seconds or SLOW_SECONDS, SLOW_SECONDS)
        deadline, first = time.monotonic() + allowed, None

        def run(seconds: float, has_had_its_turn: Callable[[], bool]) -> Any:
            CALLER.should_stop = lambda: abandoned.is_set() or has_had_its_turn()
            return job.question(self._own.index, seconds)

        def in_the_quick_lane() -> Any:
            self._open_once()
            clock, turns = (time.monotonic, _TURNS_BY_THE_CLOCK) if job.in_another_process else (time.thread_time, 1)
            started = clock()
            return run(allowed, lambda: clock() > started + turns * self._turn(deadline))

        def in_the_slow_lane() -> Any:
            self._open_once()
            left = round(deadline - time.monotonic(), 1)
            if first is not None and left <= _LEAST_SECONDS:
                return first
            return run(max(left, _LEAST_SECONDS), self._giving_way)

        if not job.looks_slow:
            first = await self._quick.run(in_the_quick_lane)
            if not _ran_out(first) or abandoned.is_set() or time.monotonic() > deadline:
                return first
        elif self._slow.questions >= _MOST_LONG_SEARCHES:
            raise Busy
        return await self._slow.run(in_the_slow_lane)

    def close(self) -> None:
        for lane in (self._quick, self._slow):
            lane.threads.shutdown(cancel_futures=True)

    def _turn(self, deadline: float) -> float:
        """If both lanes are backed up, many of those that wait are slow too, and full turns would use up their time."""
        is_crowded = self._quick.questions > _CROWD and self._slow.questions >= _MOST_LONG_SEARCHES // 2
        return _SHORT_TURN if is_crowded or time.monotonic() > deadline else _TURN

    def _open_once(self) -> None:
        if not hasattr(self._own, "index"):
            self._own.index, self._own.paused_at = self._open(), 0.0

    def _giving_way(self) -> bool:
        """A slow question's turn never ends, but threads share one interpreter, so it leaves most to the quick lane."""
        paused_at = getattr(self._own, "paused_at", math.inf)  # The thread that watches a regular expression has none.
        if 0 < self._quick.questions <= _CROWD and time.thread_time() > paused_at + _WORK:
            time.sleep(_PAUSE)
            self._own.paused_at = time.thread_time()
        return False


def _ran_out(result: Any) -> bool:
    """A hint has no `timed_out`, and tells by its reason."""
    return getattr(result, "timed_out", False) or getattr(getattr(result, "reason", None), "code", None) == "timed_out"


def looks_slow(kind: str, given: dict[str, Any]) -> bool:
    """Whether a question will need more than a moment, so that trying it in the quick lane would only waste one."""
    letters, board = given.get("letters", ""), given.get("board", "")
    sides = [int(side) for side in re.findall("[0-9]{1,4}", given.get("size") or "")]
    tiles_to_make = math.prod((sides * 2)[:2]) * given.get("count", 1)
    return bool(
        (kind == "anagram" and sum(map(str.isalpha, letters)) + 6 * letters.count("?") > 24)
        or (kind == "jumble" and given["caption"])
        or kind == "verify"
        or (kind == "grid" and (sum(map(str.isalpha, board)) > 400 or board.count("?") > 1))
        or (kind == "make_grid" and (tiles_to_make > 200 or (given["min_words"] or 0) > 500))
        or given.get("count", 1) > 50
    )
