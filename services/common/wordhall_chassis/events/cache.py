"""The states of recently used streams. The log is the truth, and any of this may be stale."""

import time
from collections import OrderedDict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import Any

from wordhall_chassis.events.capability import AnyCapability
from wordhall_chassis.events.codec import Codec
from wordhall_chassis.events.store import EventStore, Record
from wordhall_chassis.streams import kind_of

_IDLE_SECONDS = 90
_MOST_STREAMS = 50_000


def command_key(actor: str, command_id: str) -> str:
    """Ids are scoped to their sender, so nobody can use up another player's."""
    return f"{actor} {command_id}"


@dataclass(slots=True)
class Loaded:
    capability: AnyCapability
    codec: Codec[Any]
    state: Any = None
    version: int = 0
    commands: dict[str, int] = field(default_factory=dict)
    """The version that each command so far led to."""
    used_at: float = 0

    def absorb(self, record: Record) -> None:
        event = self.codec.decode(record.type, record.schema_version, record.data)
        self.state = self.capability.decider.evolve(self.state, event)
        self.version = record.version
        if record.command_id:
            self.commands[command_key(record.actor, record.command_id)] = record.version


class StreamCache:
    """Only the runner's one task changes it."""

    def __init__(self, store: EventStore, capabilities: Iterable[AnyCapability]) -> None:
        self._store = store
        self._kinds = {each.decider.kind: (each, Codec(each.decider)) for each in capabilities}
        self._streams: OrderedDict[str, Loaded] = OrderedDict()

    def __getitem__(self, stream: str) -> Loaded:
        return self._streams[stream]

    def peek(self, stream: str) -> Loaded | None:
        return self._streams.get(stream)

    async def load(self, streams: Collection[str]) -> set[str]:
        """Make sure that all are cached. Returns those that were just read, and so are current."""
        missing = {s: Loaded(*self._kinds[kind_of(s)]) for s in streams if s not in self._streams}
        if missing:
            for record in await self._store.read(missing):
                missing[record.stream].absorb(record)
            self._streams.update(missing)
        now = time.monotonic()
        for stream in streams:
            self._streams[stream].used_at = now
            self._streams.move_to_end(stream)
        return set(missing)

    async def catch_up(self, streams: Collection[str]) -> set[str]:
        """Read what other replicas have appended. Returns the streams that were behind."""
        if not streams:
            return set()
        versions = await self._store.versions(streams)
        behind = {stream for stream in streams if versions[stream] != self[stream].version}
        for stream in behind:
            if versions[stream] < self[stream].version:  # It was deleted, or restored.
                del self._streams[stream]
                continue
            for record in await self._store.read([stream], after=self[stream].version):
                self[stream].absorb(record)
        return behind

    def trim(self) -> None:
        idle_since = time.monotonic() - _IDLE_SECONDS
        while self._streams and (
            len(self._streams) > _MOST_STREAMS
            or next(iter(self._streams.values())).used_at < idle_since
        ):
            self._streams.popitem(last=False)
