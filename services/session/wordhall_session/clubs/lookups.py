"""Open clubs and their members. Pages read these, and never wait for a long stream to load."""

from typing import Self

from wordhall.session.v1 import clubs_pb2 as wire
from wordhall_chassis.database import Queryable
from wordhall_chassis.events.lookups import Lookup
from wordhall_chassis.pupils import is_pupil
from wordhall_session.clubs.state import Club, Member
from wordhall_words.names import search_key

OF_PLAYER = "stream IN (SELECT stream FROM members WHERE player = $1)"
DEPENDS_ON = """
    organisers = 1 AND members > 1
    AND stream IN (SELECT stream FROM members WHERE player = $1 AND organiser)
"""


class MemberRow(Lookup, frozen=True):
    table, key = "members", ("stream", "player")
    player: str
    name: str
    organiser: bool
    joined_at: int
    slot: int | None

    @classmethod
    def of(cls, stream: str, each: Member) -> Self:
        return cls(stream, each.id, each.shown_name, each.organiser, each.joined_at, each.slot)

    @classmethod
    async def one(cls, database: Queryable, club: str, player: str) -> Self | None:
        return next(
            iter(await cls.find(database, "stream = $1 AND player = $2", club, player)), None
        )

    def view(self, card_number: int = 0) -> wire.ClubMember:
        return wire.ClubMember(
            player_id=self.player,
            name=self.name,
            organiser=self.organiser,
            pupil=is_pupil(self.player),
            joined_at_ms=self.joined_at,
            card_number=card_number,
        )


class ClubRow(Lookup, frozen=True):
    table = "clubs"
    name: str
    folded: str
    invitation: str
    members: int
    organisers: int
    pupils: int
    time_zone: str
    opened_at: int

    @classmethod
    def of(cls, stream: str, club: Club) -> Self:
        names = club.name, search_key(club.name)
        counts = len(club.members), len(club.organisers), sum(map(is_pupil, club.members))
        return cls(stream, *names, club.invitation, *counts, club.time_zone, club.opened_at)

    def view(self, you: MemberRow) -> wire.Club:
        return wire.Club(
            club=self.stream,
            name=self.name,
            you=you.view(),
            members=self.members,
            organisers=self.organisers,
            pupils=self.pupils,
            time_zone=self.time_zone,
            invitation=self.invitation if you.organiser else "",
        )
