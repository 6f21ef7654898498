"""Joins the results of generators that ran side by side, as if one had played it all."""

import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from pydantic.alias_generators import to_camel

from wordhall_chassis.errors import UserError
from wordhall_cli.load.histogram import Histogram
from wordhall_cli.load.meter import STEPS
from wordhall_cli.load.results.result import Result, Second, Stage, Thresholds
from wordhall_cli.load.results.verdict import INTERRUPTED, WHOLE, judged

DELAYS = {
    "latencyMs": "Move to acknowledgement",
    "steadyLatencyMs": "The same, while steady",
    "rivalLatencyMs": "Move to rivals",
    "roomLatencyMs": "Room commands",
    "generatorLagMs": "Generator's own lag",
}
_SUMS = (
    *("players", "commands", "acknowledged", "moves", "lost", "doubled", "unchecked", "errors"),
    *("games_finished", "idle_turns", "reconnects", "resent", "resubscribed", "bytes_received"),
)
_MOST_FAULTS_LISTED = 100
_MOST_SECONDS_APART = 24 * 3600


def merged(parts: Sequence[Result], thresholds: Thresholds | None = None) -> dict[str, Any]:
    if not (parts and all(part.started_at and part.histograms for part in parts)):
        raise UserError("a result is missing, or has no histograms, so they can't be merged")
    if len(runs := [run for part in parts for run in part.runs]) > len(set(runs)):
        raise UserError("two of these results hold the same run")
    _check_shares(parts)
    starts = [part.started_at for part in parts if part.started_at]
    offsets = [(start - min(starts)).total_seconds() for start in starts]
    if max(offsets) > _MOST_SECONDS_APART:
        raise UserError("these runs began more than a day apart, so they did not run as one")
    thresholds = thresholds or _thresholds(parts)
    left_out = (p.players_asked - p.players if p.left_out is None else p.left_out for p in parts)
    summary = {
        "title": parts[0].title,
        "runs": runs,
        "parts": [list(each) for part in parts for each in part.parts],
        "share": sum(part.share for part in parts),
        "startedAt": min(starts).isoformat(timespec="milliseconds"),
        "versions": _agreed([part.versions for part in parts]),
        "plan": _agreed([part.plan for part in parts])
        | {"players": sum(part.players_asked for part in parts)},
        "thresholds": thresholds.model_dump(by_alias=True),
        "stoppedBecause": _first_cause(parts),
        "leftOut": sum(left_out),
        "seconds": round(max(at + p.seconds for at, p in zip(offsets, parts, strict=True)), 2),
        **{to_camel(name): sum(getattr(part, name) for part in parts) for name in _SUMS},
        "faults": [fault for part in parts for fault in part.faults][:_MOST_FAULTS_LISTED],
        "errorsByCause": _tally(part.errors_by_cause for part in parts),
        "refusals": _tally(part.refusals for part in parts),
        **_latencies(DELAYS, [part.histograms for part in parts]),
        "steps": _steps(parts),
        "stages": [_stage(each) for each in zip(*(part.stages for part in parts), strict=False)],
        "generatorCpuSeconds": round(sum(part.generator_cpu_seconds for part in parts), 2),
        "timeline": _timeline(parts, offsets),
    }
    return summary | judged(summary, thresholds)


def _check_shares(results: Sequence[Result]) -> None:
    """They are whole runs side by side, or else different parts of one plan."""
    partial = [each for each in results if each.share < WHOLE]
    if partial and len(partial) < len(results):
        raise UserError("some of these results are whole runs, and some are parts of a plan")
    shares = [share for each in partial for share in each.parts]
    for (one, of), (other, among) in itertools.combinations(shares, 2):
        if (one - other) % math.gcd(of, among) == 0:
            raise UserError(f"the parts {one}/{of} and {other}/{among} play the same players")


def _first_cause(parts: Sequence[Result]) -> str:
    """A process that stops for a reason of its own interrupts the others."""
    reasons = {part.stopped_because for part in parts}
    return max(reasons - {"", INTERRUPTED} or reasons)


