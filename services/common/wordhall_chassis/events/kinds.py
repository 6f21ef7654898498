"""A kind of stream, as a service lists it once for itself and for the log's tools."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from wordhall_chassis.decider import Event, State
from wordhall_chassis.events.capability import AnyCapability

Parts = TypeVar("Parts")


@dataclass(frozen=True)
class Inspection(Generic[State, Event]):
    """What the tools need to know of a kind, beyond its rules."""

    draw: Callable[[State], Iterable[str]]
    """The state as lines of text, secrets included."""
    audit: Callable[[State, Event], Iterable[str]] = lambda _state, _event: ()
    """Given the state before an event: all that it records which today's rules would not give."""
    impersonal: frozenset[str] = frozenset()
    """The events' fields whose text an anonymized export keeps. Other text gets a stand-in."""
    secret_until: Callable[[Event], float] = lambda _event: 0
    """Until when an anonymized export leaves the stream out. If the first event names a time, a
    later one can put it off."""
    cause: Callable[[State, Sequence[Event]], object] = lambda _state, _events: None
    """Given one command's events and the state before them: that command, if it was a move."""
    play: Callable[[State, str, str], object] | None = None
    """Given a state, a player and a word: the command that plays it, with a list that has it."""


@dataclass(frozen=True)
class Kind(Generic[Parts]):
    capability: type[AnyCapability]
    """The tools use its decider and its effects, neither of which needs a running service."""
    inspection: Inspection[Any, Any]
    start: Callable[[Parts], AnyCapability]
    """Makes the capability from the parts of its running service."""
    expires: bool = False
    """Whether WORDHALL_RETENTION_DAYS applies to its streams."""

    @property
    def name(self) -> str:
        return self.capability.decider.kind


def disagreement(what: str, recorded: object, by_the_rules: object) -> Iterator[str]:
    """For audits: one complaint if the two differ."""
    if recorded != by_the_rules:
        yield f"{what}: the log has {recorded}, but the rules give {by_the_rules}"
