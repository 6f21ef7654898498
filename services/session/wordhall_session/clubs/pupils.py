"""PupilService: making a class's pupils, and their ways in."""

import asyncio
from collections.abc import Mapping

from wordhall.api.v1.api_pb2 import Requester
from wordhall.session.v1 import players_pb2 as players
from wordhall.session.v1 import pupils_pb2 as wire
from wordhall_chassis.errors import NotFound
from wordhall_chassis.events.commands import derive, perform
from wordhall_chassis.events.runner import Runner
from wordhall_chassis.pupils import is_pupil, pupil_id
from wordhall_chassis.service import Runtime
from wordhall_chassis.streams import is_stream, key_of, player_stream
from wordhall_session.clubs import rules
from wordhall_session.clubs.commands import Enrol
from wordhall_session.clubs.lookups import MemberRow
from wordhall_session.clubs.state import Club
from wordhall_session.players import cards, commands
from wordhall_session.players.capability import CARD_TAG, read_player, require_standing
from wordhall_session.players.rules import WRONG_CARD, check_entry
from wordhall_session.players.servicer import device_of, hashed_secret


class PupilServicer:
    def __init__(self, runner: Runner, runtime: Runtime) -> None:
        self._runner = runner
        self._database = runtime.database
        self._clock = runtime.clock

    async def AddPupils(self, request: wire.PupilNames, who: Requester) -> wire.Cards:
        """If it stops halfway, a pupil lacks only a card, which a retry or the organiser makes."""
        await self._require_organiser(request.club, who)
        names = {
            pupil_id(derive(who, f"pupil {number}", "0123456789abcdef", 27)): name
            for number, name in enumerate(request.names)
            if name.strip()
        }
        club: Club = await perform(self._runner, who, request.club, Enrol(who.player, names))
        made = await self._issue(who, request.club, {p: club.members[p].name for p in names})
        await self._runner.store.outbox.settled()
        return wire.Cards(pupils=made)

    async def ReplaceCard(self, request: wire.PupilId, who: Requester) -> wire.Card:
        pupil = await self._own_pupil(request, who)
        return (await self._issue(who, request.club, {pupil.player: pupil.name}))[0]

    async def OfferSignIn(self, request: wire.PupilId, who: Requester) -> players.Transfer:
        pupil, secret = await self._own_pupil(request, who), derive(who, "transfer", length=22)
        offer = commands.OfferTransfer(hashed_secret(secret), None)
        state = await perform(self._runner, who, player_stream(pupil.player), offer)
        code, expires_at = f"{pupil.player}.{secret}", state.transfer.expires_at
        return players.Transfer(code=code, path=f"/card#{code}", expires_at_ms=expires_at)

    async def SignIn(self, request: wire.SignInCode, who: Requester) -> players.Admission:
        pupil, _, secret = request.code.partition(".")
        entry: commands.RedeemTransfer | commands.Recover
        if is_pupil(pupil) and is_stream(player_stream(pupil)):
            who.player = pupil
            entry = commands.RedeemTransfer(hashed_secret(secret), device_of(who))
        else:
            code_hash = await asyncio.to_thread(cards.hashed, request.code)
            if not (streams := await self._runner.store.tagged(CARD_TAG, code_hash)):
                raise WRONG_CARD.as_error()
            who.player = key_of(streams[0])
            entry = commands.Recover(code_hash, device_of(who))
        if not request.dry_run:
            state = await perform(self._runner, who, player_stream(who.player), entry)
        else:
            state = await read_player(self._runner, who.player)
            if refusal := check_entry(state, entry, self._clock()):
                raise refusal.as_error()
        return players.Admission(player=who.player, generation=state.generation)

    async def _issue(self, who: Requester, club: str, names: Mapping[str, str]) -> list[wire.Card]:
        codes = {pupil: cards.new_code(who, pupil) for pupil in names}
        hashes = await asyncio.to_thread(lambda: {p: cards.hashed(codes[p]) for p in names})

        async def issue(pupil: str) -> wire.Card:
            command = commands.IssueCard(hashes[pupil], club)
            state = await perform(self._runner, who, player_stream(pupil), command)
            return wire.Card(
                player_id=pupil, name=names[pupil], code=codes[pupil], number=state.generation
            )

        return await asyncio.gather(*map(issue, names))

    async def _own_pupil(self, request: wire.PupilId, who: Requester) -> MemberRow:
        """Never a member who came with their own player."""
        await self._require_organiser(request.club, who)
        pupil = await MemberRow.one(self._database, request.club, request.player_id)
        if not (pupil and is_pupil(pupil.player)):
            raise NotFound("This class has no such pupil", reason="no_such_pupil")
        return pupil

    async def _require_organiser(self, club: str, who: Requester) -> None:
        await require_standing(self._runner, who.player)
        you = await MemberRow.one(self._database, club, who.player)
        if not (you and you.organiser):
            raise (rules.NOT_ORGANISER if you else rules.NO_SUCH_CLUB).as_error()
