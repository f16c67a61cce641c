"""Timing two things side by side."""

import os
import shutil
import statistics
import subprocess
import tempfile
import time
from dataclasses import dataclass


@dataclass
class Run:
    seconds: float
    megabytes: float | None
    output: object


def tool(name):
    found = shutil.which(name, path=f"{os.environ['PATH']}:/usr/games")
    if not found:
        raise SystemExit(f"{name} is not installed; docs/performance.md lists what the benchmark needs.")
    return found


def process(*command, keep_output=True):
    """A whole process to time. GNU time reads its peak memory, which a direct child would inherit from us."""

    def run():
        with tempfile.NamedTemporaryFile("r") as memory, tempfile.TemporaryFile("w+") as output:
            started = time.perf_counter()
            finished = subprocess.run(
                [tool("time"), "-f", "%M", "-o", memory.name, *map(str, command)],
                stdout=output if keep_output else subprocess.DEVNULL,
                stderr=subprocess.PIPE,
            )
            seconds = time.perf_counter() - started
            if finished.returncode:
                raise SystemExit(f"{command} failed: {finished.stderr.decode()}")
            output.seek(0)
            return Run(seconds, int(memory.read()) / 1024, output.read())

    return run


def call(function):
    """Something to time: a call in this process."""

    def run():
        started = time.perf_counter()
        output = function()
        return Run(time.perf_counter() - started, None, output)

    return run


def alternate(rounds, *contenders, warm_up=True):
    """Each contender's median time, peak memory and last output."""
    runs = [[run() for run in contenders] for _ in range(rounds + warm_up)][warm_up:]
    return [
        Run(
            statistics.median(run.seconds for run in own),
            own[0].megabytes and max(run.megabytes for run in own),
            own[-1].output,
        )
        for own in zip(*runs, strict=True)
    ]


def agree(what, ours, theirs):
    if ours != theirs or not ours:
        raise SystemExit(f"The answers differ: {what}.")


def report(work, ours, peer, theirs):
    ratio = ours.seconds / theirs.seconds
    memory = f"{ours.megabytes:.0f}" if ours.megabytes else ""
    print(f"| {work} | {ours.seconds:.3f} | {peer} | {theirs.seconds:.3f} | {ratio:.2f} | {memory} |", flush=True)
