"""Frames from the server, each decoded once however many bots of a room are sent the same."""

import functools

from wordhall.socket.v1.socket_pb2 import ServerFrame


class News:
    """An update's heading is copied out, because a message's fields are slow to read."""

    __slots__ = ("after_version", "frame", "kind", "snapshot", "stream", "update", "version")

    def __init__(self, frame: ServerFrame) -> None:
        self.frame = frame
        self.kind = frame.WhichOneof("kind")
        if self.kind == "update":
            update = self.update = frame.update
            self.stream, self.snapshot = update.stream, update.snapshot
            self.after_version, self.version = update.after_version, update.version


@functools.lru_cache(maxsize=256)
def read(message: bytes) -> News:
    """Raises DecodeError. The result is shared, so it must not be changed."""
    return News(ServerFrame.FromString(message))
