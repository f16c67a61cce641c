"""How the server bears a crowd, and whether its memory levels off: `python -m tests.benchmarks.server [crowds memory]`.

It reads the server's memory from /proc, so it needs Linux.
"""

import re
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import httpx

from tests.benchmarks.measuring import call
from tests.web.serving import server_process
from wordindex import WordIndex
from wordindex.web.lanes import SLOW_SECONDS

QUESTIONS = [
    "ladder?start=black&end=white",
    "neighbours?word=fool",
    "anagram?letters=dirty room",
    "anagram?letters=astronomers eat",
    "anagram?letters=worlds??&partial=true",
    "grid?board=perslatgsineters",
    "grid?board=se?s/etra/nemi/dlog",
    "jumble?clues=GHUDO:1,2,4&clues=YADIS:1,2,4,5&answer=3,4",
    "match?pattern=*ing",
    "match?pattern=?a?e?&clue=thin biscuit",
    "match?pattern=c.t&regex=true",
    "define?word=geese",
    "make_ladder?seed=7",
    "make_grid?seed=7",
    "make_jumble?seed=7",
    "make_search?seed=7",
    "hint_ladder?rungs=cold&end=warm",
    "check_grid?board=ca/ts&words=cat",
]
LONG_ANAGRAM = f"anagram?letters={'abcdefghij' * 3}????&all=true"
# A slow question, how many ask it at once, and a quick one that comes after them.
CROWDS = [
    (LONG_ANAGRAM, 49, "match?pattern=c?t"),
    (LONG_ANAGRAM, 49, "anagram?letters=listen"),
    ("grid?board=" + "seratinlde" * 40, 49, "match?pattern=c?t"),
    ("verify", 49, "match?pattern=c?t"),
    ("make_grid?size=30x30&count=10", 8, "make_grid?seed=7"),
    ("make_grid?size=30x30&count=10", 49, "make_grid?seed=7"),
    ("make_grid?min_words=2500", 8, "make_grid?seed=7&min_words=20"),
    ("match?pattern=((.*)*.*)*(?<!.)&regex=true", 8, "match?pattern=c.t&regex=true"),
]
CLIENTS, STRETCHES, ROUNDS = 6, 10, 12  # Each stretch asks all the questions that many times.


@contextmanager
def asking(db):
    with (
        server_process("--db", db) as (address, pid),
        httpx.Client(base_url=f"{address}/api/", trust_env=False, timeout=120) as client,
    ):
        yield lambda question: call(lambda: client.get(question))(), pid


def crowds(db):
    print("| Slow question | Asked | Refused | Longest wait / limit | Quick question | Its wait / limit | Answered |")
    with asking(db) as (ask, _):
        for slow, count, quick in CROWDS:
            alone = ask(quick).output.json()
            with ThreadPoolExecutor(count) as pool:
                crowd = pool.map(ask, [slow] * count)
                time.sleep(0.3)
                passing = ask(quick)
                replies = list(crowd)
            refused = sum(reply.output.json().get("error", {}).get("code") == "busy" for reply in replies)
            longest = max(reply.seconds for reply in replies) / SLOW_SECONDS
            cells = [slow[:32], count, refused, f"{longest:.2f}", quick, f"{passing.seconds / SLOW_SECONDS:.2f}"]
            print("|", " | ".join(map(str, [*cells, passing.output.json() == alone])), "|", flush=True)


def memory(db):
    sizes = []
    with asking(db) as (ask, pid), ThreadPoolExecutor(CLIENTS) as pool:
        for stretch in range(1, STRETCHES + 1):
            for reply in pool.map(ask, QUESTIONS * ROUNDS):
                reply.output.raise_for_status()
            sizes.append(int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024)
            print(f"{sizes[-1]:4.0f} MB after {stretch * ROUNDS * len(QUESTIONS):,} requests", flush=True)
    half = STRETCHES // 2
    print(f"{max(sizes[half:]) / max(sizes[:half]):.2f} x: the most in the second half, to the most in the first")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        bundled = WordIndex.build(db=Path(folder, "bundled.db")).db
        for part in (crowds, memory):
            if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
                part(bundled)
