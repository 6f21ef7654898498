"""A player as text."""

from collections.abc import Iterator

from wordhall_chassis.events.kinds import Inspection
from wordhall_session.players.events import PlayerEvent
from wordhall_session.players.rules import Player


def draw(player: Player) -> Iterator[str]:
    yield f"Chosen name: {player.chosen.name}" if player.chosen else "No chosen name"
    if player.transfer:
        yield "A transfer link was made, and not used"


INSPECTION: Inspection[Player, PlayerEvent] = Inspection(draw)
