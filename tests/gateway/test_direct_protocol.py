"""The direct way in gives the same messages, in the same order, as uvicorn's own way."""

import asyncio
import contextlib
import gc
import random
import weakref

import pytest
import uvicorn
from fastapi import FastAPI, WebSocket
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from tests.support.waiting import eventually
from wordhall_cli.hosting.network import LOOPBACK, listen
from wordhall_gateway.socket.protocol import DirectProtocol, protocol_of
from wordhall_gateway.socket.wire import WHOLE_BINARY, frame_of, payload_bounds, plain_message

LARGEST = 1000
lengths = st.sampled_from([0, 1, 125, 126, 127, 65_535, 65_536]) | st.integers(0, 300)


@settings(derandomize=True)
@given(lengths)
def test_frames_are_written_and_read_as_the_websockets_library_does(length):
    payload = random.Random(length).randbytes(length)
    frame = Frame(Opcode.BINARY, payload)
    assert frame_of(WHOLE_BINARY, payload) == frame.serialize(mask=False)

    data = b"before" + frame.serialize(mask=True)
    begins, ends = payload_bounds(data, 6)
    assert (ends, plain_message(data, 6, begins, ends)) == (len(data), payload)
    assert all(payload_bounds(data[:cut], 6)[1] > cut for cut in range(6, min(len(data), 30)))


class Listener:
    """A server whose shortcut declines messages that begin with a 0."""

    def __init__(self):
        self.heard, self.by_shortcut = [], 0
        self.app = FastAPI()
        self.app.add_api_websocket_route("/", self.listen)

    def take(self, message):
        if message[:1] in (b"0", "0"):
            return False
        self.heard.append(message)
        self.by_shortcut += 1
        return True

    async def listen(self, websocket: WebSocket):
        await websocket.accept()
        self.protocol = weakref.ref(protocol_of(websocket))
        while True:
            with protocol_of(websocket).offering(self.take):
                message = await websocket.receive()
            if message["type"] == "websocket.disconnect":
                return
            self.heard.append(message.get("bytes", message.get("text")))


@contextlib.asynccontextmanager
async def connected(listener, ping_interval=None):
    options = {"ws_max_size": LARGEST, "ws_ping_interval": ping_interval, "log_config": None}
    server = uvicorn.Server(uvicorn.Config(listener.app, ws=DirectProtocol, **options))
    with listen(LOOPBACK, 0) as socket:
        serving = asyncio.create_task(server.serve([socket]))
        url = f"ws://{LOOPBACK}:{socket.getsockname()[1]}/"
        async with connect(url, compression=None) as client:
            yield client
        server.should_exit = True
        await serving


def some_frames(chance, message):
    """Whole or in fragments, with pings between."""
    text = isinstance(message, str)
    data = message.encode() if text else message
    cuts = sorted(chance.choices(range(len(data) + 1), k=chance.choice([0, 0, 0, 1, 3])))
    for number, (start, end) in enumerate(zip([0, *cuts], [*cuts, len(data)], strict=True)):
        opcode = Opcode.CONT if number else Opcode.TEXT if text else Opcode.BINARY
        yield Frame(opcode, data[start:end], fin=number == len(cuts))
        if chance.random() < 0.1:
            yield Frame(Opcode.PING, b"")


@pytest.mark.parametrize("seed", range(3))
async def test_messages_keep_their_order_however_they_are_fragmented_and_cut(seed):
    chance, listener = random.Random(seed), Listener()
    texts = [f"{chance.randrange(10)} {n} {'é' * chance.choice([0, 5, 200])}" for n in range(300)]
    messages = [chance.choice([text, text.encode()]) for text in texts]
    frames = [frame for message in messages for frame in some_frames(chance, message)]
    data = b"".join(frame.serialize(mask=True) for frame in frames)

    async with connected(listener):
        while data:
            cut = chance.choice([1, 2, 7, 100, 2000])
            listener.protocol().data_received(data[:cut])
            data = data[cut:]
            if chance.random() < 0.5:
                await asyncio.sleep(0)
        await eventually(lambda: len(listener.heard) == len(messages))

    assert listener.heard == messages
    assert 0 < listener.by_shortcut < len(messages)


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (Frame(Opcode.BINARY, bytes(LARGEST + 1)).serialize(mask=True)[:8], 1009),
        (b"\x82\xff" + b"\x7f" * 8, 1009),
        (Frame(Opcode.BINARY, b"no mask").serialize(mask=False), 1002),
        (Frame(Opcode.TEXT, b"\xff").serialize(mask=True), 1007),
        (b"\xc2" + Frame(Opcode.BINARY, b"compressed").serialize(mask=True)[1:], 1002),
    ],
    ids=["too large", "far too large", "no mask", "not UTF-8", "an extension"],
)
async def test_a_faulty_frame_closes_the_socket_with_its_code(data, code):
    listener = Listener()
    async with connected(listener) as client:
        client.transport.write(data)
        with pytest.raises(ConnectionClosed) as closed:
            await client.recv()

    assert (closed.value.rcvd.code, listener.heard) == (code, [])


async def test_empty_fragments_do_not_pile_up():
    listener = Listener()
    async with connected(listener):
        protocol = listener.protocol()
        protocol.data_received(Frame(Opcode.BINARY, b"1", fin=False).serialize(mask=True))
        protocol.data_received(Frame(Opcode.CONT, b"", fin=False).serialize(mask=True) * 1000)

        assert protocol.frames == [b"1"]


async def test_only_a_silent_client_is_pinged():
    listener = Listener()
    async with connected(listener, ping_interval=3600):
        protocol = listener.protocol()
        protocol.send_keepalive_ping()
        assert protocol.pending_ping_payload
        await eventually(lambda: not protocol.pending_ping_payload)

        protocol.data_received(Frame(Opcode.BINARY, b"1").serialize(mask=True))
        protocol.send_keepalive_ping()
        assert not protocol.pending_ping_payload
        assert protocol.ping_timer.when() > protocol.loop.time() + 3000


async def test_a_closed_socket_is_freed_without_a_collection():
    listener = Listener()
    async with connected(listener) as client:
        gc.collect()  # Of the HTTP request that opened it.
        gc.disable()
        try:
            await client.close()
            assert await eventually(lambda: listener.protocol() is None)
        finally:
            gc.enable()
