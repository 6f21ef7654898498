"""Finding and dealing with players, rooms and clubs."""

import pytest

from tests.admin.steps import named, own, queued, ranked, report, won_classic
from tests.support.client import start_battle
from tests.support.names import fresh_name
from tests.support.operator import Operator
from tests.support.waiting import wait_until
from wordhall_cli.event_log.options import Source
from wordhall_cli.event_log.rebuilding import rebuild_leaderboard


def ids(found, field):
    return [each[field] for each in found]


def test_players_rooms_and_clubs_are_found_by_name_code_or_id(server, connect):
    operator, ada = Operator(server), connect(server)
    name, nickname, room = named(ada), fresh_name(), ada.create_room()
    ada.do(room, join={"name": nickname})
    founding = {"name": f"{name} club", "memberName": "Ada"}
    club = server.http.post("/api/clubs", json=founding, headers=ada.headers).json()["club"]

    for query in (name, name.upper(), name.lower()[2:], name.replace("é", "e"), ada.id, ada.id[:8]):
        assert ids(operator.get("search", q=query)["players"], "playerId") == [ada.id]
    link = f"{server.url}/room/{room.removeprefix('room-')}"
    for query in (ada.look(room).code.lower(), room, link, nickname.upper()):
        assert ids(operator.get("search", q=query)["rooms"], "room") == [room]
    for query in (name, name.replace("é", "e")):
        assert ids(operator.get("search", q=query)["clubs"], "club") == [club]
    for query in ("%", "_", "!", "'", "\\", f"{name}\0x"):
        assert ada.id not in str(operator.get("search", q=query))

    overview = operator.get("overview")
    assert ada.id in ids(overview["players"], "playerId")
    assert room in ids(overview["rooms"], "room")
    assert [(each["healthy"], each["replicas"]) for each in overview["services"]] == [(1, 1)] * 5

    operator.do(f"clubs/{club}/close")
    assert server.http.get(f"/api/clubs/{club}", headers=ada.headers).status_code == 404


def test_a_reported_name_is_changed_in_the_rankings_and_the_room(serve, operator, connect):
    ada, bo, cy = connect(serve), connect(serve), connect(serve)
    name, room = named(ada), ada.create_room()
    ada.do(room, join={"name": name})
    assert report(bo, "name", name=name).is_success
    assert report(bo, "name", name=name).is_success
    assert report(cy, "name", name=name, playerId=ada.id).is_success
    assert report(cy, "name", name="Made up", playerId=ada.id).status_code == 404
    assert [each["reporters"] for each in queued(operator, ada.id)] == [2]

    assert operator.attempt(f"players/{ada.id}/rename", name=" ").status_code == 422
    operator.do(f"players/{ada.id}/rename", name="Polite", reason="Rude\nname")

    assert [each.name for each in ada.look(room).members] == ["Polite"]
    wait_until(lambda: own(ada, "profile")["name"] == "Polite")
    assert queued(operator, ada.id) == []
    [logged] = operator.get(f"players/{ada.id}")["actions"]
    assert (logged["action"], logged["reason"]) == ("rename", "Rude name")
    assert operator.get("actions")["actions"][0] == logged


def test_a_banned_player_leaves_their_room_and_is_shut_out_until_unbanned(serve, operator, connect):
    ada, bo = connect(serve), connect(serve)
    room = ada.create_room()
    for player in (ada, bo):
        player.do(room, join={"name": fresh_name()})

    def status():
        return serve.http.get("/api/players/me/profile", headers=ada.headers).status_code

    operator.command("ban", ada.id, "--reason", "Cheating")
    wait_until(lambda: status() != 200)
    bo.look(room, lambda view: view.host_id == bo.id and len(view.members) == 1)
    assert "Banned" in operator.command("player", ada.id)

    operator.command("unban", ada.id)
    wait_until(lambda: status() == 200)


def test_deleting_a_player_leaves_nothing_that_they_wrote_or_were_called(serve, operator, connect):
    ada, bo = connect(serve), connect(serve)
    name, complaint = named(ada), fresh_name()
    operator.do(f"players/{ada.id}/rename", name=name + "x")
    wait_until(lambda: report(bo, "name", name=name + "x").is_success)
    report(ada, "problem", text=complaint).raise_for_status()
    assert len(queued(operator, ada.id)) == 2

    operator.do(f"players/{ada.id}/delete")
    assert report(ada, "problem", text=complaint).status_code == 401

    def stored():
        return str(
            serve.query("session", "SELECT data FROM events UNION SELECT complaint FROM reports")
        )

    wait_until(lambda: name not in stored() and complaint not in stored())
    assert operator.get(f"players/{ada.id}")["deleted"]


async def test_a_void_result_leaves_the_rankings_and_stays_out_after_a_rebuild(
    serve, operator, connect
):
    ada = connect(serve)
    kept, void = won_classic(ada), won_classic(ada)
    assert ranked(ada, "wins")["score"] == 2

    assert operator.attempt(f"players/{ada.id}/void", game="classic-other").status_code == 404
    operator.do(f"players/{ada.id}/void", game=void)
    wait_until(lambda: ranked(ada, "wins")["score"] == 1)
    operator.do(f"players/{ada.id}/void", game=void)

    serve.query("leaderboard", "DELETE FROM voided")
    await rebuild_leaderboard(Source(serve.data_dir, ""))

    assert ranked(ada, "wins")["score"] == 1
    assert ids(own(ada, "history")["games"], "game") == [kept]


def test_closing_a_room_ends_its_game(serve, operator, connect):
    ada = connect(serve)
    room, game = start_battle(ada, duration_seconds=300)
    code = ada.look(room).code
    assert any(
        each["mode"] == "battle" and each["inRooms"] for each in operator.get("overview")["games"]
    )

    assert code in operator.command("close-room", code.lower())

    assert ada.attempt(room, new_game={}).refusal.code == "room_closed"
    wait_until(lambda: serve.events(game, "BattleEnded"))
    assert operator.attempt(f"rooms/{code}/close").status_code == 404


@pytest.mark.parametrize(
    "route",
    [
        "players/Ada/ban",
        "clubs/club-none/close",
        "reports/abc/dismiss",
        "set-aside/session/abc/retry",
        "word-lists/none/remove",
    ],
)
def test_an_action_on_nothing_is_refused_and_not_logged(operator, route):
    logged = operator.get("actions")

    assert operator.attempt(route).status_code == 404
    assert operator.get("actions") == logged
