import subprocess
from contextlib import contextmanager

from tests.conftest import ROOT, WORDINDEX


@contextmanager
def served(*arguments):
    """The address of a real server on a free loopback port."""
    with server_process(*arguments) as (address, _):
        yield address


@contextmanager
def server_process(*arguments):
    """The same, with its process id."""
    command = [*WORDINDEX, "serve", "--port", "0", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=ROOT) as server:
        try:
            yield server.stdout.readline().split()[2].rstrip("/"), server.pid
        finally:
            server.terminate()
