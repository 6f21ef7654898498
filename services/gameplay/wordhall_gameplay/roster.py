"""Who plays a room's game. The room decides that; the game is told."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Seat:
    player: str
    name: str
    bot: bool = False


@dataclass(frozen=True, slots=True)
class Roster:
    room: str
    revision: int
    """Rosters may arrive twice or out of order. Only a higher revision is news."""
    host: str
    seats: tuple[Seat, ...]
