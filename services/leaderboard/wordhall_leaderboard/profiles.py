"""A player's statistics. They are worked out when asked for, so a late result can't skew them."""

from collections import Counter
from datetime import date

from wordhall.leaderboard.v1.leaderboard_pb2 import GetProfileResponse, Streak
from wordhall_chassis.database import Queryable
from wordhall_leaderboard.players import read_players
from wordhall_leaderboard.streaks import daily_streak, win_streak

_USUAL_ATTEMPTS = 6


async def read_profile(database: Queryable, player: str, today: date) -> GetProfileResponse:
    games = await database.query(
        "SELECT game, mode, xp, won_in, daily_date FROM results WHERE player = $1"
        " ORDER BY finished_at, game",
        player,
    )
    classics = [(xp, won_in, day) for _, mode, xp, won_in, day in games if mode == "classic"]
    wins = Counter(won_in for _, won_in, _ in classics if won_in)
    dailies = {date.fromisoformat(day): won_in > 0 for _, won_in, day in classics if day}
    return GetProfileResponse(
        name=(await read_players(database, [player]))[player].name,
        games=len(games),
        latest_game=games[-1][0] if games else "",
        xp=sum(xp for xp, _, _ in classics),
        played=len(classics),
        wins=wins.total(),
        win_streak=Streak(**win_streak(won_in > 0 for _, won_in, _ in classics)._asdict()),
        daily_streak=Streak(**daily_streak(dailies, today)._asdict()),
        attempts=[wins[n] for n in range(1, max([_USUAL_ATTEMPTS, *wins]) + 1)],
    )
