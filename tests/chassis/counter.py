"""The smallest stream that can refuse, crash, take a tag, announce and keep a deadline."""

import random
from dataclasses import dataclass

from google.protobuf.wrappers_pb2 import Int64Value

from wordhall_chassis.announcements.outbox import Announcement, Outbox
from wordhall_chassis.bus.local import LocalBus
from wordhall_chassis.decider import Decider, Refusal, Wake
from wordhall_chassis.events.capability import Capability
from wordhall_chassis.events.effects import Tag
from wordhall_chassis.events.runner import Runner
from wordhall_chassis.events.store import EventStore

BELOW_ZERO = Refusal("below_zero", "The count can't go below zero")


@dataclass(frozen=True)
class Added:
    amount: int
    claim: str = ""
    reset_at: int | None = None
    announce: bool = False


@dataclass(frozen=True)
class Count:
    total: int
    reset_at: int | None


def decide(count, command, context):
    total = count.total if count else 0
    if isinstance(command, Wake):
        return [Added(-total)] if count.reset_at is not None else []
    return BELOW_ZERO if total + command.amount < 0 else [command]


def evolve(count, event):
    return Count((count.total if count else 0) + event.amount, event.reset_at)


class Counters(Capability):
    decider = Decider("counter", (Added,), decide, evolve, lambda count: count.reset_at)

    async def interpret(self, state, caller, message):
        return message

    def snapshot(self, state, viewer):
        return Int64Value(value=state.total)

    @staticmethod
    def effects(stream, state, event):
        if event.claim:
            yield Tag("claim", event.claim, sole=True)
        if event.announce:
            yield Announcement("audience", Int64Value(value=state.total))


def start_replica(database, background, clock=lambda: 0):
    store = EventStore(database, Outbox("counters", database, LocalBus()))
    runner = Runner(store, [Counters()], clock, random.Random(0))
    background.spawn(runner.run())
    return runner
