"""Who plays a room's game. The room decides that; the game is told."""

from dataclasses import dataclass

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


@dataclass(frozen=True, slots=True)
class Roster:
    room: str
    revision: int
    """Rosters may arrive twice or out of order. Only a higher revision is news."""
    host: str
    seats: tuple[Seat, ...]
