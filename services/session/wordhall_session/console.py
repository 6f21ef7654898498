"""ConsoleService: what the operator sees."""

import contextlib

from wordhall.api.v1.api_pb2 import Requester
from wordhall.dictionary.v1.admin_pb2 import ListQuery
from wordhall.dictionary.v1.admin_pb2_grpc import WordListAdminServiceStub
from wordhall.gameplay.v1.running_pb2 import NameQuery
from wordhall.gameplay.v1.running_pb2_grpc import OversightServiceStub
from wordhall.leaderboard.v1.leaderboard_pb2 import PlayerQuery
from wordhall.leaderboard.v1.leaderboard_pb2_grpc import ResultsServiceStub
from wordhall.session.v1 import console_pb2 as wire
from wordhall.session.v1.gateways_pb2 import Followers
from wordhall_chassis.database.matching import containing
from wordhall_chassis.erasure import FOR_GOOD
from wordhall_chassis.errors import Unavailable
from wordhall_chassis.events.runner import Runner
from wordhall_chassis.rpc.client import rpc_errors
from wordhall_chassis.service import Runtime
from wordhall_chassis.streams import player_stream
from wordhall_session import places
from wordhall_session.actions.capability import ActionRow, message_of
from wordhall_session.clubs.lookups import OF_PLAYER, ClubRow, MemberRow
from wordhall_session.players.capability import read_player
from wordhall_session.reports import queue
from wordhall_words.generated_names import public_name
from wordhall_words.names import search_key
from wordhall_words.seen_names import SeenName, find_names

_MOST_LISTED = 50
_SHORTEST_ID = 6
_CLUBS_LIKE = f"folded LIKE $2 ESCAPE '!' OR stream IN ($1, 'club-' || $1) OR {OF_PLAYER}"
_ACTIONS_BEFORE = f"""
    $1 IN (subject, '') AND (at, stream) < ($2, $3)
    ORDER BY at DESC, stream DESC LIMIT {_MOST_LISTED + 1}
"""


class ConsoleServicer:
    def __init__(self, runner: Runner, runtime: Runtime) -> None:
        self._runner = runner
        self._database = runtime.database
        self._channel = runtime.channel

    async def Search(self, request: wire.Query, who: Requester) -> wire.SearchResults:
        q = request.q
        names = await find_names(self._database, part=q)
        if q[_SHORTEST_ID - 1 :]:
            names += await SeenName.find(self._database, "substr(player, 1, length($1)) = $1", q)
        gameplay = OversightServiceStub(self._channel("gameplay"))
        friends = (await gameplay.FindFriendNames(NameQuery(part=q))).names
        players = list(dict.fromkeys([*(e.player for e in names), *(e.player for e in friends)]))
        seen_in = [each.stream for each in names]
        rooms = await places.rooms_called(self._database, q) or await places.open_rooms(
            self._database, "stream = ANY($1)", seen_in
        )
        dictionary = WordListAdminServiceStub(self._channel("dictionary"))
        return wire.SearchResults(
            players=await self._players(players[:_MOST_LISTED], "" if players else q),
            rooms=await self._rooms(rooms),
            clubs=await self._clubs(_CLUBS_LIKE, q, containing(search_key(q))),
            lists=(await dictionary.FindLists(ListQuery(q=q))).lists,
        )

    async def GetPlayerFile(self, request: wire.PlayerId, who: Requester) -> wire.PlayerFile:
        player = places.player_id(request.player)
        own = await read_player(self._runner, player)
        rooms = await self._rooms(await places.rooms_of(self._database, player))
        return wire.PlayerFile(
            player=(await self._players([player]))[0],
            banned=own.banned,
            deleted=bool(own.deleted_at),
            rooms=[each for each in rooms if player in (m.player_id for m in each.members)],
            clubs=await self._clubs(OF_PLAYER, player),
            actions=(await self.ListActions(wire.ActionQuery(subject=player), who)).actions,
        )

    async def ListActions(self, request: wire.ActionQuery, who: Requester) -> wire.AdminActions:
        last = await ActionRow.find(self._database, "stream = $1", request.after)
        before = (last[0].at, last[0].stream) if last else (FOR_GOOD, "")
        rows = await ActionRow.find(self._database, _ACTIONS_BEFORE, request.subject, *before)
        page = [each.stream for each in rows[:_MOST_LISTED]]
        actions = map(message_of, (await self._runner.read_all(page)).values())
        return wire.AdminActions(actions=actions, next=page[-1] if rows[_MOST_LISTED:] else "")

    async def GetOverview(self, online: Followers, who: Requester) -> wire.Overview:
        rooms = await places.open_rooms(self._database, "TRUE")
        overview = wire.Overview(open_rooms=len(rooms), rooms=await self._rooms(rooms))
        overview.reports = (await queue.read(self._database)).total
        with contextlib.suppress(Unavailable), rpc_errors():
            players = await self._players(list(online.players), seconds=1)
            overview.players.extend(sorted(players, key=lambda each: search_key(each.name)))
        return overview

    async def _players(
        self, ids: list[str], q: str = "", seconds: int = 5
    ) -> list[wire.KnownPlayer]:
        """Those with these ids, and then any whom the leaderboard finds."""
        leaderboard = ResultsServiceStub(self._channel("leaderboard"))
        games = (await leaderboard.CountGames(PlayerQuery(players=ids, q=q), timeout=seconds)).games
        known = {
            player: wire.KnownPlayer(
                player_id=player, name=public_name(player, "en"), games=games[player]
            )
            for player in (*ids, *games)
        }
        for each in await find_names(self._database, players=list(known)):
            if each.stream == player_stream(each.player):
                known[each.player].name = each.name
            else:
                known[each.player].other_names.append(each.name)
        for player in known.values():
            player.other_names[:] = sorted({*player.other_names} - {player.name})
        return list(known.values())

    async def _rooms(self, streams: list[str]) -> list[wire.OpenRoom]:
        return [
            wire.OpenRoom(
                room=stream,
                code=room.code,
                mode=room.settings.mode,
                phase=room.phase,
                game=room.game,
                opened_at_ms=room.opened_at,
                members=[
                    wire.RoomOccupant(
                        player_id=m.id, name=m.name, connected=m.connected, host=m.id == room.host
                    )
                    for m in room.members.values()
                    if not m.bot
                ],
            )
            for stream, room in (await self._runner.read_all(streams[:_MOST_LISTED])).items()
        ]

    async def _clubs(self, where: str, *parameters: str) -> list[wire.FoundClub]:
        clubs = await ClubRow.find(self._database, f"{where} ORDER BY folded LIMIT 20", *parameters)
        streams = [club.stream for club in clubs]
        organisers = await MemberRow.find(self._database, "stream = ANY($1) AND organiser", streams)
        return [
            wire.FoundClub(
                club=club.stream,
                name=club.name,
                members=club.members,
                organisers=[each.view() for each in organisers if each.stream == club.stream],
                opened_at_ms=club.opened_at,
            )
            for club in clubs
        ]
