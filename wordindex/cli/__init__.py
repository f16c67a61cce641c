"""The command line: the only code that prints or exits."""

import gc
import io
import os
import sys
from typing import NoReturn


def main() -> NoReturn:
    try:
        status = _run()
    except KeyboardInterrupt:
        status = 130
    gc.freeze()
    sys.exit(status)


def _run() -> int:
    # Start-up makes many objects and no garbage; collecting it would add a tenth to a query's time.
    gc.disable()
    from wordindex.cli.app import command_for
    from wordindex.cli.running import run
    from wordindex.terminal.session import Session

    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # The caller closed it.
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Even under PYTHONUNBUFFERED: a write for each line would double the time of a long list.
            stream.reconfigure(errors="backslashreplace", write_through=False, line_buffering=stream.isatty())
            if not stream.isatty():  # A code page lacks most languages' letters, and a file must be read back.
                stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    arguments = sys.argv[1:] or ["--help"]
    command = command_for(arguments[0])
    gc.freeze()
    gc.set_threshold(50_000)
    gc.enable()
    try:
        status = run(command, arguments, Session())
        sys.stdout.flush()
    except OSError as error:
        # Python flushes again on the way out, which must not fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 0 if isinstance(error, BrokenPipeError) else 2
        if status:
            print(f"Error: Cannot go on: {error}.", file=sys.stderr, flush=True)
    return status
