"""A player's statistics. They are worked out when asked for, so a late result can't skew them."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date

from wordhall.leaderboard.v1.leaderboard_pb2 import Profile, Statistics, Streak, Today
from wordhall_chassis.database import Queryable, Row
from wordhall_leaderboard.clubs.points import score_of_daily
from wordhall_leaderboard.players import read_players
from wordhall_leaderboard.results import COUNTED, IS_VOID, SELECT_RESULTS, Result
from wordhall_leaderboard.streaks import daily_streak, win_streak
from wordhall_words.generated_names import public_name

_USUAL_ATTEMPTS = 6

_OWN = f"FROM {COUNTED} WHERE player = $1"
_TOTALS = f"""
    SELECT COUNT(*), COALESCE(SUM(xp) FILTER (WHERE language = $2), 0),
        (SELECT game {_OWN} ORDER BY finished_at DESC, game DESC LIMIT 1)
    {_OWN}
"""
_DAILIES = f"SELECT mode, won, daily_date {_OWN} AND language = $2 AND daily_date <> ''"
_ON_THE_DAY = "WHERE player = $1 AND language = $2 AND daily_date = $3"
_VOID_DAILIES = f"SELECT mode FROM results {_ON_THE_DAY} AND {IS_VOID}"
_GAMES = f"""
    SELECT mode, won, won_in, daily_date {_OWN} AND language = $2
    ORDER BY finished_at, game
"""


async def read_profile(database: Queryable, player: str, today: date, language: str) -> Profile:
    # In this order, so that the streaks always include `latest_game`.
    ((games, xp, latest_game),) = await database.query(_TOTALS, player, language)
    by_mode: defaultdict[str, list[Row]] = defaultdict(list)
    for row in await database.query(_GAMES, player, language):
        by_mode[row[0]].append(row[1:])
    name = (await read_players(database, [player]))[player].name
    voided = await database.query(
        "SELECT game FROM voided WHERE player = $1 AND NOT lifted", player
    )
    return Profile(
        voided=[game for (game,) in voided],
        name=name or public_name(player, language),
        generated=not name,
        games=games,
        latest_game=latest_game,
        xp=xp,
        statistics=[_statistics(mode, by_mode[mode], today) for mode in sorted(by_mode)],
    )


async def read_today(database: Queryable, player: str, today: date, language: str) -> Today:
    asked = player, language, today.isoformat()
    played = map(Result._make, await database.query(f"{SELECT_RESULTS} {_ON_THE_DAY}", *asked))
    results = {result.mode: result for result in played}
    void = [mode for (mode,) in await database.query(_VOID_DAILIES, *asked)]
    days: defaultdict[str, dict[date, bool]] = defaultdict(dict, {mode: {} for mode in void})
    for mode, won, day in await database.query(_DAILIES, player, language):
        days[mode][date.fromisoformat(day)] = won
    reply = Today()
    for mode, dailies in days.items():
        state = reply.dailies.add(
            mode=mode, streak=Streak(**daily_streak(dailies, today)._asdict())
        )
        state.finished = state.voided = mode in void
        if result := results.get(mode):
            state.finished, state.won_in, state.score = True, result.won_in, score_of_daily(result)
    return reply


def _statistics(mode: str, games: Sequence[Row], today: date) -> Statistics:
    wins = Counter(won_in for won, won_in, _ in games if won)
    dailies = {date.fromisoformat(day): won for won, _, day in games if day}
    return Statistics(
        mode=mode,
        played=len(games),
        wins=wins.total(),
        win_rate=wins.total() / len(games) if games else 0,
        win_streak=Streak(**win_streak(won for won, _, _ in games)._asdict()),
        daily_streak=Streak(**daily_streak(dailies, today)._asdict()),
        attempts=[wins[n] for n in range(1, max([_USUAL_ATTEMPTS, *wins]) + 1)],
    )
