"""Who plays a room's game, and whether it goes on. The room decides that; the game is told."""

from dataclasses import dataclass
from functools import cached_property

from wordhall_chassis.erasure import Named


@dataclass(frozen=True, slots=True)
class Seat(Named):
    """The one place in which a game keeps a name, so that it can be erased."""

    player: str
    name: str
    bot: bool = False
    joined_at: int = 0

    def naming(self) -> tuple[str, int]:
        return self.player, self.joined_at


@dataclass(frozen=True)
class Roster:
    room: str
    revision: int
    """Rosters may arrive twice or out of order. Only a higher revision is news."""
    host: str
    seats: tuple[Seat, ...]
    led: bool = False
    paused_at: int = 0
    """0 unless the game is paused."""
    paused_for: int = 0
    """Its earlier pauses, together."""
    ended_early: bool = False
    removed: tuple[str, ...] = ()
    """By the host. Unlike those who left, they get no place."""

    @classmethod
    def alone(cls, player: str) -> "Roster":
        """For a game that has no room."""
        return cls(room="", revision=0, host=player, seats=(Seat(player, name=""),))

    @cached_property
    def players(self) -> frozenset[str]:
        return frozenset(seat.player for seat in self.seats)

    @property
    def assists(self) -> bool:
        """A pause is time to think, and a leader with no seat may look at the words."""
        overseen = self.led and self.host not in self.players
        return bool(self.paused_at or self.paused_for or self.ended_early or overseen)
