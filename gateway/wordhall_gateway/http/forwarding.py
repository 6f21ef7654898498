"""Takes a request's address and scheme from a trusted proxy's headers."""

import logging
from collections.abc import Iterable
from typing import Any

from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

log = logging.getLogger(__name__)

FROM_TRUSTED_PROXY = "wordhall.from_trusted_proxy"
_MOST_NOTED = 5
"""Anyone can send the header."""


class Forwarding:
    def __init__(self, app: ASGIApp, trusted_proxies: Iterable[str], untrusted: set[str]) -> None:
        """It adds to `untrusted` the peers that forward an address, and are not believed."""
        untyped: Any = app  # uvicorn and Starlette each have their own types for ASGI.
        self._app: Any = ProxyHeadersMiddleware(untyped, list(trusted_proxies))
        self._untrusted = untrusted

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        peer = scope["client"][0] if scope["client"] else ""
        scope[FROM_TRUSTED_PROXY] = trusted = peer in self._app.trusted_hosts
        is_news = not trusted and peer not in self._untrusted and len(self._untrusted) < _MOST_NOTED
        if is_news and _is_forwarded(scope):
            self._untrusted.add(peer)
            log.warning(
                "a proxy is not in WORDHALL_TRUSTED_PROXIES, so its players share one rate limit",
                extra={"proxy": peer},
            )
        await self._app(scope, receive, send)


def _is_forwarded(scope: Scope) -> bool:
    """The doctor sends the header itself, to see what becomes of it."""
    has_header = any(name == b"x-forwarded-for" for name, _ in scope["headers"])
    return has_header and not scope["path"].endswith("/api/connection")
