"""The rankings, and how results add up on each. A board is named `<kind>/<scope>`."""

from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from wordhall_chassis.clock import DAY
from wordhall_chassis.errors import NotFound, UserError

XP, WINS, BATTLE, DAILY_WORD, DAILY_GRID = "xp", "wins", "battle", "daily-word", "daily-grid"

_EPOCH = date(1970, 1, 1)
_MOST_SECONDS = 1_000_000


class Standing(NamedTuple):
    score: int
    reached_at: int
    """Of equal scores, the earlier is listed first."""


def combine(board: str, one: Standing, other: Standing) -> Standing:
    """Commutative and associative, so the order in which results arrive does not matter."""
    kind = board.partition("/")[0]
    if kind in (XP, WINS):
        return Standing(one.score + other.score, max(one.reached_at, other.reached_at))
    if kind == BATTLE:
        return min(one, other, key=lambda each: (-each.score, each.reached_at))
    return min(one, other, key=lambda each: (each.reached_at, each.score))  # A Daily's first try.


def utc_date(at: int) -> date:
    return _EPOCH + timedelta(days=at // DAY)


@lru_cache(maxsize=1024)
def periods_of(day: date) -> dict[str, str]:
    """The scopes of XP and wins that hold a day, by what they are called on that day."""
    year, week, _ = day.isocalendar()
    return {"today": day.isoformat(), "week": f"{year}-W{week:02}", "all": "all"}


def parse_date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise UserError("A date is written YYYY-MM-DD") from None


def board_named(kind: str, scope: str, now: int) -> str:
    """The board that a caller means."""
    if kind in (XP, WINS):
        periods = periods_of(utc_date(now))
        if scope not in periods:
            raise UserError(f"The period must be one of {', '.join(periods)}")
        return f"{kind}/{periods[scope]}"
    if kind == BATTLE:
        if not (scope.isascii() and scope.isdigit()):
            raise UserError("A Battle's duration is given in seconds")
        return f"{kind}/{scope}"
    if kind in (DAILY_WORD, DAILY_GRID):
        return f"{kind}/{parse_date(scope)}"
    raise NotFound(f"The rankings are {XP}, {WINS}, {BATTLE}, {DAILY_WORD} and {DAILY_GRID}")


def daily_word_score(attempts: int, seconds: int) -> int:
    """Fewer attempts are better, and then fewer seconds."""
    return -(attempts * _MOST_SECONDS + min(seconds, _MOST_SECONDS - 1))


def attempts_and_seconds(daily_word_score: int) -> tuple[int, int]:
    return divmod(-daily_word_score, _MOST_SECONDS)
