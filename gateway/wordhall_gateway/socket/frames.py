"""The socket's two encodings of the same messages."""

import functools

from google.protobuf import json_format
from google.protobuf.message import DecodeError

from wordhall.socket.v1.socket_pb2 import ClientFrame, Refusal, ServerFrame
from wordhall_gateway.socket.wire import WHOLE_BINARY, WHOLE_TEXT, frame_of

BINARY_PROTOCOL = "wordhall.v1"


class BadFrame(Exception):
    pass


def decode(payload: bytes | str) -> ClientFrame:
    try:
        if isinstance(payload, bytes):
            return ClientFrame.FromString(payload)
        return json_format.Parse(payload, ClientFrame())
    except (DecodeError, json_format.ParseError) as error:
        cause = str(error).partition("\n")[0][:200].encode(errors="replace").decode()
        raise BadFrame(f"The frame is not a ClientFrame: {cause}") from None


def framed_as_binary(frame: bytes) -> bytes:
    return frame_of(WHOLE_BINARY, frame)


@functools.lru_cache(maxsize=64)  # So that a frame for a whole room is worked on once.
def framed_as_json(frame: bytes) -> bytes:
    message = ServerFrame.FromString(frame)
    text = json_format.MessageToJson(
        message, indent=None, always_print_fields_with_no_presence=True, ensure_ascii=False
    )
    return frame_of(WHOLE_TEXT, text.encode())


def error_frame(code: str, message: str) -> bytes:
    return ServerFrame(error=Refusal(code=code, message=message)).SerializeToString()
