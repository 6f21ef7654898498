"""Plays a plan in this process or in several, and shows its progress."""

import asyncio
import multiprocessing
import signal
import sys
import threading
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import count
from typing import Any, NoReturn

import uvloop

from wordhall_cli.load.plan import Plan
from wordhall_cli.load.results.merging import merged
from wordhall_cli.load.results.result import Result, Thresholds
from wordhall_cli.load.results.verdict import INTERRUPTED
from wordhall_cli.load.run import LoadRun
from wordhall_cli.load.stopping import reason_to_stop
from wordhall_cli.load.summary import summarise
from wordhall_cli.load.terminal import progress

_SECONDS_TO_START = 3
_stop_all: Any = threading.Event()


def play(plan: Plan, limits: Thresholds, stop_early: bool, processes: int) -> dict[str, Any]:
    """Ctrl-C ends the play and checks the moves so far. A second one gives up."""
    if processes == 1:
        return _play_part(plan, limits, stop_early)
    (own, parts), context = plan.part, multiprocessing.get_context("spawn")
    soon = datetime.now(UTC) + timedelta(seconds=_SECONDS_TO_START + processes / 4)
    plans = [
        replace(
            plan,
            part=(own + number * parts, parts * processes),
            start_at=plan.start_at or soon,
            metrics=() if number else plan.metrics,
        )
        for number in range(processes)
    ]
    stop = context.Event()
    _join(stop)
    with ProcessPoolExecutor(processes, context, _join, (stop,)) as pool:
        playing = [pool.submit(_play_part, each, limits, stop_early) for each in plans]
        results = [Result.model_validate(each.result()) for each in playing]
    return merged(results, limits)


def _join(stop: Any) -> None:
    global _stop_all
    _stop_all = stop
    _stop_on_interrupt()


def _stop_on_interrupt() -> None:
    def interrupt(*_: object) -> None:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        threading.Thread(target=_stop_all.set).start()  # This thread may hold the event's lock.

    signal.signal(signal.SIGINT, interrupt)


def _play_part(plan: Plan, limits: Thresholds, stop_early: bool) -> dict[str, Any]:
    run, every = LoadRun(plan), 1 if sys.stderr.isatty() else 5

    async def watch() -> NoReturn:
        for second in count(1):
            await asyncio.sleep(1)
            is_judged = stop_early and run.stage in ("ramping", "playing")
            if is_judged and (reason := reason_to_stop(run, limits)):
                run.stop(reason)
                _stop_all.set()
            parent = multiprocessing.parent_process()
            if _stop_all.is_set() or (parent and not parent.is_alive()):
                run.stop(INTERRUPTED)
            if run.stage != "waiting" and not second % every:
                print(progress(run, every), file=sys.stderr, flush=True)
        raise AssertionError("count() never ends")

    async def play_watched() -> None:
        watching = asyncio.create_task(watch())
        try:
            await run.play()
        except BaseException:
            _stop_all.set()
            raise
        finally:
            watching.cancel()

    _stop_on_interrupt()
    uvloop.run(play_watched())
    return summarise(run, limits)
