"""The notice, maintenance, reports of problems, and announcements that were set aside."""

import json
import secrets
from base64 import b64encode

import pytest

from tests.admin.steps import new_classic, queued, report, setup_of
from tests.support.client import start_battle
from tests.support.dates import today
from tests.support.operator import Operator
from tests.support.server import Server
from tests.support.waiting import wait_until
from wordhall.gameplay.v1.announcements_pb2 import GameFinished
from wordhall.streams.v1.envelope_pb2 import Envelope
from wordhall_chassis.errors import Unavailable, UserError
from wordhall_cli.admin import lines
from wordhall_cli.admin.site import Site


def test_a_notice_needs_no_token_and_can_be_taken_down(serve, operator):
    operator.command("notice", "Back at <b>9</b>")
    shown = serve.http.get("/api/notice").json()["notice"]
    operator.command("notice", "")

    assert shown == "Back at <b>9</b>"
    assert serve.http.get("/api/notice").json()["notice"] == ""
    assert operator.attempt("notice", text="x" * 201).status_code == 422


def test_in_maintenance_no_game_starts_and_running_ones_finish(serve, operator, connect):
    ada, bo, cy = connect(serve), connect(serve), connect(serve)
    classic, (running_room, battle) = new_classic(ada), start_battle(ada)
    room, key = bo.create_room(), secrets.token_hex(10)
    bo.do(room, join={"name": "Bo"})
    bo.do(room, set_ready={"ready": True})

    with operator.maintenance():
        refusals = [
            bo.attempt(f"classic-{key}", start={}),
            bo.attempt(f"guesser-{key}", start={}),
            bo.attempt(f"grid-daily-{today(ada)}-{bo.id}", start_daily={"date": today(ada)}),
        ]
        assert {each.refusal.code for each in refusals} == {"maintenance"}
        quick = serve.http.post("/api/quick-play", json={}, headers=bo.headers)
        assert quick.json()["params"] == {"reason": "maintenance"}
        bo.do(room, start_game={})
        bo.look(room, lambda view: view.start_failure_code == "maintenance")

        ada.do(classic, guess=setup_of(serve, classic)["word"])
        cy.do(running_room, join={"name": "Late"})
        cy.do(battle, guess=serve.hidden_word(battle, cy.id))

    bo.do(f"classic-{key}", start={})
    bo.do(room, start_game={})
    bo.look(serve.game_in(room))


def test_a_problem_leads_to_the_replay_even_of_todays_daily(serve, operator, connect):
    ada, bo = connect(serve), connect(serve)
    game = f"classic-daily-{today(ada)}-{ada.id}"
    ada.do(game, start_daily=today(ada))
    ada.do(game, give_up=True)
    problem = {"text": "Not\x1b[2J counted", "game": game, "version": 2, "errors": ["refused: x"]}
    report(ada, "problem", **problem).raise_for_status()
    assert report(ada, "problem", game="x; rm -r").status_code == 422

    printed = operator.command("reports")

    assert f"wordhall replay {game} --player {ada.id}" in printed
    assert f"version 2 of {game}" in printed
    assert "refused: x" in printed
    assert "\x1b" not in printed
    assert serve.http.get(f"/api/games/{game}/replay", headers=bo.headers).status_code == 403
    assert operator.get(f"games/{game}/replay")["mode"] == "classic"
    operator.command("dismiss", queued(operator, game)[0]["id"])
    assert queued(operator, game) == []


def test_a_problem_that_has_only_its_text_is_one_line(serve, operator, connect):
    report(connect(serve), "problem", text="The tiles went dark").raise_for_status()
    [waiting] = queued(operator, "The tiles went dark")

    *_, last = lines.reports({"reports": [waiting], "total": 1})

    assert last.endswith("a problem: The tiles went dark")
    operator.command("dismiss", waiting["id"])


def test_an_announcement_that_was_set_aside_is_seen_and_retried(serve, operator, connect):
    envelope = Envelope(id=secrets.token_hex(12), sender="session")
    envelope.announcement.Pack(GameFinished(results=[{"player_id": "of no mode"}]))
    row = (envelope.id, b64encode(envelope.SerializeToString()).decode(), "Oops", 1, 0)

    def error():
        return serve.query("leaderboard", f"SELECT error FROM set_aside WHERE id = '{envelope.id}'")

    serve.query("leaderboard", f"INSERT INTO set_aside VALUES {row}")
    wait_until(lambda: "ValueError" in str(error()))  # It is tried once by itself.
    serve.query("leaderboard", "UPDATE set_aside SET error = 'Oops'")
    shown = operator.command("status")
    assert f"leaderboard {envelope.id}  GameFinished from session: Oops" in shown

    operator.command("retry", "leaderboard", envelope.id)
    wait_until(lambda: "ValueError" in str(error()))
    operator.command("discard", "leaderboard", envelope.id)
    assert error() == []


def test_the_log_is_paged_without_a_gap_or_a_repeat(operator):
    reasons = [secrets.token_hex(4) for _ in range(51)]
    for reason in reasons:
        operator.do("maintenance", on=False, reason=reason)

    first = json.loads(operator.command("actions", "--json"))
    listed = first["actions"] + operator.get("actions", after=first["next"])["actions"]

    assert sorted(each["reason"] for each in listed[:51]) == sorted(reasons)
    assert listed == sorted(listed, key=lambda each: -each["atMs"])


def test_the_command_names_what_is_wrong(serve, operator, tmp_path, monkeypatch):
    with pytest.raises(UserError, match="there is no key in"):
        Site.find("", tmp_path)
    with pytest.raises(UserError, match="set WORDHALL_ADMIN_KEY to the key of"):
        Site.find("https://elsewhere.invalid", None)
    with pytest.raises(UserError, match="not a site's address"):
        Site("localhost:8000", "key").get("overview")
    with pytest.raises(UserError, match="not a player's id"):
        operator.command("ban", "Ada")
    monkeypatch.setenv("WORDHALL_ADMIN_KEY", "wrong")
    with pytest.raises(UserError, match="not the admin key"):
        operator.command("status")


@pytest.mark.long
def test_every_replica_obeys_and_the_console_outlasts_an_outage(tmp_path, connect):
    with Server(tmp_path, "up", "--replicas", "2") as site:
        operator, players = Operator(site), [connect(site) for _ in range(12)]
        wait_until(
            lambda: [(seen := operator.get("overview"))["online"], seen["gateways"]] == [12, 2]
        )

        with operator.maintenance():
            starts = [
                each.attempt(f"classic-{secrets.token_hex(10)}", start={}) for each in players
            ]
            assert {each.refusal.code for each in starts} == {"maintenance"}
            fresh = {"Connection": "close"}
            wait_until(
                lambda: all(
                    site.http.get("/api/notice", headers=fresh).json()["maintenance"]
                    for _ in players
                )
            )
        with operator.mended("allow", "ZZZZQ"):
            for player in players:
                player.do(new_classic(player), guess="ZZZZQ")
        with site.frozen("leaderboard"):
            health = {
                each["name"]: each["healthy"] for each in operator.get("overview")["services"]
            }
        assert (health["leaderboard"], health["session"]) == (0, 2)
    with pytest.raises(Unavailable, match="can't reach"):
        operator.command("status")
