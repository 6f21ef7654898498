"""The little of RFC 6455's framing that every move pays for. `websockets` does all the rest."""

import struct

from websockets.frames import apply_mask  # type: ignore[attr-defined]

WHOLE_TEXT, WHOLE_BINARY = 0x81, 0x82
"""The first byte of a frame that holds a whole message and uses no extension."""

_MASKED = 0x80
_IN_TWO_BYTES, _IN_EIGHT_BYTES = 126, 127
_HEADER_BYTES = {_IN_TWO_BYTES: 4, _IN_EIGHT_BYTES: 10}


def frame_of(first_byte: int, payload: bytes) -> bytes:
    """A server's frame."""
    length = len(payload)
    if length < _IN_TWO_BYTES:
        return bytes((first_byte, length)) + payload
    if length < 1 << 16:
        return struct.pack("!BBH", first_byte, _IN_TWO_BYTES, length) + payload
    return struct.pack("!BBQ", first_byte, _IN_EIGHT_BYTES, length) + payload


def payload_bounds(data: bytes, start: int) -> tuple[int, int]:
    """Of the frame at `start`. The end lies beyond the data while any of the frame is missing."""
    if len(data) < start + 2:
        return start + 2, start + 2
    length = data[start + 1] & ~_MASKED
    begins = start + _HEADER_BYTES.get(length, 2)
    if length >= _IN_TWO_BYTES:
        length = int.from_bytes(data[start + 2 : begins]) if begins <= len(data) else 0
    if data[start + 1] & _MASKED:
        begins += 4
    return begins, begins + length


def plain_message(data: bytes, start: int, begins: int, ends: int) -> bytes | str | None:
    """What a client's frame says, if it is one whole, valid message."""
    if data[start] not in (WHOLE_BINARY, WHOLE_TEXT) or not data[start + 1] & _MASKED:
        return None
    payload: bytes = apply_mask(data[begins:ends], data[begins - 4 : begins])
    try:
        return payload if data[start] == WHOLE_BINARY else payload.decode()
    except UnicodeDecodeError:
        return None
