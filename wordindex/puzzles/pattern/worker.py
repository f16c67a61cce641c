"""The process that runs a regular expression. It is a script, and imports nothing of wordindex so as to start at once.

Its first line in has the expression and its limits, as JSON. Each later one has words, and is answered by a line with
those that fit. The first line out is empty or, after a `!`, says where and why the expression is malformed.
"""

import json
import sys
import time
from contextlib import suppress


def main() -> None:
    job = json.loads(sys.stdin.buffer.readline())
    deadline = time.monotonic() + job["seconds"]
    sys.path[:] = job["path"]
    with suppress(ImportError, ValueError):  # Windows has no such limit and macOS refuses it; see docs/limits.md.
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (job["bytes"], job["bytes"]))
    import regex  # Unlike `re`, it can stop in the middle of a match.

    try:
        compiled = regex.compile(job["pattern"], regex.IGNORECASE)
    except (regex.error, OverflowError, ValueError, KeyError) as error:
        return say("!" + json.dumps([getattr(error, "pos", 0) or 0, getattr(error, "msg", "it cannot be compiled")]))
    find = compiled.search if job["anywhere"] else compiled.fullmatch
    say("")
    for line in sys.stdin.buffer:
        fitting: list[str] = []
        with suppress(TimeoutError):
            fitting.extend(
                word for word in line.decode().split() if find(word, timeout=max(deadline - time.monotonic(), 1e-6))
            )
        say(" ".join(fitting))


def say(line: str) -> None:
    sys.stdout.buffer.write(f"{line}\n".encode())
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