def _latencies(names: Iterable[str], holders: Sequence[Mapping[str, Histogram]]) -> dict[str, Any]:
    histograms = {name: _sum(name, holders) for name in names}
    return {
        **{name: histogram.milliseconds() for name, histogram in histograms.items()},
        "histograms": {name: histogram.encode() for name, histogram in histograms.items()},
    }


def _stage(parts: Sequence[Stage]) -> dict[str, Any]:
    sums, delays = ("players", "errors", "turned_away", "left_out"), [p.histograms for p in parts]
    return {
        **{to_camel(name): sum(getattr(part, name) for part in parts) for name in sums},
        "seconds": max(part.seconds for part in parts),
        "steady": all(part.steady for part in parts),
        "finished": all(part.finished for part in parts),
        "generatorCores": max(part.generator_cores for part in parts),
        "cores": {name: cores for part in parts for name, cores in part.cores.items()},
        **_latencies(("latencyMs", "rivalLatencyMs", "generatorLagMs"), delays),
    }


def _sum(name: str, holders: Iterable[Mapping[str, Histogram]]) -> Histogram:
    return Histogram.sum(each[name] for each in holders if name in each)


def _tally(counts: Iterable[Mapping[str, int]]) -> dict[str, int]:
    return dict(sum(map(Counter, counts), Counter[str]()))


def _agreed(settings: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    """Where the generators differ, the values are listed in one text."""
    agreed = {}
    for name in dict.fromkeys(name for each in settings for name in each):
        values = list(dict.fromkeys(each[name] for each in settings if name in each))
        agreed[name] = values[0] if len(values) == 1 else ", ".join(map(str, values))
    return agreed


def _thresholds(parts: Sequence[Result]) -> Thresholds:
    """The strictest limit on each latency, and all the errors that the plans allowed."""

    def strictest(limits: Iterable[float | None]) -> float | None:
        return min((limit for limit in limits if limit is not None), default=None)

    errors = [part.thresholds.errors for part in parts]
    return Thresholds(
        p99_ms=strictest(part.thresholds.p99_ms for part in parts),
        rival_p99_ms=strictest(part.thresholds.rival_p99_ms for part in parts),
        errors=max(errors) if parts[0].share < 1 else sum(errors),
        find_capacity=all(part.thresholds.find_capacity for part in parts),
    )


def _steps(parts: Sequence[Result]) -> dict[str, Any]:
    """By mode, and then by step. One that nobody took is left out."""
    found: defaultdict[tuple[str, str], list[Histogram]] = defaultdict(list)
    for part in parts:
        for mode, by_step in part.steps.items():
            for name, step in by_step.items():
                found[mode, name].append(step.histogram)
    by_mode: dict[str, dict[str, Any]] = {}
    for mode, name in itertools.product(sorted({mode for mode, _ in found}), STEPS):
        if (histogram := Histogram.sum(found[mode, name])).counts:
            by_mode.setdefault(mode, {})[name] = {
                "count": histogram.counts.total(),
                **histogram.milliseconds(),
                "histogram": histogram.encode(),
            }
    return by_mode


def _timeline(parts: Sequence[Result], offsets: Sequence[float]) -> list[dict[str, Any]]:
    found: defaultdict[int, list[Second]] = defaultdict(list)
    for part, offset in zip(parts, offsets, strict=True):
        for second, row in enumerate(part.timeline, round(offset)):
            found[second].append(row)
    return [_second(second, found[second]) for second in range(max(found, default=-1) + 1)]


def _second(second: int, rows: Sequence[Second]) -> dict[str, Any]:
    histograms = {
        name: _sum(name, (row.histograms for row in rows)) for name in ("moves", "rivals", "lag")
    }
    latency = histograms["moves"].milliseconds()
    return {
        "second": second,
        "connected": sum(row.connected or 0 for row in rows),
        "due": histograms["moves"].counts.total(),
        "stored": sum(row.stored for row in rows),
        "p50": latency["p50"],
        "p99": latency["p99"],
        "rivalP99": histograms["rivals"].milliseconds()["p99"],
        "lagP99": histograms["lag"].milliseconds()["p99"],
        "histograms": {name: histogram.encode() for name, histogram in histograms.items()},
    }
