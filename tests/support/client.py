"""A player or watcher on the socket, as an outside program would be."""

import contextlib
import itertools

from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from tests.support.waiting import PATIENCE_SECONDS, wait_until
from wordhall.socket.v1.socket_pb2 import ClientFrame, ServerFrame

_command_numbers = itertools.count()


def open_socket(server, subprotocols=("wordhall.v1",)):
    url = f"{server.url.replace('http', 'ws')}/ws"
    return connect(
        url,
        subprotocols=list(subprotocols) or None,
        proxy=None,
        open_timeout=PATIENCE_SECONDS,
        max_queue=None,
    ).__enter__()


class Client:
    def __init__(self, server, watcher=False):
        self.server = server
        identity = {} if watcher else server.http.post("/api/players").json()
        self.id, self.token = identity.get("playerId", ""), identity.get("token", "")
        self.headers = {"Authorization": f"Bearer {self.token}"}
        self.frames = []
        """All that it has read, in order."""
        self.connect()

    def connect(self):
        def greeted():
            with contextlib.suppress(OSError, WebSocketException):
                self.socket = open_socket(self.server)
                self.send(hello={"token": self.token})
                return self.until(lambda frame: frame.HasField("welcome"))
            return None

        wait_until(greeted)

    def close(self):
        self.socket.close()

    def send(self, **frame):
        self.socket.send(ClientFrame(**frame).SerializeToString())

    def until(self, wanted):
        """Read on to the first frame that is wanted."""
        while True:
            frame = ServerFrame.FromString(self.socket.recv(PATIENCE_SECONDS))
            self.frames.append(frame)
            if wanted(frame):
                return frame

    def begin(self, stream, command_id=None, **action):
        """Send a command without waiting. Returns its id."""
        command_id = command_id or f"c{next(_command_numbers)}"
        self.send(command={"id": command_id, "stream": stream, stream.partition("-")[0]: action})
        return command_id

    def ack(self, command_id):
        return self.until(lambda frame: frame.ack.id == command_id).ack

    def attempt(self, stream, command_id=None, **action):
        """Returns the Ack, which may be a refusal."""
        return self.ack(self.begin(stream, command_id, **action))

    def do(self, stream, command_id=None, **action):
        ack = self.attempt(stream, command_id, **action)
        assert not ack.HasField("refusal"), ack.refusal
        return ack

    def look(self, stream, until=lambda view: True):
        """Subscribe, and return the first snapshot's view that exists and passes `until`."""
        kind = stream.partition("-")[0]

        def is_answer(frame):
            """Were a pushed snapshot taken for it, the older answer would go to the next look."""
            update = frame.update
            return update.snapshot and update.stream == stream and not update.after_version

        def passing():
            self.send(ping={})  # Read past any snapshot that was pushed before we asked.
            self.until(lambda frame: frame.HasField("pong"))
            self.send(subscribe={"stream": stream})
            update = self.until(is_answer).update
            return update.version and until(getattr(update, kind)) and update

        return getattr(wait_until(passing), kind)

    def create_room(self, mode="battle"):
        reply = self.server.http.post("/api/rooms", json={"mode": mode}, headers=self.headers)
        return reply.raise_for_status().json()["room"]


def start_battle(*players, **settings):
    """The first player hosts a one-minute Battle. Returns the room's and the game's streams."""
    host = players[0]
    room = host.create_room()
    for number, player in enumerate(players, 1):
        player.do(room, join={"name": f"Player {number}"})
        player.do(room, set_ready={"ready": True})
    host.do(room, change_settings={"battle": {"duration_seconds": 60, **settings}})
    host.do(room, start_game={})
    game = host.look(room).game
    for player in players:
        player.look(game)
    return room, game
