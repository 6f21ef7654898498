"""Every kind of stream in session. A new one is registered here, and nowhere else."""

from wordhall_chassis.events.kinds import Kind
from wordhall_session.players import inspection as players
from wordhall_session.players.capability import Players
from wordhall_session.rooms import inspection as rooms
from wordhall_session.rooms.capability import Rooms
from wordhall_words.remote import Dictionary

KINDS: tuple[Kind[Dictionary], ...] = (
    Kind(Rooms, rooms.INSPECTION, Rooms, expires=True),
    Kind(Players, players.INSPECTION, lambda _: Players()),
)
