"""A player's statistics. They are worked out when asked for, so a late result can't skew them."""

from collections import Counter
from datetime import date

from wordhall.leaderboard.v1.leaderboard_pb2 import GetProfileResponse, Streak
from wordhall_chassis.database import Queryable
from wordhall_leaderboard.players import read_players
from wordhall_leaderboard.streaks import daily_streak, win_streak

_USUAL_ATTEMPTS = 6

_OWN = "FROM results WHERE player = $1"
_TOTALS = f"""
    SELECT COUNT(*), COALESCE(SUM(xp), 0),
        (SELECT game {_OWN} ORDER BY finished_at DESC, game DESC LIMIT 1)
    {_OWN}
"""
_CLASSICS = f"SELECT won_in, daily_date {_OWN} AND mode = 'classic' ORDER BY finished_at, game"


async def read_profile(database: Queryable, player: str, today: date) -> GetProfileResponse:
    # In this order, so that the streaks always include `latest_game`.
    ((games, xp, latest_game),) = await database.query(_TOTALS, player)
    classics = await database.query(_CLASSICS, player)
    wins = Counter(won_in for won_in, _ in classics if won_in)
    dailies = {date.fromisoformat(day): won_in > 0 for won_in, day in classics if day}
    return GetProfileResponse(
        name=(await read_players(database, [player]))[player].name,
        games=games,
        latest_game=latest_game,
        xp=xp,
        played=len(classics),
        wins=wins.total(),
        win_streak=Streak(**win_streak(won_in > 0 for won_in, _ in classics)._asdict()),
        daily_streak=Streak(**daily_streak(dailies, today)._asdict()),
        attempts=[wins[n] for n in range(1, max([_USUAL_ATTEMPTS, *wins]) + 1)],
    )
