import subprocess
import threading
from contextlib import contextmanager
from pathlib import Path

import uvicorn

from tests.conftest import ROOT, WORDINDEX
from wordindex.web.app import create_app
from wordindex.web.server import listen


@contextmanager
def served_here(db, model=None):
    """The address of the app on a free loopback port, in a thread of this process."""
    server = uvicorn.Server(uvicorn.Config(create_app(Path(db), "127.0.0.1", model, print), log_config=None))
    with listen("127.0.0.1", 0) as listener:
        address = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield address
        finally:
            server.should_exit = True
            thread.join()


@contextmanager
def served(*arguments, program=WORDINDEX):
    """The address of `wordindex serve` on a free loopback port."""
    with server_process(*arguments, program=program) as (address, _):
        yield address


@contextmanager
def server_process(*arguments, program=WORDINDEX):
    """The same, with its process id."""
    command = [*program, "serve", "--port", "0", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=ROOT) as server:
        try:
            yield server.stdout.readline().split()[2].rstrip("/"), server.pid
        finally:
            server.terminate()
