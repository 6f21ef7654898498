"""A TCP proxy on loopback, which stands for a poor network or for a load balancer."""

import asyncio
import contextlib
import itertools
import re
import threading

from tests.browser.devices import Devices

_FAILED_LOAD = re.compile("Failed to load resource|WebSocket connection to")


class Proxy:
    def __init__(self, *ports, round_trip=0):
        """Connections go to each of the ports in turn."""
        self.round_trip = round_trip
        """The seconds that it adds."""
        self._connections = set()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever)
        self._ports = itertools.cycle(ports)

    def __enter__(self):
        self._thread.start()
        self._server = self._run(asyncio.start_server(self._connect, "127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._server.close)
        self.drop_connections()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def drop_connections(self):
        """What is on its way is lost, in both directions."""
        self._run(self._drop())

    def switch_to(self, *ports):
        """As when servers are replaced. With no ports, every connection is closed unanswered."""
        self._ports = itertools.cycle(ports)
        self.drop_connections()

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _drop(self):
        connections = list(self._connections)
        for connection in connections:
            connection.cancel()
        await asyncio.gather(*connections, return_exceptions=True)

    def _connect(self, reader, writer):
        connection = self._loop.create_task(self._relay(reader, writer))
        self._connections.add(connection)
        connection.add_done_callback(self._connections.discard)
        connection.add_done_callback(lambda _: writer.close())

    async def _relay(self, client_reader, client_writer):
        if (port := next(self._ports, None)) is None:
            return
        with contextlib.suppress(OSError, ExceptionGroup):
            server_reader, server_writer = await asyncio.open_connection("127.0.0.1", port)
            with contextlib.closing(server_writer):
                async with asyncio.TaskGroup() as tasks:
                    for reader, writer in (
                        (client_reader, server_writer),
                        (server_reader, client_writer),
                    ):
                        on_the_way = asyncio.Queue()
                        tasks.create_task(self._take(reader, on_the_way))
                        tasks.create_task(self._deliver(on_the_way, writer))

    async def _take(self, reader, on_the_way):
        data = None
        while data != b"":
            data = await reader.read(65536)
            on_the_way.put_nowait((self._loop.time() + self.round_trip / 2, data))

    async def _deliver(self, on_the_way, writer):
        while True:
            due, data = await on_the_way.get()
            await asyncio.sleep(due - self._loop.time())
            if not data:
                return writer.close()
            writer.write(data)


@contextlib.contextmanager
def devices_behind(proxy, browser):
    """Chromium logs each request and socket that fails, and here that is no fault of the page."""
    with Devices(browser, proxy.url) as devices:
        yield devices
        devices.errors[:] = [error for error in devices.errors if not _FAILED_LOAD.match(error)]
