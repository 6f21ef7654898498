"""ClubsService."""

from collections.abc import Callable
from functools import partial

from google.protobuf.empty_pb2 import Empty

from wordhall.api.v1.api_pb2 import Requester
from wordhall.session.v1 import clubs_pb2 as wire
from wordhall_chassis.database import Queryable
from wordhall_chassis.decider import Refusal
from wordhall_chassis.events.commands import perform, stream_for
from wordhall_chassis.events.runner import Runner
from wordhall_chassis.pupils import is_pupil
from wordhall_chassis.streams import is_of_kind, key_of, player_stream
from wordhall_chassis.tasks import Turns
from wordhall_chassis.time_zones import checked_zone
from wordhall_session.clubs import commands, rules
from wordhall_session.clubs.lookups import OF_PLAYER, ClubRow, MemberRow
from wordhall_session.clubs.state import Club
from wordhall_session.players.capability import Revocation, require_standing
from wordhall_session.rooms.capability import OpenRoom
from wordhall_session.rooms.state import Phase, Room
from wordhall_words.names import search_key

MOST_CLUBS = 20
"""For one player, since each of their Dailies is written to the tables of each."""
_TOO_MANY_CLUBS = Refusal(
    "too_many_clubs", f"You can be in at most {MOST_CLUBS} clubs", {"most": MOST_CLUBS}
)
_ROOMS_SHOWN = 10
_NAMES_SHOWN = 4


