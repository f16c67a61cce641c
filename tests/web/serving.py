import subprocess
from contextlib import contextmanager

from tests.conftest import ROOT, WORDINDEX


@contextmanager
def served(*arguments):
    """The address of a real server on a free loopback port."""
    command = [*WORDINDEX, "serve", "--port", "0", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=ROOT) as server:
        try:
            yield server.stdout.readline().split()[2].rstrip("/")
        finally:
            server.terminate()
