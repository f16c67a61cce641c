"""Listening on a port and running the app."""

import errno
import socket
import sys
from collections.abc import Callable
from pathlib import Path

import uvicorn

from wordindex.core.errors import InputError
from wordindex.web.app import create_app
from wordindex.web.guard import EVERY_ADDRESS, QUERY_BYTES


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError, OverflowError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise InputError.of(
                "port_in_use", "Port {port} is already in use[; choose another with <port>].", port=port
            ) from None
        raise InputError.of(
            "bad_address",
            "Cannot listen on {host:quoted}, port {port} ({cause})[; check <host> and <port>].",
            host=host,
            port=port,
            cause=str(error),
        ) from None
    # Connections inherit this. Without it each small reply waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address(listener: socket.socket, host: str) -> str:
    name = "localhost" if host in EVERY_ADDRESS else f"[{host}]" if ":" in host else host
    return f"http://{name}:{listener.getsockname()[1]}/"


def run(
    listener: socket.socket, host: str, db: Path, model: str | None, notify: Callable[[str], None], origins: list[str]
) -> None:
    # A quick question gives up the interpreter at every SQL statement, and must not wait long to get it back.
    sys.setswitchinterval(0.0002)
    config = uvicorn.Config(
        create_app(db, host, model, notify, origins),
        log_level="warning",
        server_header=False,
        proxy_headers=False,
        # Its own limit is 16 KB, and applies only if a request comes in pieces. Ours has to be met first.
        h11_max_incomplete_event_size=8 * QUERY_BYTES,
    )
    uvicorn.Server(config).run([listener])
