"""How much CPU each of the site's processes uses, by its metrics."""

import asyncio
import socket
import time
from collections.abc import Iterable
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from urllib.parse import urlsplit

from prometheus_client.parser import text_string_to_metric_families

from wordhall_chassis.errors import UserError
from wordhall_cli.launch.data_dir import DataDir

Used = dict[str, tuple[float, float]]
"""By process: a moment, and its seconds of CPU by then."""

_FAILURES = (OSError, HTTPException, ValueError, KeyError)


class SiteCpu:
    def __init__(self) -> None:
        self._processes: list[tuple[str, int]] = []

    async def find(self, places: Iterable[str]) -> None:
        """Each is a data folder, or an address. A name stands for all of its replicas."""
        for place in places:
            try:
                found = await asyncio.to_thread(_processes_at, place)
                await asyncio.gather(*(asyncio.to_thread(_scrape, *each) for each in found))
            except _FAILURES as error:
                raise UserError(f"can't read Wordhall's metrics at {place!r}: {error!r}") from None
            self._processes += found

    async def read(self) -> Used:
        """A process that does not answer is left out."""
        scrapes = (asyncio.to_thread(_scrape, *each) for each in self._processes)
        answers = await asyncio.gather(*scrapes, return_exceptions=True)
        return dict(each for each in answers if not isinstance(each, BaseException))


def cores_between(before: Used, after: Used) -> dict[str, float]:
    """One that restarted meanwhile is left out."""
    return {
        name: round((cpu - before[name][1]) / (at - before[name][0]), 2)
        for name, (at, cpu) in sorted(after.items())
        if name in before and at > before[name][0] and cpu >= before[name][1]
    }


def _processes_at(place: str) -> list[tuple[str, int]]:
    if Path(place).is_dir():
        if not (addresses := DataDir(Path(place)).last_run().get("metrics")):
            raise UserError(f"no `up` has run in {place}: give --metrics a metrics address instead")
        return [each for address in addresses.values() for each in _processes_at(address)]
    parts = urlsplit(place if "//" in place else f"//{place}")
    found = socket.getaddrinfo(parts.hostname, parts.port or 9464, type=socket.SOCK_STREAM)
    family = min(each[0] for each in found)
    return sorted({(str(each[4][0]), int(each[4][1])) for each in found if each[0] == family})


def _scrape(host: str, port: int) -> tuple[str, tuple[float, float]]:
    with closing(HTTPConnection(host, port, timeout=5)) as connection:
        connection.request(
            "GET", "/metrics?name[]=wordhall_running&name[]=process_cpu_seconds_total"
        )
        text = connection.getresponse().read(1 << 20).decode()
    samples = {each.name: each.samples for each in text_string_to_metric_families(text)}
    running = samples["wordhall_running"]
    name = running[0].labels["service"] if len(running) == 1 else "serve"
    return f"{name} at {host}:{port}", (time.monotonic(), samples["process_cpu_seconds"][0].value)