class ClubsServicer:
    def __init__(self, runner: Runner, database: Queryable) -> None:
        self._runner = runner
        self._database = database
        self._turns = Turns()

    async def CreateClub(self, request: wire.NewClub, who: Requester) -> wire.Club:
        zone = request.time_zone and checked_zone(request.time_zone)
        opening = partial(
            commands.Open, who.player, request.name, request.member_name, time_zone=zone
        )
        return await self._enter(who, stream_for(who, "club"), request.member_name, opening)

    async def ListClubs(self, request: Empty, who: Requester) -> wire.Clubs:
        clubs = await ClubRow.find(self._database, f"{OF_PLAYER} ORDER BY folded", who.player)
        return wire.Clubs(clubs=await self._with_rooms(clubs, who.player))

    async def GetClub(self, request: wire.ClubId, who: Requester) -> wire.Club:
        clubs = await ClubRow.find(self._database, "stream = $1", request.club)
        if not (views := await self._with_rooms(clubs, who.player)):
            raise rules.NO_SUCH_CLUB.as_error()
        return views[0]

    async def RenameClub(self, request: wire.ClubName, who: Requester) -> None:
        await self._do(who, request.club, commands.Rename(who.player, request.name))

    async def SetTimeZone(self, request: wire.ClubTimeZone, who: Requester) -> None:
        await self._do(
            who, request.club, commands.SetTimeZone(who.player, checked_zone(request.time_zone))
        )

    async def CloseClub(self, request: wire.ClubId, who: Requester) -> None:
        await self._do(who, request.club, commands.Close(who.player))

    async def ReplaceInvitation(self, request: wire.ClubId, who: Requester) -> wire.Club:
        club = await self._do(who, request.club, commands.ReplaceInvitation(who.player))
        return _view(request.club, club, who)

    async def ListMembers(self, request: wire.ClubId, who: Requester) -> wire.Members:
        members = await MemberRow.find(self._database, "stream = $1", request.club)
        if all(each.player != who.player for each in members):
            raise rules.NO_SUCH_CLUB.as_error()
        members.sort(key=lambda each: search_key(each.name))
        pupils = [player_stream(each.player) for each in members if is_pupil(each.player)]
        replaced = await Revocation.find(self._database, "stream = ANY($1)", pupils)
        numbers = {key_of(each.stream): each.generation for each in replaced}
        return wire.Members(members=(each.view(numbers.get(each.player, 0)) for each in members))

    async def RenameMember(self, request: wire.MemberName, who: Requester) -> None:
        member = _whom(request.member, who)
        renaming = commands.RenameMember(who.player, member, request.name)
        await self._do(who, request.club, renaming, request.name if member == who.player else "")

    async def SetRole(self, request: wire.Role, who: Requester) -> None:
        change = commands.SetOrganiser(who.player, _whom(request.member, who), request.organiser)
        await self._do(who, request.club, change)

    async def RemoveMember(self, request: wire.MemberId, who: Requester) -> None:
        await self._do(who, request.club, commands.Remove(who.player, _whom(request.member, who)))

    async def GetInvitation(self, request: wire.Invitation, who: Requester) -> wire.ClubInvitation:
        stream = await self._invited_to(request.invitation)
        club: Club = await self._runner.read(stream)
        if who.player in club.removed:
            raise rules.REMOVED.as_error()
        own = stream if who.player in club.members else ""
        return wire.ClubInvitation(name=club.name, members=len(club.members), club=own)

    async def JoinClub(self, request: wire.Joining, who: Requester) -> wire.Club:
        stream = await self._invited_to(request.invitation)
        joining = partial(commands.Join, who.player, request.invitation, request.member_name)
        return await self._enter(who, stream, request.member_name, joining)

    async def _enter(
        self, who: Requester, stream: str, name: str, command: Callable[[int], commands.ClubCommand]
    ) -> wire.Club:
        """If another replica has just filled the same slot, the caller is told to try again."""
        async with self._turns.of(who.player):
            others = await MemberRow.find(
                self._database, "player = $1 AND stream <> $2", who.player, stream
            )
            if len(others) >= MOST_CLUBS:
                raise _TOO_MANY_CLUBS.as_error()
            slot = min(set(range(MOST_CLUBS)) - {each.slot for each in others})
            return _view(stream, await self._do(who, stream, command(slot), name), who)

    async def _do(
        self, who: Requester, stream: str, command: commands.ClubCommand, own_name: str = ""
    ) -> Club:
        if not is_of_kind(stream, "club"):
            raise rules.NO_SUCH_CLUB.as_error()
        await require_standing(self._runner, who.player, own_name)
        club: Club = await perform(self._runner, who, stream, command)
        await self._runner.store.outbox.settled()
        return club

    async def _invited_to(self, invitation: str) -> str:
        for club in await ClubRow.find(self._database, "invitation = $1", invitation):
            return club.stream
        raise rules.NO_SUCH_INVITATION.as_error()

    async def _with_rooms(self, clubs: list[ClubRow], player: str) -> list[wire.Club]:
        """Of those clubs that the player is in."""
        own = {
            row.stream: row for row in await MemberRow.find(self._database, "player = $1", player)
        }
        views = {club.stream: club.view(own[club.stream]) for club in clubs if club.stream in own}
        newest = await OpenRoom.find(
            self._database, "club = ANY($1) ORDER BY opened_at DESC", list(views)
        )
        for stream, room in (await self._runner.read_all(each.stream for each in newest)).items():
            shown = views[room.club].rooms
            if len(shown) < _ROOMS_SHOWN and (names := await self._people_in(room)):
                shown.add(
                    room=stream,
                    mode=room.settings.mode,
                    playing=room.phase is Phase.PLAYING,
                    names=names[:_NAMES_SHOWN],
                    people=len(names),
                )
        return list(views.values())

    async def _people_in(self, room: Room) -> list[str]:
        """A room that nobody has joined yet shows its creator."""
        if room.members or room.former:
            return [each.name for each in room.members.values() if not each.bot]
        creator = await MemberRow.one(self._database, room.club, room.creator)
        return [creator.name] if creator else []


def _whom(member: str, who: Requester) -> str:
    return who.player if member == "me" else member


def _view(stream: str, club: Club, who: Requester) -> wire.Club:
    return ClubRow.of(stream, club).view(MemberRow.of(stream, club.members[who.player]))
