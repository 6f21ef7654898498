"""A finished run as one JSON object."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from importlib import metadata
from typing import Any

from pydantic.alias_generators import to_camel

from wordhall_cli.load.audit import compare
from wordhall_cli.load.histogram import Histogram
from wordhall_cli.load.meter import Delays
from wordhall_cli.load.results.merging import merged
from wordhall_cli.load.results.result import Result, Thresholds
from wordhall_cli.load.run import LoadRun
from wordhall_cli.load.schedule import Span
from wordhall_cli.load.site_cpu import cores_between

_SETTINGS = (
    "url",
    "duration",
    "mode",
    "room_size",
    "pace",
    "game_seconds",
    "churn",
    "seed",
    "patience",
)


def summarise(run: LoadRun, thresholds: Thresholds | None = None) -> dict[str, Any]:
    """Percentiles and the verdict are worked out as they are for many generators."""
    meter, plan, stages = run.meter, run.plan, list(_stages(run))
    first, last = run.readings[0], run.readings[-1]
    settings = {to_camel(name): getattr(plan, name) for name in _SETTINGS}
    settings |= {"ramp": plan.ramp_seconds, "players": plan.own_share(plan.players)}
    if plan.mix:
        settings["mode"] = ", ".join(f"{name} {each:g}" for name, each in plan.weights.items())
    steady = [second for span in plan.spans if span.steady for second in seconds_of(span)]
    members: Counter[object] = Counter()
    for table in run.tables:
        members[table.slot] = max(members[table.slot], table.members)
    own = {
        "title": plan.title,
        "runs": [run.id],
        "parts": [plan.part],
        "share": 1 / plan.part[1],
        "startedAt": run.started_at,
        "versions": {"generator": metadata.version("wordhall"), "server": run.server_version},
        "plan": settings,
        "thresholds": thresholds or Thresholds(),
        "stoppedBecause": run.stopped_because,
        "players": members.total(),
        "leftOut": max(each.left_out for each in run.readings),
        "seconds": last.at,
        "commands": meter.commands,
        "acknowledged": meter.acknowledged,
        **_audit(run),
        "errors": meter.errors.total(),
        "errorsByCause": meter.errors,
        "refusals": meter.refusals,
        "gamesFinished": sum(len(table.finished_games) for table in run.tables),
        "latencyMs": meter.moves.milliseconds(),
        "histograms": {
            **_histograms(run),
            "steadyLatencyMs": meter.moves.histogram(steady),
            "roomLatencyMs": meter.room_commands.histogram(),
        },
        "steps": _steps(meter.steps),
        "stages": stages,
        "generatorCpuSeconds": last.cpu_seconds - first.cpu_seconds,
        "idleTurns": meter.idle_turns,
        "reconnects": meter.reconnects,
        "resent": meter.resent,
        "resubscribed": meter.resubscribed,
        "bytesReceived": meter.bytes_received,
        "timeline": list(_timeline(run)),
    }
    return merged([Result.model_validate(own)])


def seconds_of(span: Span) -> range:
    return range(round(span.start), round(span.end))


def _histograms(run: LoadRun, seconds: range | None = None) -> dict[str, Histogram]:
    return {
        "latencyMs": run.meter.moves.histogram(seconds),
        "rivalLatencyMs": run.meter.rivals.histogram(seconds),
        "generatorLagMs": run.meter.lag.histogram(seconds),
    }


def _stages(run: LoadRun) -> Iterator[dict[str, Any]]:
    for span, before, after in zip(run.plan.spans, run.readings, run.readings[1:], strict=False):
        seconds = after.at - before.at
        yield {
            "players": run.plan.own_share(span.players),
            "seconds": round(seconds, 2),
            "steady": span.steady,
            "finished": after.at > span.end - 0.1,
            "errors": after.errors - before.errors,
            "turnedAway": after.turned_away - before.turned_away,
            "leftOut": after.left_out,
            "generatorCores": round((after.cpu_seconds - before.cpu_seconds) / max(seconds, 1), 2),
            "cores": cores_between(before.site.result(), after.site.result()),
            "histograms": _histograms(run, seconds_of(span)),
        }


def _steps(steps: Mapping[tuple[str, str], Delays]) -> dict[str, dict[str, Any]]:
    by_mode: dict[str, dict[str, Any]] = {}
    for (mode, step), delays in steps.items():
        by_mode.setdefault(mode, {})[step] = {"histogram": delays.histogram()}
    return by_mode


def _audit(run: LoadRun) -> dict[str, Any]:
    counts = dict.fromkeys(("moves", "lost", "doubled", "unchecked"), 0)
    faults = []
    for play in run.plays:
        counts["moves"] += len(play.acknowledged)
        if play.final is None:
            counts["unchecked"] += len(play.acknowledged)
        elif any(verdict := compare(play.moves, play.record_in(play.final))):
            counts["lost"] += verdict.lost
            counts["doubled"] += verdict.doubled
            faults.append({"game": play.game, "player": play.player, **verdict._asdict()})
    return {**counts, "faults": faults}


def _timeline(run: LoadRun) -> Iterator[dict[str, Any]]:
    meter = run.meter
    stored = Counter(
        int(move.acknowledged_at or 0) for play in run.plays for move in play.acknowledged
    )
    delays = {"moves": meter.moves, "rivals": meter.rivals, "lag": meter.lag}
    for second in range(math.ceil(run.played_seconds - 0.5)):
        yield {
            "connected": meter.connected_by_second.get(second),
            "stored": stored[second],
            "histograms": {name: each.histogram([second]) for name, each in delays.items()},
        }
