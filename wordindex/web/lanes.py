"""Running questions so that slow ones cannot hold up quick ones.

Every question is first given a moment in the quick lane. One that needs longer starts again in the slow lane, which
has few threads, so however many slow questions arrive, few compete for the interpreter.
"""

import asyncio
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import TypeVar

from wordindex.api import WordIndex

QUICK_SECONDS = 0.6
SLOW_SECONDS = 5.0
Answer = TypeVar("Answer")


class Lanes:
    def __init__(self, db: Path, notify: Callable[[str], None]) -> None:
        self._open = partial(WordIndex.open, db, notify=notify)
        self._own = threading.local()
        self._quick = ThreadPoolExecutor(6)
        self._slow = ThreadPoolExecutor(2)

    async def ask(
        self, question: Callable[[WordIndex, float], Answer], seconds: float | None = None, slow: bool = False
    ) -> Answer:
        """`question` takes an index and a time limit."""
        allowed = SLOW_SECONDS if seconds is None else min(seconds, SLOW_SECONDS)
        loop = asyncio.get_running_loop()
        first = None
        if not slow:
            first = await loop.run_in_executor(
                self._quick, lambda: question(self._index(), min(allowed, QUICK_SECONDS))
            )
            if not getattr(first, "timed_out", False) or allowed <= QUICK_SECONDS:
                return first
        # Waiting for the slow lane counts against the limit, so a pile of slow questions drains in one limit's time.
        deadline = time.monotonic() + allowed

        def again() -> Answer:
            left = round(deadline - time.monotonic(), 1)
            if first is not None and left <= QUICK_SECONDS:
                return first
            return question(self._index(), max(left, 0.1))

        return await loop.run_in_executor(self._slow, again)

    def close(self) -> None:
        for lane in (self._quick, self._slow):
            lane.shutdown(cancel_futures=True)

    def _index(self) -> WordIndex:
        if not hasattr(self._own, "index"):
            self._own.index = self._open()
        index: WordIndex = self._own.index
        return index
