"""What every game promises, on a real server.

Each game has a `tests/<name>/contract.py`, which says how to play it:

- `START`: a solo game's first action. A room game has `SETTINGS` instead, and a game that another
  player opens has `begin(player, other)`, which returns its stream.
- `move(player, game)`: an action that counts, and does not end the game.
- `secrets(player, game)`: after that move, each secret text with the ids of those who may see it.
"""

import importlib.util
import json
from secrets import token_hex
from types import SimpleNamespace

import pytest

from tests.log.tools import wordhall
from tests.support.names import fresh_name
from tests.support.server import Server
from tests.support.waiting import wait_until
from wordhall.session.v1.room_pb2 import PHASE_GAME_OVER
from wordhall.socket.v1.socket_pb2 import Command
from wordhall_chassis.events.codec import Codec
from wordhall_chassis.game_settings import ROOM_GAMES, seating_of
from wordhall_gameplay.kinds import GAMES
from wordhall_gameplay.room_game import RoomGame

DAY = 86_400
IN_ROOMS = [name for name, game in GAMES.items() if issubclass(game.capability, RoomGame)]

every_game = pytest.mark.parametrize("name", GAMES)
every_room_game = pytest.mark.parametrize("name", IN_ROOMS)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Its clock leaps by days, both ways, which no shared server's may."""
    with Server(tmp_path_factory.mktemp("contract"), "serve") as server:
        yield server


@pytest.fixture
def table(name, site, connect):
    """A game that has begun, in which Ada is about to move. Ben plays too, if it has a room."""
    script = importlib.import_module(f"tests.{name}.contract")
    ada, ben, watcher = connect(site), connect(site), connect(site, watcher=True)
    room = ada.create_room(name if name in IN_ROOMS else IN_ROOMS[0])
    nickname = fresh_name()
    for player, called in ((ada, nickname), (ben, "Ben")):
        player.do(room, join={"name": called})
        player.do(room, set_ready={"ready": True})
    if name in IN_ROOMS:
        ada.do(room, change_settings={name: script.SETTINGS})
        ada.do(room, start_game={})
        game = ada.look(room).game
    elif hasattr(script, "begin"):
        game = script.begin(ada, ben)
    else:
        game = f"{name}-{token_hex(12)}"
        ada.do(game, **script.START)
    for viewer in (ada, ben, watcher):
        viewer.look(game)
    return SimpleNamespace(
        script=script,
        ada=ada,
        ben=ben,
        viewers=(ada, ben, watcher),
        nickname=nickname,
        room=room,
        game=game,
        move=script.move(ada, game),
    )


def stored(site, game, columns):
    return site.query(
        "gameplay", f"SELECT {columns} FROM events WHERE stream = '{game}' ORDER BY version"
    )


def seconds_to_deadline(player, game):
    """None if the game has none."""
    rows = player.server.query("gameplay", f"SELECT due_at FROM deadlines WHERE stream = '{game}'")
    player.send(ping={})
    now = player.until(lambda frame: frame.HasField("pong")).pong.server_time_ms
    return (rows[0][0] - now) / 1000 if rows else None


def leave_alone(player, game):
    """Skips from one deadline to the next, until there is none."""
    skips = []

    def rests():
        left = seconds_to_deadline(player, game)
        if left is not None and left > 0:
            skips.append(left)
            assert len(skips) < 100, "the game wakes for ever"
            player.server.advance(left + 0.001)
        return left is None

    wait_until(rests)


def replayed(site, name, game):
    decider = GAMES[name].capability.decider
    codec = Codec(decider)
    return decider.replay(
        codec.decode(*row) for row in stored(site, game, "type, schema_version, data")
    )


def test_rooms_offer_just_the_games_that_can_be_played_in_them():
    assert set(ROOM_GAMES) == set(IN_ROOMS)


@every_game
def test_a_games_command_names_its_action(name):
    assert "action" in Command.DESCRIPTOR.fields_by_name[name].message_type.oneofs_by_name


@every_room_game
def test_a_game_has_bots_if_its_contract_says_so(name, site, connect):
    ada = connect(site)
    room = ada.create_room(name)
    ada.do(room, join={"name": "Ada"})
    has_bot = importlib.util.find_spec(f"wordhall_solver.bots.{name}") is not None

    refusal = ada.attempt(room, add_bot={"level": "BOT_LEVEL_EASY"}).refusal

    assert refusal.code == ("" if has_bot else "no_bots")
    assert seating_of(ROOM_GAMES[name]).bots == has_bot


