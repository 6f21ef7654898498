"""What results are worth in a club, and the periods in which they count."""

from collections.abc import Iterable
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from wordhall_chassis.time_zones import date_in
from wordhall_leaderboard.results import Result

MISSED = 7


class Membership(NamedTuple):
    """A row of `club_members`."""

    club: str
    player: str
    revision: int
    name: str
    joined_at: int
    returned: bool
    time_zone: str

    def day_of(self, result: Result) -> str | None:
        """The club's day on which a result counts for them, if it does.

        A newcomer brings what they played that day. One who comes back starts from nothing.
        """
        played_on = date_in(self.time_zone, result.finished_at).isoformat()
        day = result.daily_date or played_on
        # West of the club, a player's Daily may bear the date before the club's.
        joined_on = date_in(self.time_zone, self.joined_at).isoformat()
        brought = not self.returned and max(day, played_on) >= joined_on
        return day if brought or result.finished_at >= self.joined_at else None


class Tally(NamedTuple):
    points: int = 0
    guesses: int = 0
    """That a day's Daily word took, or MISSED, or 0 if it was not played."""


def is_daily(result: Result) -> bool:
    return bool(result.daily_date and result.ranked)


def score_of_daily(result: Result) -> int:
    """0 for a Daily that counts guesses."""
    return 0 if result.won_in else sum(each[2] for each in result.board_entries())


def tally(results: Iterable[Result]) -> Tally:
    """Of one member's Dailies and club games on one day.

    Each language has its own Dailies. The first word and the first grid count, so that knowing
    three languages gives neither three times the points nor the best of three tries.
    """
    points, guesses, dailies = 0, 0, set()
    for result in sorted(results, key=lambda each: (each.finished_at, each.game)):
        if result.mode not in dailies or not is_daily(result):
            points, guesses = points + result.club_points, guesses or result.club_guesses
        if is_daily(result):
            dailies.add(result.mode)
    return Tally(points, guesses)


def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())


@lru_cache(maxsize=1024)
def first_days(day: str) -> dict[str, str]:
    """Of the week, the month and all time that hold a day."""
    monday = monday_of(date.fromisoformat(day))
    return {"week": monday.isoformat(), "month": f"{day[:7]}-01", "all": ""}
