"""Reads a club's tables. Each query follows an index, and stops at the rows that are shown."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import accumulate

from wordhall.leaderboard.v1 import clubs_pb2 as wire
from wordhall_chassis.database import Queryable
from wordhall_leaderboard.clubs.counting import IS_MEMBER, MEMBERSHIPS, earliest_finish
from wordhall_leaderboard.clubs.points import MISSED, Membership, monday_of, score_of_daily
from wordhall_leaderboard.results import IS_VOID, Result

_TODAY_SHOWN = 12
_TABLE_SHOWN = 10
_RACERS = 4
_WINNERS = 3

_IN_PERIOD = "FROM club_points AS p WHERE p.club = $1 AND period = $2 AND first_day = $3"
_LEADERS = f"""
    SELECT player, (SELECT name FROM club_members AS m WHERE m.club = $1 AND m.player = p.player),
        points
    {_IN_PERIOD} ORDER BY points DESC, player LIMIT $4
"""
_POINTS = f"SELECT points {_IN_PERIOD} AND p.player = m.player"
_WITHOUT_POINTS = f"""
    SELECT player, name, 0 FROM club_members AS m
    WHERE club = $1 AND {IS_MEMBER} AND NOT EXISTS ({_POINTS}) ORDER BY LOWER(name), player LIMIT $4
"""
_OWN = f"""
    SELECT name, own, (SELECT COUNT(*) {_IN_PERIOD} AND points > own) FROM (
        SELECT name, COALESCE(({_POINTS}), 0) AS own FROM club_members AS m
        WHERE club = $1 AND player = $4 AND {IS_MEMBER}
    ) AS viewer
"""
_DAILIES = f"""
    SELECT {IS_VOID}, {", ".join(Result._fields)} FROM results
    WHERE player = ANY($1) AND finished_at >= $2 AND daily_date = $3 AND ranked
    ORDER BY finished_at, game
"""
_DAYS = """
    SELECT player, first_day, points, guesses FROM club_points
    WHERE player = ANY($2) AND period = 'day' AND first_day BETWEEN $3 AND $4 AND club = $1
"""


@dataclass(frozen=True)
class ClubReader:
    database: Queryable
    club: str
    viewer: str
    today: date

    async def table(self, period: str, first_day: str, limit: int) -> wire.ClubTable:
        where = self.club, period, first_day
        rows = await self.database.query(_LEADERS, *where, limit)
        if len(rows) < limit:
            rows += await self.database.query(_WITHOUT_POINTS, *where, limit - len(rows))
        standings = list(self._ranked(rows))
        you = next((each for each in standings if each.you), None)
        if you is None:
            for name, points, above in await self.database.query(_OWN, *where, self.viewer):
                you = self._standing(self.viewer, name, above + 1, points)
        return wire.ClubTable(rows=standings, you=you)

    async def played_today(self, limit: int) -> wire.ClubToday:
        day = self.today.isoformat()
        members = {
            each.player_id: wire.MemberToday(
                player_id=each.player_id, name=each.name, points=each.points, you=each.you
            )
            for each in _with_viewer(await self.table("day", day, limit), limit)
        }
        rows = await self.database.query(_DAILIES, list(members), earliest_finish(day), day)
        joined = await self.database.query(
            f"{MEMBERSHIPS} WHERE club = $1 AND player = ANY($2)", self.club, list(members)
        )
        # One who came back has played today, though for no points. Earlier days are not the club's.
        since = {row[1]: Membership._make(row)._replace(returned=False) for row in joined}
        for voided, *row in rows:
            result = Result._make(row)
            if result.player not in since or not since[result.player].day_of(result):
                continue
            members[result.player].dailies.add(
                game=result.game,
                mode=result.mode,
                language=result.language,
                won_in=result.won_in,
                score=score_of_daily(result),
                voided=bool(voided),
            )
        ((played,),) = await self.database.query(
            "SELECT COALESCE(SUM(players), 0) FROM club_counts WHERE club = $1 AND day = $2",
            self.club,
            day,
        )
        played += sum(
            not each.points and any(not daily.voided for daily in each.dailies)
            for each in members.values()
        )
        return wire.ClubToday(members=members.values(), played=played)

    async def overview(self) -> wire.ClubOverview:
        monday = monday_of(self.today)
        week = await self.table("week", monday.isoformat(), _TABLE_SHOWN)
        last_week = await self.database.query(
            _LEADERS, self.club, "week", (monday - timedelta(weeks=1)).isoformat(), _WINNERS
        )
        overview = wire.ClubOverview(
            today=await self.played_today(_TODAY_SHOWN),
            week=week,
            winners=[each for each in self._ranked(last_week) if each.rank == 1],
            race=await self._race(week, self._days_from(monday)),
        )
        await self._add_calendar(overview, self._days_from(self.today.replace(day=1)))
        return overview

    async def _race(self, week: wire.ClubTable, days: list[str]) -> list[wire.RaceLine]:
        racers = [each for each in _with_viewer(week, _RACERS + 1) if each.points]
        players = [each.player_id for each in racers]
        rows = await self.database.query(_DAYS, self.club, players, days[0], days[-1])
        points = {(player, day): earned for player, day, earned, _ in rows}
        return [
            wire.RaceLine(
                player_id=each.player_id,
                name=each.name,
                you=each.you,
                totals=accumulate(points.get((each.player_id, day), 0) for day in days),
            )
            for each in sorted(racers, key=lambda each: each.rank)
        ]

    async def _add_calendar(self, overview: wire.ClubOverview, days: list[str]) -> None:
        players: Counter[str] = Counter()
        guesses: Counter[int] = Counter()
        for day, taken, count in await self.database.query(
            "SELECT day, guesses, players FROM club_counts"
            " WHERE club = $1 AND day BETWEEN $2 AND $3",
            self.club,
            days[0],
            days[-1],
        ):
            players[day] += count
            guesses[taken] += count
        own = await self.database.query(_DAYS, self.club, [self.viewer], days[0], days[-1])
        own_points = {day: points for _, day, points, _ in own}
        own_guesses = Counter(taken for *_, taken in own)
        for day in days:
            overview.days.add(date=day, players=players[day], own_points=own_points.get(day, 0))
        overview.guesses.extend(guesses[taken] for taken in range(1, MISSED + 1))
        overview.own_guesses.extend(own_guesses[taken] for taken in range(1, MISSED + 1))

    def _days_from(self, first: date) -> list[str]:
        return [(first + timedelta(n)).isoformat() for n in range((self.today - first).days + 1)]

    def _ranked(self, rows: Sequence[tuple[str, str, int]]) -> Iterator[wire.ClubStanding]:
        ranks: dict[int, int] = {}
        for place, (player, name, points) in enumerate(rows, 1):
            yield self._standing(player, name, ranks.setdefault(points, place), points)

    def _standing(self, player: str, name: str, rank: int, points: int) -> wire.ClubStanding:
        you = player == self.viewer
        return wire.ClubStanding(player_id=player, name=name, rank=rank, points=points, you=you)


def _with_viewer(table: wire.ClubTable, limit: int) -> list[wire.ClubStanding]:
    """The viewer, and then the best of the others."""
    own = [table.you] if table.HasField("you") else []
    return [*own, *(each for each in table.rows if not each.you)][:limit]
