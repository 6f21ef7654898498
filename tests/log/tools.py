"""Running the log's commands in this process, and changing data behind their back."""

import asyncio
import io
import json
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from unittest.mock import patch

from scripts.keep_export import KEPT
from wordhall_chassis.database import open_database
from wordhall_cli.main import main

EVERY_MODE = KEPT / "0001-every-mode.jsonl"
LINES = [json.loads(line) for line in EVERY_MODE.read_text().splitlines()]
EVENTS = [line for line in LINES if line["line"] == "event"]
STREAMS = sorted({event["stream"] for event in EVENTS})


@dataclass
class Ran:
    output: str
    failure: str
    """The line with which it exited, if it failed."""

    @property
    def json(self):
        return json.loads(self.output)


def attempt(*arguments):
    output = io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True)
    with (
        patch.object(sys, "argv", ["wordhall", *map(str, arguments)]),
        redirect_stdout(output),
        redirect_stderr(io.StringIO()),
    ):
        exited = _off_the_loop(lambda: _exception_of(main))
    if not isinstance(exited, SystemExit):
        raise exited
    return Ran(output.buffer.getvalue().decode(), str(exited.code or ""))


def wordhall(*arguments):
    ran = attempt(*arguments)
    assert not ran.failure
    return ran


def sql(url, service, text, *parameters):
    async def query():
        async with aclosing(await open_database(url, service)) as database:
            return await database.query(text, *parameters)

    return _off_the_loop(lambda: asyncio.run(query()))


def at(url):
    return "--database-url", url


def first(event_type, kind="", where=lambda data: True):
    """The earliest such event of the kept export."""
    fitting = (e for e in EVENTS if e["type"] == event_type and e["stream"].startswith(kind))
    return min((e for e in fitting if where(e["data"])), key=lambda event: event["at"])


def write_lines(path, lines):
    path.write_text("".join(f"{json.dumps(line)}\n" for line in lines))
    return path


def write_export(path, events):
    return write_lines(path, [LINES[0], *events, {"line": "end", "rows": 0, "events": len(events)}])


def events_of(stream):
    return [event for event in EVENTS if event["stream"] == stream]


def _exception_of(work):
    try:
        work()
    except BaseException as error:
        return error


def _off_the_loop(work):
    """Commands start an event loop, and the browser's tests may have one in this thread."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(work).result()
