"""Runs of wins."""

from collections.abc import Iterable, Mapping
from datetime import date
from typing import NamedTuple


class Streak(NamedTuple):
    current: int
    best: int


def win_streak(wins: Iterable[bool]) -> Streak:
    """Of games in the order in which they ended."""
    current = best = 0
    for won in wins:
        current = current + 1 if won else 0
        best = max(best, current)
    return Streak(current, best)


def daily_streak(won_on: Mapping[date, bool], today: date) -> Streak:
    """Dates in a row. Today's word, while it is still to be played, breaks nothing."""
    current = best = 0
    last = date.min
    for day, won in sorted(won_on.items()):
        current = (current + 1 if (day - last).days == 1 else 1) if won else 0
        best, last = max(best, current), day
    return Streak(current if (today - last).days <= 1 else 0, best)
