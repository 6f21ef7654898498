"""Assignments as the service and the event tools know them. No socket reaches these streams."""

from collections.abc import Iterator

from wordhall.gameplay.v1.assignments_pb2 import HomeworkChanged
from wordhall_chassis.announcements.outbox import Announcement
from wordhall_chassis.events.capability import InnerCapability
from wordhall_chassis.events.effects import Effect, Nudge, Tag
from wordhall_chassis.events.kinds import Inspection, Kind
from wordhall_chassis.events.lookups import Lookup
from wordhall_gameplay.game import Parts
from wordhall_gameplay.homework.assignment.events import (
    AssignmentEvent,
    AssignmentSet,
    Terms,
    Withdrawn,
)
from wordhall_gameplay.homework.assignment.rules import (
    ASSIGNMENT,
    Assignment,
    AssignmentCommand,
)

IMPERSONAL = frozenset(
    {"word", "marks", "last_date", "language", "guess_language", "own_letters", "activity"}
)


class AssignmentRow(Lookup, frozen=True):
    table = "assignments"
    club: str
    withdrawn: bool
    closes_at: int
    revision: int


class Assignments(InnerCapability[Assignment, AssignmentCommand, AssignmentEvent]):
    decider = ASSIGNMENT
    lookups = (AssignmentRow,)

    @staticmethod
    def effects(stream: str, state: Assignment, event: AssignmentEvent) -> Iterator[Effect]:
        if isinstance(event, AssignmentSet) and event.organiser:
            yield Tag("player", event.organiser)
        if isinstance(event, AssignmentSet | Withdrawn):
            yield Announcement("gameplay", HomeworkChanged(club=state.terms.club))
        yield Nudge(state.terms.club, "homework")

    @staticmethod
    def rows(stream: str, state: Assignment) -> Iterator[Lookup]:
        terms, withdrawn = state.terms, state.withdrawn_at is not None
        yield AssignmentRow(stream, terms.club, withdrawn, terms.closes_at, terms.revision)


def draw(state: Assignment) -> Iterator[str]:
    yield f"Homework {state.setup.title!r} for {state.terms.club}, until {state.terms.last_date}"
    yield f"  Words: {' '.join(state.terms.words)}"


def secret_until(event: object) -> int:
    """Each event that sets or changes the terms has them whole."""
    terms: Terms | None = getattr(event, "terms", None)
    return terms.closes_at if terms else 0


INSPECTION: Inspection[Assignment, AssignmentSet] = Inspection(
    draw, impersonal=IMPERSONAL, secret_until=secret_until
)

KIND = Kind[Parts](Assignments, INSPECTION, lambda _: Assignments(), expires=True)
