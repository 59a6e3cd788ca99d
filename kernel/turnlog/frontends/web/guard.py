"""What every request passes first: where it comes from, its token, and a line in the log."""

import logging
from collections.abc import Collection
from functools import cache
from secrets import compare_digest
from time import monotonic
from typing import Any

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

GUESTS = "/play"  # what is under this path has tokens, and a guard, of its own
REQUESTS = logging.getLogger("turnlog.requests")

_NO_TOKEN = (
    "Open the address that `turnlog serve` printed, with its token. "
    "If you were sent a link to a game, open the whole of it, just as it came."
)
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'self'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}


class Guard:
    """`origins` are where the server's own pages are, such as http://127.0.0.1:8000."""

    def __init__(self, app: ASGIApp, token: str, origins: Collection[str]) -> None:
        self._app, self._token, self._origins = app, token, origins
        self._hosts = {origin.partition("://")[2] for origin in origins}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, began = Request(scope), monotonic()
        request.state.speaker = {}

        async def marked(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
                if REQUESTS.isEnabledFor(logging.INFO):
                    _log(request, message["status"], monotonic() - began)
            await send(message)

        refusal = self._refusal(request)
        await (PlainTextResponse(refusal, 403) if refusal else self._app)(scope, receive, marked)

    def _refusal(self, request: Request) -> str | None:
        if request.headers.get("host", "").lower() not in self._hosts:
            return "This table answers only at the address that `turnlog serve` printed."
        if "origin" in request.headers and request.headers["origin"] not in self._origins:
            return "This table answers only its own page."
        if request.scope["path"].startswith(f"{GUESTS}/"):
            return None
        if not compare_digest(request.query_params.get("token", "").encode(), self._token.encode()):
            return _NO_TOKEN
        return None


@cache
def _logger() -> Any:
    import structlog  # slow to import, and only a host logs

    stamp, render = structlog.processors.TimeStamper(fmt="iso"), structlog.processors.JSONRenderer()
    return structlog.wrap_logger(REQUESTS, [stamp, render], structlog.stdlib.BoundLogger)


def _log(request: Request, status: int, seconds: float) -> None:
    """Never the query; nor a failure's path, which may be a link without its question mark."""
    _logger().info(
        "request",
        method=request.method,
        path=request.scope["path"] if status == 200 else None,
        status=status,
        ms=round(1000 * seconds),
        client=request.client and request.client.host,
        **request.state.speaker,
    )
