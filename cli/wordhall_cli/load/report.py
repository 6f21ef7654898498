"""A run as one HTML file, with its charts drawn in SVG and no script."""

import math
from collections.abc import Mapping, Sequence
from html import escape
from importlib.resources import files
from string import Template
from typing import Any

from wordhall_cli.load.terminal import delays_in, facts, figure

_CHARTS = {
    "Latency of the moves due in each second, ms": {
        "p50": "p50",
        "p99": "p99",
        "rivalP99": "p99 to rivals",
    },
    "Moves a second": {"due": "due", "stored": "stored"},
    "Players connected": {"connected": "connected"},
    "Generator's own lag, ms": {"lagP99": "p99"},
}
_LEFT, _TOP, _WIDTH, _HEIGHT = 52, 10, 410, 170

Timeline = Sequence[Mapping[str, Any]]


def html_report(summary: dict[str, Any]) -> str:
    failures = summary["failures"]
    delays = [_row(name, *map(figure, row.values())) for name, row in delays_in(summary).items()]
    page = Template(files(__package__).joinpath("report.html").read_text(encoding="utf-8"))
    return page.substitute(
        plan=escape(" · ".join(f"{name} {value}" for name, value in summary["plan"].items())),
        outcome="failed" if failures else "passed",
        verdict=escape(
            f"Failed: {'; '.join(failures)}" if failures else "Passed: no move was lost"
        ),
        facts="".join(_row(name, text) for name, text in facts(summary).items()),
        percentiles="".join(f"<th>{name}</th>" for name in summary["latencyMs"]),
        delays="".join(delays),
        charts="".join(
            _chart(title, lines, summary["timeline"]) for title, lines in _CHARTS.items()
        ),
    )


def _row(name: str, *cells: str) -> str:
    return f"<tr><th>{escape(name)}</th>{''.join(f'<td>{escape(c)}</td>' for c in cells)}</tr>"


def _chart(title: str, lines: Mapping[str, str], timeline: Timeline) -> str:
    levels = _ticks(max((row[field] or 0 for row in timeline for field in lines), default=0))
    seconds = _ticks(len(timeline) - 1)

    def x(second: float) -> float:
        return round(_LEFT + _WIDTH * second / seconds[-1], 1)

    def y(value: float) -> float:
        return round(_TOP + _HEIGHT * (1 - value / levels[-1]), 1)

    marks = [
        f'<path class="rule" d="M{_LEFT} {y(level)}h{_WIDTH}"/>'
        f'<text x="{_LEFT - 6}" y="{y(level) + 4}" text-anchor="end">{level:,g}</text>'
        for level in levels
    ]
    marks += [
        f'<text x="{x(second)}" y="{y(0) + 18}" text-anchor="middle">{second:g} s</text>'
        for second in seconds
    ]
    legend = ""
    for number, (field, name) in enumerate(lines.items()):
        path, pen = "", "M"
        for row in timeline:  # A second without samples is a gap, not a zero.
            if row[field] is not None:
                path += f"{pen}{x(row['second'])} {y(row[field])}h0"
            pen = "M" if row[field] is None else "L"
        marks.append(f'<path class="line series-{number}" d="{path}"/>')
        legend += f'<span class="series-{number}">{name}</span>'
    return (
        f"<figure><figcaption><h2>{escape(title)}</h2>{legend}</figcaption>"
        f'<svg viewBox="0 0 490 206" role="img" aria-label="{escape(title)}">{"".join(marks)}</svg>'
        "</figure>"
    )


def _ticks(most: float) -> list[float]:
    """Round numbers from zero to at least `most`."""
    most = max(most, 1)
    power = 10.0 ** math.floor(math.log10(most / 5))
    step = next(power * each for each in (1, 2, 5, 10) if power * each >= most / 5)
    return [step * number for number in range(math.ceil(most / step) + 1)]
