"""The server's HTTP API, over a few kept-alive connections.

The standard client in threads is used because it costs little for each request, and ten thousand
players are made on the cores that are being measured.
"""

import asyncio
import http.client
import json
import queue
from concurrent.futures import ThreadPoolExecutor
from typing import Any
from urllib.parse import urlsplit

from wordhall_chassis.load_testing import LOAD_KEY_HEADER

_CONNECTIONS = 8
_TIMEOUT_SECONDS = 10


class RequestFailed(Exception):
    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code


class Api:
    def __init__(self, url: str, key: str) -> None:
        parts = urlsplit(url)
        secure = parts.scheme == "https"
        self.headers = {LOAD_KEY_HEADER: key} if key else {}
        self._prefix = parts.path.rstrip("/")
        self.socket_url = f"{'wss' if secure else 'ws'}://{parts.netloc}{self._prefix}/ws"
        kind = http.client.HTTPSConnection if secure else http.client.HTTPConnection
        self._connections = [
            kind(parts.hostname or "", parts.port or kind.default_port, timeout=_TIMEOUT_SECONDS)
            for _ in range(_CONNECTIONS)
        ]
        self._idle: queue.LifoQueue[http.client.HTTPConnection] = queue.LifoQueue()
        for connection in self._connections:
            self._idle.put(connection)
        self._threads = ThreadPoolExecutor(_CONNECTIONS)

    async def post(self, path: str, body: object = None, token: str = "") -> dict[str, Any]:
        """Raises RequestFailed."""
        headers = {**self.headers, "Content-Type": "application/json"}
        if token:
            headers["Authorization"] = f"Bearer {token}"
        content = b"" if body is None else json.dumps(body).encode()
        return await asyncio.wrap_future(self._threads.submit(self._post, path, content, headers))

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for connection in self._connections:
            connection.close()

    def _post(self, path: str, content: bytes, headers: dict[str, str]) -> dict[str, Any]:
        connection = self._idle.get()
        reused = connection.sock is not None
        try:
            connection.request("POST", self._prefix + path, content, headers)
            response = connection.getresponse()
            return _parse(response.status, response.read())
        except (OSError, http.client.HTTPException) as error:
            connection.close()
            # A server closes idle connections, and that is no fault of its own.
            if not (reused and isinstance(error, ConnectionError)):
                cause = getattr(error, "strerror", None) or type(error).__name__
                raise RequestFailed("unreachable", cause) from None
        finally:
            self._idle.put(connection)
        return self._post(path, content, headers)


def _parse(status: int, content: bytes) -> dict[str, Any]:
    try:
        answer = json.loads(content)
    except ValueError:
        answer = None
    if isinstance(answer, dict) and status == http.HTTPStatus.CREATED:
        return answer
    problem = answer if isinstance(answer, dict) else {}
    raise RequestFailed(
        str(problem.get("code", f"http_{status}")),
        str(problem.get("detail", f"it answered with status {status}")),
    )
