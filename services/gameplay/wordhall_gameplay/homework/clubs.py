"""Clubs as session has announced them, and what their changes do to their homework."""

from typing import NamedTuple

from wordhall.session.v1.clubs_pb2 import ClubClosed, ClubMemberChanged
from wordhall_chassis.database import Insert, Sql
from wordhall_chassis.errors import Forbidden, NotFound
from wordhall_chassis.events.draft import Request
from wordhall_chassis.events.live import nudge
from wordhall_chassis.events.runner import Runner
from wordhall_chassis.service import Runtime
from wordhall_gameplay.homework.assignment.rules import Withdraw
from wordhall_gameplay.homework.runs import SetMember, TermsChanged
from wordhall_words.names import search_key

_NOTE_MEMBER = """
    INSERT INTO club_members SELECT $1, $2, $3, $4, $5, $6
    WHERE NOT EXISTS (SELECT 1 FROM closed_clubs WHERE club = $1)
    ON CONFLICT (club, player) DO UPDATE
    SET revision = excluded.revision, name = excluded.name, organiser = excluded.organiser,
        time_zone = excluded.time_zone
    WHERE excluded.revision >= club_members.revision
"""
_IS_CLOSED = "club IN (SELECT club FROM closed_clubs)"
_TO_WITHDRAW = f"""
    SELECT stream FROM assignments WHERE club = $1 AND NOT withdrawn AND {_IS_CLOSED}
    UNION ALL SELECT stream FROM homework_runs WHERE club = $1 AND ({_IS_CLOSED}
        OR assignment IN (SELECT stream FROM assignments WHERE club = $1 AND withdrawn))
"""
_OUT_OF_STEP = """
    SELECT stream, name <> '' FROM homework_runs JOIN club_members USING (club, player)
    WHERE club = $1 AND member <> (name <> '')
"""
_OUT_OF_DATE = """
    SELECT runs.stream, assignment FROM assignments JOIN homework_runs AS runs
    ON assignment = assignments.stream AND runs.revision < assignments.revision
    WHERE assignments.club = $1 AND NOT (withdrawn OR practice)
"""
_MEMBERS = """
    SELECT player, name, organiser, time_zone FROM club_members WHERE club = $1 AND name <> ''
"""


class Member(NamedTuple):
    player: str
    name: str
    organiser: bool
    time_zone: str


class Clubs:
    def __init__(self, runtime: Runtime, runner: Runner) -> None:
        self._database = runtime.database
        self._bus = runtime.bus
        self._runner = runner

    async def members(self, club: str) -> list[Member]:
        members = map(Member._make, await self._database.query(_MEMBERS, club))
        return sorted(members, key=lambda each: search_key(each.name))

    async def require(self, club: str, player: str, *, organiser: bool = False) -> Member:
        if not (rows := await self._database.query(f"{_MEMBERS} AND player = $2", club, player)):
            raise NotFound("There is no such club", reason="no_such_club")
        if organiser and not Member._make(rows[0]).organiser:
            raise Forbidden("Only an organiser can do that", reason="not_organiser")
        return Member._make(rows[0])

    async def member_changed(self, news: ClubMemberChanged) -> None:
        values = news.club, news.player_id, news.revision, news.name, news.organiser
        async with self._database.transaction(exclusive=True) as transaction:
            await transaction.query(_NOTE_MEMBER, *values, news.time_zone)
        await self.bring_in_step(news.club)
        await nudge(self._bus, news.club, "homework")

    async def closed(self, news: ClubClosed) -> None:
        async with self._database.transaction(exclusive=True) as transaction:
            await transaction.apply(
                Insert("closed_clubs", [{"club": news.club}], "DO NOTHING"),
                Sql("DELETE FROM club_members WHERE club = $1", [news.club]),
            )
        await self.bring_in_step(news.club)

    async def bring_in_step(self, club: str) -> None:
        """Either side writes before it calls this, so no order of arrival leaves anything."""
        for _ in range(3):  # Again, in case another replica was acting on older news.
            ask = self._database.query
            requests = [Request(stream, Withdraw()) for (stream,) in await ask(_TO_WITHDRAW, club)]
            for stream, member in await ask(_OUT_OF_STEP, club):
                requests.append(Request(stream, SetMember(bool(member))))
            for stream, assignment in await ask(_OUT_OF_DATE, club):
                terms = (await self._runner.read(assignment)).terms
                requests.append(Request(stream, TermsChanged(terms)))
            if not requests:
                return
            await self._runner.submit_each(requests)
