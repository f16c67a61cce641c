"""How closely the time limits hold, and how the server bears a crowd: `python -m tests.benchmarks.limits`."""

import shlex
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx

from tests.benchmarks.measuring import call
from tests.conftest import WORDINDEX
from tests.web.serving import served
from wordindex import WordIndex

LIMIT = 2
COMMANDS = [
    "anagram 'abcdefghijklmnopqrstuvwxyz??????' --partial",
    "anagram 'abcdefghijklmnopqrstuvwxyz??????' --partial --all --json",
    "anagram 'abcdefghijklmnopqrstuvwxyz??????'",
    f"anagram '{'pack my box with five dozen liquor jugs ' * 3}' --max-words 8",
    "anagram 'the rain in spain stays in the plains' --all",
    "grid '????/????/????/????'",
    "grid 'se?s/?tra/ne?i/dlo?' --reuse-tiles --json",
    "jumble ABCDEFGHI:1,2,3,4,5,6 MNOPRSTUE:1,2,3,4,5,6 YADIS:1,2,3 --answer '\"8\" 4 3'",
    "match '((.*)*.*)*(?<!.)' --regex",
    "make grid --min-words 2500",
    "make grid --size 50x50 --min-words 90000",
    "make ladder --count 9000 --steps 6",
    "make jumble --count 9000",
    "hint grid '????/????/????/????'",
    "sheet -o week.pdf --grids 300",
]


def main():
    with tempfile.TemporaryDirectory() as folder:
        db = WordIndex.build("/usr/share/dict/american-english-insane", Path(folder, "insane.db")).db

        def seconds(line):
            command = [*WORDINDEX, *shlex.split(line), "--db", db]
            return call(lambda: subprocess.run(command, capture_output=True, cwd=folder))().seconds

        start_up = min(seconds("match cat") for _ in range(3))
        for line in COMMANDS:
            print(
                f"{(seconds(f'{line} --time-limit {LIMIT}') - start_up) / LIMIT:5.2f} x its limit  {line[:80]}",
                flush=True,
            )
        with served("--db", db) as address, httpx.Client(base_url=address, trust_env=False, timeout=60) as client:

            def wait(path):
                return call(lambda: client.get(path))().seconds

            with ThreadPoolExecutor(49) as pool:
                slow = [pool.submit(wait, f"/api/anagram?letters={'abcdefghij' * 3}????&all=true") for _ in range(49)]
                time.sleep(0.3)
                quick = max(wait("/api/match?pattern=c?t") for _ in range(10))
            print(f"{quick / max(each.result() for each in slow):5.2f} x a slow one's wait: a quick question behind 49")


if __name__ == "__main__":
    main()
