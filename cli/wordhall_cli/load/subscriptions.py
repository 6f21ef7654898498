"""The streams that one socket follows, and the version it holds of each."""

from collections.abc import Callable
from dataclasses import dataclass

from wordhall.socket.v1.socket_pb2 import ClientFrame, Subscribe, Unsubscribe, Update
from wordhall_cli.load.meter import Meter
from wordhall_cli.load.news import News

_UPDATE_FOLLOWS_SECONDS = 1
_SNAPSHOT_FOLLOWS_SECONDS = 15


@dataclass(slots=True)
class _Held:
    version: int = 0
    asked_at: float | None = None
    """While a snapshot is on its way."""
    promised: int = 0
    """The version in the latest acknowledgement."""
    promised_at: float = 0


class Subscriptions:
    def __init__(self, send: Callable[[bytes], object], meter: Meter) -> None:
        self._send = send
        self._meter = meter
        self._held: dict[str, _Held] = {}

    def follow(self, stream: str) -> None:
        """Asks for a snapshot, even of a stream that is followed already."""
        self._held.setdefault(stream, _Held()).asked_at = self._meter.now()
        self._send(ClientFrame(subscribe=Subscribe(stream=stream)).SerializeToString())

    def unfollow(self, stream: str) -> None:
        if self._held.pop(stream, None):
            self._send(ClientFrame(unsubscribe=Unsubscribe(stream=stream)).SerializeToString())

    def renew(self) -> None:
        for stream in self._held:
            self.follow(stream)

    def is_current(self, stream: str) -> bool:
        """It has a snapshot, and has seen what its own commands did."""
        held = self._held[stream]
        return held.asked_at is None and held.version >= held.promised

    def accept(self, update: Update | News) -> bool:
        """Whether to apply it. After a gap, a snapshot is asked for instead."""
        held = self._held.get(update.stream)
        if held is None:
            return False
        if update.snapshot:
            held.asked_at = None
        elif update.after_version != held.version or update.version <= held.version:
            self.catch_up(update.stream, update.version)
            return False
        held.version = update.version
        return True

    def catch_up(self, stream: str, version: int) -> None:
        held = self._held.get(stream)
        if held and version > held.version and held.asked_at is None:
            self._meter.resubscribed += 1
            self.follow(stream)

    def expect(self, stream: str, version: int, now: float) -> None:
        if held := self._held.get(stream):
            if held.version >= held.promised:
                held.promised_at = now
            held.promised = version

    def check(self, now: float) -> None:
        for stream, held in self._held.items():
            if held.asked_at is not None:
                if now > held.asked_at + _SNAPSHOT_FOLLOWS_SECONDS:
                    self.follow(stream)
            elif held.promised > held.version and now > held.promised_at + _UPDATE_FOLLOWS_SECONDS:
                self.catch_up(stream, held.promised)
