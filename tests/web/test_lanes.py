"""Slow questions cannot hold up quick ones. Here a slow one lasts until it is stopped, and a quick one is free."""

import queue
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from itertools import islice
from types import SimpleNamespace

import pytest

from tests import patient
from tests.web.serving import served_here
from tests.web.test_web_api import client_for
from wordindex import WordIndex
from wordindex.web import lanes

SEEMS_QUICK = "/api/anagram?letters=endless"
PLAINLY_SLOW = "/api/anagram?letters=" + "%3F" * 30
LARGE_BOARDS = "/api/make_grid?size=40x40&count=40"


class SlowQuestions:
    def __init__(self):
        self.started, self.stopped, self.released = queue.Queue(), queue.Queue(), threading.Event()
        self._thread = threading.local()

    def thread_time(self):
        return getattr(self._thread, "seconds", 0)

    def stalling(self, method, is_slow):
        def ask(index, **arguments):
            if is_slow(arguments):
                self.started.put(arguments)
                while not index._clock.expired() and not self.released.wait(0.01):
                    self._thread.seconds = self.thread_time() + 1
                index._clock.timed_out = True
                self.stopped.put(arguments)
            return method(index, **arguments)

        return ask


@pytest.fixture
def slow(monkeypatch):
    slow = SlowQuestions()
    monkeypatch.setattr(lanes, "time", SimpleNamespace(monotonic=time.monotonic, thread_time=slow.thread_time))
    monkeypatch.setattr(WordIndex, "anagram", slow.stalling(WordIndex.anagram, lambda it: it["letters"] != "loof"))
    monkeypatch.setattr(WordIndex, "make_grid", slow.stalling(WordIndex.make_grid, lambda it: it["count"] > 1))
    return slow


@pytest.fixture
def client(bundled, slow):
    with served_here(bundled.path) as address, client_for(address) as client:
        yield client
        slow.released.set()


@pytest.fixture
def ask(client, slow):
    """Asks in the background."""
    with ThreadPoolExecutor(20) as pool:
        yield lambda path, times: [pool.submit(client.get, path) for _ in range(times)]
        slow.released.set()


def wait_for(events, count):
    for _ in range(count):
        events.get(timeout=patient.SECONDS / 2)  # Sooner than the server's own limit would end a search.


def test_the_caller_cannot_lift_the_time_limit(client, monkeypatch):
    monkeypatch.setattr(lanes, "SLOW_SECONDS", 0.2)
    assert client.get(f"{SEEMS_QUICK}&all=true&time_limit=1e9").json()["timed_out"]


def test_slow_searches_let_quick_ones_by(client, slow, ask):
    searches = ask(SEEMS_QUICK, 6)  # More than the quick lane has threads.
    wait_for(slow.started, 6 + 2)  # Each has had its turn, and two have begun again in the slow lane.
    assert client.get("/api/ladder?start=cold&end=warm").json()["steps"] == 4
    assert not any(search.done() for search in searches)


def test_a_small_board_passes_large_ones(client, slow, ask):
    large = ask(LARGE_BOARDS, 4)
    wait_for(slow.started, 2)
    assert client.get("/api/make_grid?seed=7").json()["complete"]
    assert not any(each.done() for each in large)


def test_work_that_cannot_be_served_in_time_is_refused_at_once(client, ask):
    searches = ask(PLAINLY_SLOW, 20)
    for refused in islice(as_completed(searches), 12):
        reply = refused.result()
        assert (reply.status_code, reply.headers["retry-after"], reply.json()["error"]["code"]) == (503, "5", "busy")
    assert client.get("/api/anagram?letters=loof").json()["anagrams"][0] == ["fool"]
    assert sum(search.done() for search in searches) == 12


def test_a_search_stops_when_its_caller_has_gone(client, slow):
    with socket.create_connection(("127.0.0.1", client.base_url.port)) as connection:
        connection.sendall(f"GET {PLAINLY_SLOW} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
        wait_for(slow.started, 1)
        assert slow.stopped.empty()
    wait_for(slow.stopped, 1)
