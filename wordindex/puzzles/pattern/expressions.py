"""Regular expressions.

No look at an expression tells what it will take to compile or to run. So it runs in a process of its own, which has a
cap on its memory and is killed at the time limit.
"""

import json
import re
import subprocess
import sys
import threading
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from wordindex.core import limits
from wordindex.core.clock import Clock
from wordindex.core.errors import InputError
from wordindex.core.languages import Language
from wordindex.core.letters import fold
from wordindex.puzzles.pattern.notation import malformed
from wordindex.store.model import Entry

_NOT_SYNTAX = r"\\.|\[\^?\]?(?:\\.|[^\]])*\]"  # An escape or a class, in which $ and ^ are no anchors.
_WORKER = Path(__file__).with_name("worker.py")
_BATCH = 5_000
_LONGEST_WAIT = 1e6  # Seconds. `regex` takes no infinite timeout.
_GLANCE = 0.03  # Seconds between looks at the clock.


class Expression:
    def __init__(self, pattern: str, language: Language, clock: Clock) -> None:
        # Capitals may be syntax (\W), so case is left to a flag; dotless ı has no such use.
        typed = unicodedata.normalize("NFC", pattern.replace("I", "ı") if language.dotless_i else pattern)
        self._pattern = folded = "".join(char if char.isascii() else fold(char, language) for char in typed)
        self._clock = clock
        # With an anchor of its own it works as in grep; without, it must fit the whole word as any pattern does.
        self._anywhere = bool(re.search("[$^]", re.sub(_NOT_SYNTAX, "", folded)))
        literal = re.match(r"\^?([a-z]*)(?![*?{])", folded)
        from_the_start = not self._anywhere or folded.startswith("^")
        plain = from_the_start and "|" not in folded and "(?" not in folded and not language.dotless_i
        self.prefix = literal[1] if literal and plain else ""  # Every word that fits starts with this.

    def fitting(self, entries: Iterator[Entry]) -> Iterator[Entry]:
        job = {
            "pattern": self._pattern,
            "anywhere": self._anywhere,
            "seconds": min(self._clock.seconds_left(), _LONGEST_WAIT),
            "bytes": limits.REGEX_BYTES,
            "path": [str(folder) for folder in sys.path],
        }
        pipe, finished = subprocess.PIPE, threading.Event()
        worker = subprocess.Popen(
            [sys.executable, "-I", "-S", _WORKER], stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL
        )
        watcher = threading.Thread(target=self._kill_when_due, args=(worker, finished), daemon=True)
        watcher.start()
        try:
            if fault := self._ask(worker, json.dumps(job)):
                place, cause = json.loads(fault.removeprefix("!"))
                raise malformed(self._pattern, place, "{cause}", cause=cause)
            while batch := list(islice(entries, _BATCH)):
                fits = set(self._ask(worker, " ".join([entry.letters for entry in batch])).split())
                yield from (entry for entry in batch if entry.letters in fits)
                self._clock.check()
        finally:
            finished.set()
            watcher.join()
            with suppress(OSError):
                worker.communicate()

    def _ask(self, worker: "subprocess.Popen[bytes]", line: str) -> str:
        assert worker.stdin and worker.stdout  # noqa: PT018
        with suppress(OSError):
            worker.stdin.write(f"{line}\n".encode())
            worker.stdin.flush()
        if not (reply := worker.stdout.readline()):
            self._clock.check()
            template = "The expression needs over {size} MB, or is nested too deeply; use fewer or smaller repeats."
            raise InputError.of("too_large", template, "pattern", size=limits.REGEX_BYTES >> 20)
        return reply.decode().strip()

    def _kill_when_due(self, worker: "subprocess.Popen[bytes]", finished: threading.Event) -> None:
        while not finished.wait(_GLANCE) and not self._clock.expired():
            pass
        finished.wait(_GLANCE)  # A moment for it to hand over what it has found.
        worker.kill()
