"""Limits on every HTTP request, applied before any route sees it."""

from fastapi.requests import HTTPConnection
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wordhall_gateway.gateway import address_of
from wordhall_gateway.problems import problem_response
from wordhall_gateway.rates import REQUESTS, RateLimiter, TooMany

_BODY_LIMIT = (64 * 1024, "64 KB")
_BODY_LIMIT_BY_PATH = {"/api/word-lists": (10 * 1024 * 1024, "10 MB")}


class Guards:
    def __init__(self, app: ASGIApp, rates: RateLimiter) -> None:
        self._app = app
        self._rates = rates

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        request = HTTPConnection(scope)
        limit, limit_in_words = _BODY_LIMIT_BY_PATH.get(scope["path"], _BODY_LIMIT)
        too_large = HTTPException(413, f"The body is over the limit of {limit_in_words}")
        received = 0

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:  # A chunked body states no length.
                raise too_large
            return message

        try:
            self._rates.take(REQUESTS, address_of(request))
            if int(request.headers.get("content-length", 0)) > limit:
                raise too_large
        except (TooMany, HTTPException) as error:
            return await problem_response(error)(scope, receive, send)
        return await self._app(scope, receive_within_limit, send)
