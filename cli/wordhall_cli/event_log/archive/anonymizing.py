"""Stand-ins for names, ids, links and keys. Text is replaced unless its field is known harmless.

One text always gets the same stand-in, so streams still refer to each other and replay. The key
is thrown away, so nobody can test a guess at who is who.
"""

import hmac
import re
import secrets
import uuid
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from wordhall_chassis.causes import is_cause
from wordhall_chassis.events.store import Record
from wordhall_chassis.streams import is_stream, key_of, kind_of
from wordhall_cli.event_log.archive.lines import Event, event_line
from wordhall_cli.event_log.replaying import Fault, Replay, known_kind

_UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")


class Anonymizer:
    def __init__(self, now: int) -> None:
        self._key = secrets.token_bytes(32)
        self._now = now
        self.secrets_left_out = 0

    def lines(self, stream: Sequence[Record]) -> list[Event]:
        """There are none while the stream is a secret."""
        if self._is_secret(stream):
            self.secrets_left_out += 1
            return []
        return list(map(self._line, stream))

    def _line(self, record: Record) -> Event:
        inspection = known_kind(record.stream).kind.inspection
        event = event_line(record)
        return replace(
            event,
            stream=self._stand_in(event.stream),
            actor=event.actor if is_cause(event.actor) else self._stand_in(event.actor),
            command_id=self._stand_in(event.command_id),
            trace_id="",
            data=self._walk(event.data, "", inspection.impersonal),
        )

    def _is_secret(self, stream: Sequence[Record]) -> bool:
        replay = Replay(stream[0].stream)
        secret_until = replay.known.kind.inspection.secret_until
        try:
            if until := secret_until(replay.step(stream[0])):
                for later in stream[1:]:
                    with suppress(Fault):  # A damaged stream is just what a bug report needs.
                        until = max(until, secret_until(replay.decode(later)))
            return self._now < until
        except (ValueError, OverflowError):
            raise replay.fault("its date is damaged, so it may still be a secret") from None

    def _walk(self, value: Any, field: str, impersonal: frozenset[str]) -> Any:
        match value:
            case dict():
                return dict(
                    self._entry(key, each, field, impersonal) for key, each in value.items()
                )
            case list():
                return [self._walk(each, field, impersonal) for each in value]
            case str() if value and field == "name":  # It may look like an id.
                return self._name_for(value)
            case str() if field not in impersonal:
                return self._stand_in(value)
        return value

    def _entry(
        self, key: str, value: Any, field: str, impersonal: frozenset[str]
    ) -> tuple[str, Any]:
        """A key is a field's name, unless the object maps ids to the values of its own field."""
        if _is_id(key):
            return self._stand_in(key), self._walk(value, field, impersonal)
        return key, self._walk(value, key, impersonal)

    def _stand_in(self, text: str) -> str:
        """Of the same shape: a player's id for a player's id, and a stream of the same kind."""
        if not text:
            return text
        if _UUID.fullmatch(text):
            return self._id_for(text)
        if is_stream(text):
            return f"{kind_of(text)}-{self._stand_in(key_of(text))}"
        return self._key_for(text)

    def _name_for(self, name: str) -> str:
        return f"Player {self._digest(name).hex()[:6]}"

    def _id_for(self, player: str) -> str:
        return str(uuid.UUID(bytes=self._digest(player)[:16], version=4))

    def _key_for(self, text: str) -> str:
        return self._digest(text).hex()[:16]

    def _digest(self, text: str) -> bytes:
        return hmac.digest(self._key, text.encode(), "sha256")


class NumberingAnonymizer(Anonymizer):
    """Stand-ins that read well in a test, such as `player1`."""

    def __init__(self, now: int) -> None:
        super().__init__(now)
        self.players: dict[str, int] = {}
        self._names: dict[str, int] = {}
        self._keys: dict[str, int] = {}

    def _name_for(self, name: str) -> str:
        return f"Player {self._names.setdefault(name, len(self._names) + 1)}"

    def _id_for(self, player: str) -> str:
        return f"player{self.players.setdefault(player, len(self.players) + 1)}"

    def _key_for(self, text: str) -> str:
        return f"key{self._keys.setdefault(text, len(self._keys) + 1)}"


def _is_id(text: str) -> bool:
    return bool(_UUID.fullmatch(text)) or is_stream(text)
