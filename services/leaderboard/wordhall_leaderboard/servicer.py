"""ResultsService: rankings, profiles and history."""

from datetime import date

from wordhall.api.v1.api_pb2 import Requester
from wordhall.gameplay.v1.credit_pb2 import SCOPE_DATE
from wordhall.leaderboard.v1 import leaderboard_pb2 as wire
from wordhall_chassis.clock import Clock
from wordhall_chassis.database import Database
from wordhall_chassis.errors import UserError
from wordhall_leaderboard.boards import find_board, ranking_asked_for
from wordhall_leaderboard.history import read_dailies, read_history
from wordhall_leaderboard.periods import parse_date, utc_date
from wordhall_leaderboard.profiles import read_profile, read_today
from wordhall_leaderboard.rankings import read_ranking
from wordhall_leaderboard.results import IS_VOID
from wordhall_leaderboard.spread import Daily, read_spread
from wordhall_words.generated_names import NAMES, public_name
from wordhall_words.languages import language_for

_SHORTEST_ID = 6
"""A shorter query, such as Ada, is the start of too many ids."""
_ID_BEGINS = "SELECT DISTINCT player FROM results WHERE substr(player, 1, length($1)) = $1 LIMIT 50"
_COUNT = f"""
    SELECT value, (
        SELECT COUNT(*) FROM results
        WHERE player = value AND (game = $2 OR $2 = '' AND NOT {IS_VOID})
    ) FROM unnest($1::text[]) AS value
"""


class ResultsServicer:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock

    async def GetRanking(self, request: wire.RankingQuery, who: Requester) -> wire.Ranking:
        board = await find_board(self._database, request.kind)
        language = language_for(request.language).code
        name = ranking_asked_for(board, request.scope, language, self._clock())
        return await read_ranking(
            self._database, board, name, who.player, request.offset, request.limit
        )

    async def GetSpread(self, request: wire.SpreadQuery, who: Requester) -> wire.Spread:
        board = await find_board(self._database, request.kind)
        if board.scope != SCOPE_DATE:
            raise UserError("Only a Daily's ranking has a spread")
        language = language_for(request.language).code
        daily = Daily(parse_date(request.scope).isoformat(), request.mode, language)
        name = ranking_asked_for(board, daily.date, language, self._clock())
        return await read_spread(self._database, board, name, daily, who.player)

    async def GetProfile(self, request: wire.ProfileQuery, who: Requester) -> wire.Profile:
        return await read_profile(self._database, who.player, *self._day_in(request))

    async def GetToday(self, request: wire.ProfileQuery, who: Requester) -> wire.Today:
        return await read_today(self._database, who.player, *self._day_in(request))

    async def GetHistory(self, request: wire.HistoryQuery, who: Requester) -> wire.History:
        return await read_history(
            self._database, who.player, request.mode, request.after, request.limit
        )

    async def GetDailies(self, request: wire.DailiesQuery, who: Requester) -> wire.Dailies:
        month = parse_date(f"{request.month}-01").isoformat()[:7]
        language = language_for(request.language).code
        return wire.Dailies(games=await read_dailies(self._database, who.player, month, language))

    async def CountGames(self, request: wire.PlayerQuery, who: Requester) -> wire.GameCounts:
        players = [*request.players, *await self._found_by(request.q.casefold())]
        return wire.GameCounts(
            games=dict(await self._database.query(_COUNT, players, request.game))
        )

    def _day_in(self, request: wire.ProfileQuery) -> tuple[date, str]:
        today = parse_date(request.today, "today") if request.today else utc_date(self._clock())
        return today, language_for(request.language).code

    async def _found_by(self, query: str) -> list[str]:
        if " " not in query:
            rows = (
                await self._database.query(_ID_BEGINS, query) if query[_SHORTEST_ID - 1 :] else ()
            )
            return [player for (player,) in rows]
        # No table has a generated name, so each is worked out.
        return [
            player
            for (player,) in await self._database.query("SELECT DISTINCT player FROM standings")
            if any(public_name(player, language).casefold() == query for language in NAMES)
        ]
