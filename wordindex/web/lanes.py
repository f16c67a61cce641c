"""Running questions so that slow ones cannot hold up quick ones.

A question is first given a short turn in the quick lane. One that needs longer, or plainly will, runs in the slow lane,
which has few threads so that few compete for the interpreter. A question's time limit counts from its arrival, so the
slow lane's queue drains in one limit's time.
"""

import asyncio
import queue
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from wordindex.core.clock import Clock
from wordindex.core.reporting import Notify
from wordindex.lexicon.open_index import OpenIndex
from wordindex.puzzles.kind import Load

SLOW_SECONDS, SHEET_SECONDS = 5.0, 60.0
# A turn is of the question's own processor time, so that a busy machine does not make a quick question look slow.
_TURN, _SHORT_TURN = 0.5, 0.05
_TURNS_BY_THE_CLOCK = 3
_CROWD = 6
_LEAST_SECONDS = 0.1
_MOST_LONG_SEARCHES = 8  # That run or wait.


class Busy(Exception):
    """The slow lane is full."""


class Job(NamedTuple):
    question: Callable[[OpenIndex, Clock], Any]
    load: Load = Load()
    seconds: float | None = None
    is_a_sheet: bool = False  # A class set or a book is worth a wait, so it has a longer limit.


class _Lane:
    def __init__(self, threads: int) -> None:
        self.threads = ThreadPoolExecutor(threads)
        self.questions = 0  # That run or wait.
        self._idle: queue.LifoQueue[OpenIndex] = queue.LifoQueue()  # The last used has the warmest caches.

    @contextmanager
    def index(self, db: Path, notify: Notify) -> Iterator[OpenIndex]:
        """One that no other thread is using."""
        try:
            index = self._idle.get_nowait()
        except queue.Empty:
            index = OpenIndex(db, notify)
        try:
            yield index
        finally:
            self._idle.put(index)

    async def run(self, work: Callable[[], Any]) -> Any:
        self.questions += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self.threads, work)
        finally:
            self.questions -= 1


class Lanes:
    def __init__(self, db: Path, notify: Notify) -> None:
        self._db, self._notify = db, notify
        self._quick, self._slow = _Lane(4), _Lane(2)

    async def ask(self, job: Job, abandoned: threading.Event) -> Any:
        """The search stops once `abandoned` is set."""
        most = SHEET_SECONDS if job.is_a_sheet else SLOW_SECONDS
        allowed = min(job.seconds or most, most)
        deadline, first, ran_out = time.monotonic() + allowed, None, False

        def in_the_quick_lane() -> tuple[Any, bool]:
            # The time of another process is not this thread's, so there a turn has to go by the wall's clock.
            now, turns = (time.monotonic, _TURNS_BY_THE_CLOCK) if job.load.in_another_process else (time.thread_time, 1)
            with self._quick.index(self._db, self._notify) as index:
                started = now()
                clock = Clock(allowed, lambda: abandoned.is_set() or now() > started + turns * self._turn(deadline))
                return job.question(index, clock), clock.timed_out

        def in_the_slow_lane() -> Any:
            with self._slow.index(self._db, self._notify) as index:
                left = round(deadline - time.monotonic(), 1)
                if ran_out and left <= _LEAST_SECONDS:
                    return first
                return job.question(index, Clock(max(left, _LEAST_SECONDS), abandoned.is_set))

        if not job.load.is_slow:
            first, ran_out = await self._quick.run(in_the_quick_lane)
            if not ran_out or abandoned.is_set() or time.monotonic() > deadline:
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
