"""A finished run as one JSON object, and the thresholds that it is held to."""

import math
from collections import Counter
from dataclasses import asdict, dataclass
from typing import Any

from wordhall_cli.load.audit import compare
from wordhall_cli.load.run import LoadRun

_MOST_FAULTS_LISTED = 100


@dataclass(frozen=True)
class Thresholds:
    """A lost, doubled or unchecked move always fails a run."""

    p99_ms: float | None = None
    rival_p99_ms: float | None = None
    errors: int = 0


def summarise(run: LoadRun, thresholds: Thresholds | None = None) -> dict[str, Any]:
    meter, plan = run.meter, run.plan
    settings = {**asdict(plan), "ramp": plan.ramp_seconds}
    del settings["key"]
    after_ramp = range(math.ceil(plan.ramp_seconds), math.ceil(run.played_seconds))
    summary = {
        "plan": {_camel(name): value for name, value in settings.items()},
        "players": sum(bot.is_member for bot in run.bots),
        "seconds": round(run.played_seconds, 2),
        "commands": meter.commands,
        "acknowledged": meter.acknowledged,
        **_audit(run),
        "errors": meter.errors.total(),
        "errorsByCause": dict(meter.errors),
        "refusals": dict(meter.refusals),
        "gamesFinished": sum(len(table.finished_games) for table in run.tables),
        "latencyMs": meter.moves.milliseconds(),
        "steadyLatencyMs": meter.moves.milliseconds(after_ramp),
        "rivalLatencyMs": meter.rivals.milliseconds(),
        "roomLatencyMs": meter.room_commands.milliseconds(),
        "generatorLagMs": meter.lag.milliseconds(),
        "generatorCpuSeconds": round(run.cpu_seconds, 2),
        "idleTurns": meter.idle_turns,
        "reconnects": meter.reconnects,
        "resent": meter.resent,
        "resubscribed": meter.resubscribed,
        "bytesReceived": meter.bytes_received,
        "timeline": _timeline(run),
    }
    return {**summary, "failures": failures(summary, thresholds or Thresholds())}


def failures(summary: dict[str, Any], thresholds: Thresholds) -> list[str]:
    found = [
        f"{kind} moves: {summary[kind]:,}"
        for kind in ("lost", "doubled", "unchecked")
        if summary[kind]
    ]
    if not summary["moves"]:
        found.append("no move was acknowledged")
    elif absent := summary["plan"]["players"] - summary["players"]:
        advice = " (give the load key with --key)" if "too_many" in summary["refusals"] else ""
        found.append(f"players left outside a room: {absent:,}{advice}")
    if summary["errors"] > thresholds.errors:
        found.append(f"errors: {summary['errors']:,}, over the limit of {thresholds.errors:,}")
    for name, field, limit in (
        ("p99", "latencyMs", thresholds.p99_ms),
        ("p99 to rivals", "rivalLatencyMs", thresholds.rival_p99_ms),
    ):
        measured = summary[field]["p99"]
        if limit is not None and measured is None:
            found.append(f"{name} could not be measured")
        elif limit is not None and not measured <= limit:
            found.append(f"{name} of {measured:g} ms, over the limit of {limit:g} ms")
    return found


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
    return {**counts, "faults": faults[:_MOST_FAULTS_LISTED]}


def _timeline(run: LoadRun) -> list[dict[str, Any]]:
    meter = run.meter
    stored = Counter(
        int(move.acknowledged_at or 0) for play in run.plays for move in play.acknowledged
    )
    timeline = []
    for second in range(math.ceil(run.played_seconds - 0.5)):
        latency = meter.moves.milliseconds([second])
        timeline.append(
            {
                "second": second,
                "connected": meter.connected_by_second.get(second),
                "due": meter.moves.count(second),
                "stored": stored[second],
                "p50": latency["p50"],
                "p99": latency["p99"],
                "rivalP99": meter.rivals.milliseconds([second])["p99"],
                "lagP99": meter.lag.milliseconds([second])["p99"],
            }
        )
    return timeline


def _camel(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(map(str.title, rest))
