"""Holds a run's JSON to its thresholds, and says in a sentence how it went."""

from collections.abc import Iterator
from typing import Any

from wordhall_cli.load.results.result import Thresholds

Summary = dict[str, Any]

INTERRUPTED, MAINTENANCE = "an interrupt", "the site's maintenance"
"""Two of the reasons for which a run is stopped. The first is no failure."""
WHOLE = 0.9999
"""Shares such as thirds do not add up to exactly 1."""

_BUSY_CORES = 0.85
"""A Python process can use about one."""
_NOTICEABLE_LAG_MS = 20


def judged(summary: Summary, limits: Thresholds) -> Summary:
    """`failures` and `verdict`, and after a search `capacity`."""
    steady = [each for each in summary["stages"] if each["steady"]]
    broken = [each for each in summary["stages"] if any(_breaches(each, limits))]
    found = failures(summary, limits)
    if not limits.find_capacity:
        verdict = (
            f"Failed: {'; '.join(found)}." if found else f"Passed: {_passed(summary, limits)}."
        )
        said = [verdict, *_cause(broken[:1])]
        if summary["stoppedBecause"] == INTERRUPTED:
            said.append(f"It was interrupted after {summary['seconds']:,.0f} s.")
        return {"failures": found, "verdict": " ".join(said)}
    held = (each["players"] for each in steady if each["finished"] and each not in broken)
    capacity = max(held, default=0)
    beyond = [each for each in broken if each["players"] > capacity][:1]
    said = [f"At {s['players']:,} players: {'; '.join(_breaches(s, limits))}." for s in beyond]
    stopped = summary["stoppedBecause"] and f"It was stopped by {summary['stoppedBecause']}."
    said += _cause(beyond) if beyond else [stopped or "The limit was not reached."]
    if not capacity:
        found.append("the limit held at no number of players")
    outcome = f"The site holds {capacity:,} players at a p99 under {limits.p99_ms:g} ms"
    said.append(f"Failed: {'; '.join(found)}." if found else outcome)
    return {"capacity": capacity, "failures": found, "verdict": " ".join(said)}


def failures(summary: Summary, limits: Thresholds) -> list[str]:
    kinds = ("lost", "doubled", "unchecked")
    found = [f"{kind} moves: {summary[kind]:,}" for kind in kinds if summary[kind]]
    if summary["share"] < WHOLE:
        found.append(f"the results of {1 - summary['share']:.0%} of the generators are missing")
    if not summary["moves"]:
        found.append("no move was acknowledged")
    if summary["stoppedBecause"] == MAINTENANCE:
        found.append(f"it was stopped by {MAINTENANCE}, in which no game can start")
    if limits.find_capacity:  # It is meant to break the rest.
        return found
    if summary["moves"] and summary["leftOut"]:
        advice = " (give the load key with --key)" if "too_many" in summary["refusals"] else ""
        found.append(f"players left outside a room: {summary['leftOut']:,}{advice}")
    if summary["errors"] > limits.errors:
        found.append(f"errors: {summary['errors']:,}, over the limit of {limits.errors:,}")
    for stage in _judged_parts(summary):
        found += (f"{each} at {stage['players']:,} players" for each in _too_slow(stage, limits))
    if summary["stoppedBecause"] not in ("", INTERRUPTED) and not found:
        found.append(f"it was stopped early by {summary['stoppedBecause']}")
    return found


def _judged_parts(summary: Summary) -> list[Summary]:
    """Each steady stage by itself, so that a long calm one can't hide a short busy one."""
    return [each for each in summary["stages"] if each["steady"]] or [summary]


def _passed(summary: Summary, limits: Thresholds) -> str:
    worst = max(each["latencyMs"]["p99"] or 0 for each in _judged_parts(summary))
    within = "" if limits.p99_ms is None else f", under the limit of {limits.p99_ms:g} ms"
    return f"{summary['players']:,} players lost no move, at a p99 of {worst:,.1f} ms{within}"


def _too_slow(stage: Summary, limits: Thresholds) -> Iterator[str]:
    for name, field, limit in (
        ("p99", "latencyMs", limits.p99_ms),
        ("p99 to rivals", "rivalLatencyMs", limits.rival_p99_ms),
    ):
        measured = stage[field]["p99"]
        if limit is not None and measured is None:
            yield f"{name} could not be measured"
        elif limit is not None and not measured <= limit:
            yield f"{name} of {measured:g} ms, over the limit of {limit:g} ms"


def _breaches(stage: Summary, limits: Thresholds) -> Iterator[str]:
    yield from _too_slow(stage, limits) if stage["steady"] else ()
    if stage["errors"] > limits.errors:
        yield f"{stage['errors']:,} errors"
    if limits.find_capacity and stage["steady"] and stage["turnedAway"]:
        yield f"{stage['turnedAway']:,} requests turned away as busy"
    if stage["leftOut"]:
        yield f"{stage['leftOut']:,} players left outside a room"


def _cause(stages: list[Summary]) -> Iterator[str]:
    for stage in stages:
        lag, p99 = (stage[name]["p99"] or 0 for name in ("generatorLagMs", "latencyMs"))
        gave_out = f"The generator gave out, and not the site: it ran {lag:,.0f} ms late"
        if stage["generatorCores"] >= _BUSY_CORES:
            yield f"{gave_out}, and filled its core. Use more --processes or machines."
        elif lag > max(_NOTICEABLE_LAG_MS, p99 / 2):
            yield f"{gave_out}, waiting for a core. Give it a machine of its own."
        elif cores := stage["cores"]:
            busiest = max(cores, key=cores.get)
            used = f"{busiest} used {cores[busiest]:g} of a core"
            if cores[busiest] >= _BUSY_CORES:
                yield f"A part ran out of CPU: {used}."
            else:
                yield f"No part filled a core ({used}), so look at Postgres and at the machines."