@every_room_game
def test_a_rooms_default_settings_are_allowed_and_choosing_them_stores_nothing(name, site, connect):
    ada = connect(site)
    room = ada.create_room(name)
    ada.do(room, join={"name": "Ada"})

    ada.do(room, change_settings=ada.look(room).settings)

    assert site.events(room, "SettingsChanged", "session") == []


@every_game
def test_a_replay_of_the_log_gives_what_the_live_game_shows(name, site, table):
    views = object.__new__(GAMES[name].capability)  # A view needs no running service.

    def assert_the_same():
        """A game may still be moving by itself, so this waits for a moment when it is not."""
        for viewer in table.viewers:
            viewer.look(
                table.game,
                lambda live, viewer=viewer: (
                    live == views.snapshot(replayed(site, name, table.game), viewer.id)
                ),
            )

    table.ada.do(table.game, **table.move)
    assert_the_same()
    leave_alone(table.ada, table.game)
    assert_the_same()


@every_game
def test_no_view_holds_a_secret_early(name, site, table):
    table.ada.do(table.game, **table.move)
    for viewer in table.viewers:
        viewer.look(table.game)

    for secret, insiders in table.script.secrets(table.ada, table.game).items():
        assert secret in json.dumps(site.events(table.game)), "the script names no real secret"
        seen_by = {
            viewer.id
            for viewer in table.viewers
            if any(secret.encode() in frame.SerializeToString() for frame in viewer.frames)
        }
        assert seen_by == set(insiders)
    replay = site.http.get(f"/api/games/{table.game}/replay", headers=table.ada.headers)
    assert replay.status_code == (403 if GAMES[name].replayer else 404)


@every_game
def test_a_resend_changes_nothing(site, table):
    first = table.ada.do(table.game, "sent-twice", **table.move)
    events = stored(site, table.game, "command_id").count(("sent-twice",))

    assert table.ada.do(table.game, "sent-twice", **table.move) == first
    assert stored(site, table.game, "command_id").count(("sent-twice",)) == events > 0


@every_game
def test_a_stranger_is_refused(site, table, connect):
    eve = connect(site)

    assert eve.attempt(table.game, **table.move).refusal.code == "not_playing"
    assert (eve.id,) not in stored(site, table.game, "actor")
    table.ada.do(table.game, **table.move)


@every_room_game
def test_a_player_who_has_left_the_room_is_refused(site, table):
    table.ada.do(table.room, leave={})
    wait_until(lambda: len(site.events(table.game, "RosterChanged")) > 1)

    assert table.ada.attempt(table.game, **table.move).refusal.code == "not_playing"


@every_room_game
def test_a_removed_player_has_no_place(name, site, table):
    ada, ben = table.ada, table.ben
    ben.do(table.game, **table.script.move(ben, table.game))

    ada.do(table.room, remove_player={"player_id": ben.id})
    wait_until(lambda: len(site.events(table.game, "RosterChanged")) > 1)
    leave_alone(ada, table.game)

    assert replayed(site, name, table.game).ranks == {ada.id: 1}
    replay = site.http.get(f"/api/games/{table.game}/replay", headers=ada.headers)
    assert replay.is_success == bool(GAMES[name].replayer)
    assert ben.id not in replay.text
    assert (
        "No faults" in wordhall("events", "verify", table.game, "--data-dir", site.data_dir).output
    )


@every_game
def test_a_game_left_alone_ends_or_rests(name, site, table):
    table.ada.do(table.game, **table.move)

    leave_alone(table.ada, table.game)

    if name in IN_ROOMS:  # Its room waits for it, so it may not just rest.
        table.ben.look(table.room, until=lambda room: room.phase == PHASE_GAME_OVER)
        assert table.ada.attempt(table.game, **table.move).HasField("refusal")
    replayer = GAMES[name].replayer
    if replayer and replayer.is_over(replayed(site, name, table.game)):
        assert site.http.get(
            f"/api/games/{table.game}/replay", headers=table.ada.headers
        ).is_success


@every_room_game
def test_a_clock_that_goes_back_a_day_does_not_stall_a_game(site, table):
    site.advance(-DAY)

    wait_until(lambda: 0 < seconds_to_deadline(table.ada, table.game) < DAY / 24)
    table.ada.do(table.game, **table.move)


@every_game
def test_an_erasure_leaves_no_name(name, site, table):
    def holds_the_name():
        shown = str(table.ben.look(table.game)) + str(table.ben.look(table.room))
        kept = site.events(table.game), site.events(table.room, service="session")
        return table.nickname in f"{shown} {kept}"

    table.ada.do(table.game, **table.move)
    assert holds_the_name()

    site.http.delete("/api/players/me", headers=table.ada.headers).raise_for_status()

    wait_until(lambda: not holds_the_name())
