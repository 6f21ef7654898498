from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordhall_leaderboard.streaks import daily_streak, win_streak

TODAY = date(2026, 3, 1)


def calendar(days):
    """A character for each date up to today: W won, L lost, . not played."""
    return {TODAY - timedelta(n): each == "W" for n, each in enumerate(days[::-1]) if each != "."}


@pytest.mark.parametrize(
    ("days", "current", "best"),
    [("", 0, 0), ("WWW", 3, 3), ("WW.", 2, 2), ("WW..", 0, 2), ("WWL", 0, 2), ("WW.W", 1, 2)],
)
def test_a_daily_streak_ends_with_a_loss_or_a_whole_date_missed(days, current, best):
    assert daily_streak(calendar(days), TODAY) == (current, best)


def test_a_streak_survives_flying_west_into_yesterday():
    assert daily_streak(calendar("WW"), TODAY - timedelta(1)) == (2, 2)


@given(st.text("WL."))
def test_streaks_are_the_last_and_the_longest_run_of_wins(days):
    runs = [len(run) for run in days.removesuffix(".").replace(".", "L").split("L")]
    assert daily_streak(calendar(days), TODAY) == (runs[-1], max(runs))

    games = days.replace(".", "")
    runs = [len(run) for run in games.split("L")]
    assert win_streak(each == "W" for each in games) == (runs[-1], max(runs))
