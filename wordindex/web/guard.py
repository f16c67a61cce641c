"""What makes the server safe to leave running: who may ask, how much, and what a page may load."""

import ipaddress
import re
import socket
from collections.abc import Collection
from urllib.parse import urlsplit

from fastapi import Request, Response
from fastapi.responses import JSONResponse
from starlette.datastructures import MutableHeaders
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wordindex.core.errors import InputError

_USUAL_PORTS = {"http": 80, "https": 443}
EVERY_ADDRESS = ("0.0.0.0", "::", "")
QUERY_BYTES = 32_000
_POLICY = (
    "default-src 'none'; script-src 'self' {inline_script}; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}


def error_reply(status: int, code: str, message: str, field: str | None = None) -> JSONResponse:
    return JSONResponse({"error": {"code": code, "message": message} | ({"field": field} if field else {})}, status)


def origin_of(url: str) -> str:
    """As a browser names the site of a page at that address."""
    try:
        parts = urlsplit(url.strip())
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        host = ""
    if not host or parts.scheme not in _USUAL_PORTS or "*" in host:
        template = "<allow_origin> is one site's address, such as http://localhost:5173, and not {url:quoted}."
        raise InputError.of("bad_option", template, "allow_origin", url=url)
    name = f"[{host}]" if ":" in host else host
    return f"{parts.scheme}://{name}" + ("" if port in (None, _USUAL_PORTS[parts.scheme]) else f":{port}")


class Guard:
    def __init__(self, app: ASGIApp, host: str, inline_script: str, origins: Collection[str] = ()) -> None:
        """`inline_script` is the digest of the only one that a page may have. `origins` may call the API."""
        self._app, self._origins = app, origins
        self._headers = _HEADERS | {"Content-Security-Policy": _POLICY.format(inline_script=inline_script)}
        self._shared = CORSMiddleware(app, allow_origins=list(origins))
        self._any_address = host in EVERY_ADDRESS
        self._names = {
            "localhost",
            "127.0.0.1",
            "::1",
            socket.gethostname().lower() if self._any_address else host.lower(),
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(self._headers)
            await send(message)

        refusal = self._refusal(Request(scope)) if scope["type"] == "http" else None
        is_shared = self._origins and scope.get("path", "").startswith("/api/")
        await (refusal or (self._shared if is_shared else self._app))(scope, receive, with_headers)

    def _refusal(self, request: Request) -> Response | None:
        headers = request.headers
        if not self._is_ours(headers.get("host", "")):
            return error_reply(
                400, "bad_host", "This server does not answer to that name; use the address that it printed."
            )
        is_allowed = headers.get("origin") in self._origins and request.url.path.startswith("/api/")
        if (
            headers.get("sec-fetch-site") == "cross-site"
            and headers.get("sec-fetch-dest") != "document"
            and not is_allowed
        ):
            return error_reply(403, "cross_site", "Other sites may not query this server.")
        if len(request.scope["query_string"]) > QUERY_BYTES:
            return error_reply(414, "too_large", f"The query is over {QUERY_BYTES:,} bytes; use the command line.")
        return None

    def _is_ours(self, header: str) -> bool:
        """Another site can point its own name at this machine, but it cannot send our name or a bare address."""
        name = re.sub(r":[0-9]+$", "", header.lower()).removeprefix("[").removesuffix("]")
        try:
            return name in self._names or (self._any_address and bool(ipaddress.ip_address(name)))
        except ValueError:
            return False
