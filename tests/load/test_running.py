"""Bots against real servers."""

import asyncio
import contextlib
import json
import sqlite3
import subprocess
from datetime import UTC, datetime

import pytest

from tests.support.operator import Operator
from tests.support.server import WORDHALL, Server
from tests.support.waiting import eventually
from wordhall_chassis.errors import UserError
from wordhall_cli.launch.load_key import find_local_key
from wordhall_cli.launch.network import free_port
from wordhall_cli.load.plan import Plan
from wordhall_cli.load.report import html_report
from wordhall_cli.load.results.result import Thresholds
from wordhall_cli.load.results.verdict import INTERRUPTED, failures
from wordhall_cli.load.run import LoadRun
from wordhall_cli.load.summary import summarise


@contextlib.asynccontextmanager
async def bots_at(server, **options):
    """They play until the block ends, and are then checked."""
    options = {"players": 4, "room_size": 2, "pace": 0.15, "patience": 90, **options}
    run = LoadRun(Plan(server.url, duration=600, key=find_local_key(server.url), **options))
    playing = asyncio.create_task(run.play())
    try:
        yield run
    finally:
        run.stop()
        await playing


async def all_have_moved(run, times, in_game=1):
    def done(bot):
        plays = list(bot.plays.values())[in_game - 1 :]
        return sum(len(play.acknowledged) for play in plays) >= times

    await eventually(lambda: sum(map(done, run.bots)) == run.plan.players)


def load(*arguments):
    return subprocess.run([WORDHALL, "load", *arguments], capture_output=True, text=True)


async def test_a_player_whose_first_turn_has_not_come_is_not_left_out(serve):
    async with bots_at(serve, mode="solo", pace=600) as run:
        await eventually(lambda: run.meter.connected == 4)

    assert summarise(run)["players"] == 4


async def test_bots_play_game_after_game_through_cut_sockets_and_lose_nothing(serve):
    async with bots_at(serve, mode="mixed", players=8, churn=40) as run:
        await all_have_moved(run, 3)
        await eventually(lambda: run.meter.resent)
        serve.advance(150)
        await all_have_moved(run, 3, in_game=2)
        await eventually(lambda: run.meter.steps["battle", "rankings"].by_second)

    summary = summarise(run)
    assert summary["failures"] == []
    assert summary["gamesFinished"] >= 5  # A Royale and a Classic also end by themselves.
    assert summary["acknowledged"] == summary["commands"] > summary["moves"] >= 36
    assert summary["rivalLatencyMs"]["p50"] > 0
    steps = summary["steps"]
    assert set(steps) == {"battle", "grid", "royale", "daily", "classic", "multi"}
    assert list(steps["battle"])[:5] == ["join", "start", "move", "result", "rankings"]
    assert steps["daily"]["start"]["count"] == steps["daily"]["result"]["count"] == 2
    assert any("reconnect" in each for each in steps.values())
    assert sum(each["move"]["count"] for each in steps.values()) >= summary["moves"]
    for play in run.plays:
        kind = {"grid": "WordFound", "multi": "BoardsMarked"}.get(play.mode, "GuessMarked")
        stored = serve.events(play.game, kind)
        own = [event["word"] for event in stored if event.get("player", play.player) == play.player]
        assert own == [move.word for move in play.acknowledged]

    assert failures(summary, Thresholds(p99_ms=0))[0].startswith("p99 of")
    assert failures({**summary, "errors": 3}, Thresholds(errors=2)) != []
    assert failures({**summary, "errors": 2}, Thresholds(errors=2)) == []
    assert failures({**summary, "unchecked": 1}, Thresholds()) == ["unchecked moves: 1"]
    report = html_report({**summary, "refusals": {"<script>": 1}})
    assert report.count("<svg") == 5
    assert "<script>" not in report


@pytest.mark.long
async def test_a_move_that_a_killed_server_lost_or_doubled_is_found(tmp_path):
    def kill_corrupt_and_restart(victim, gainer):
        server.process.kill()
        server.process.wait()
        file = server.data_dir / "sqlite" / "gameplay.sqlite"
        with contextlib.closing(sqlite3.connect(file)) as database, database:
            # One player's first guess becomes a rival's.
            database.execute(
                "UPDATE events SET data = replace(data, ?, ?) WHERE command_id = ? AND stream = ?"
                " AND type = 'GuessMarked' AND instr(data, ?)",
                (victim.player, gainer.player, victim.moves[0].id, victim.game, victim.player),
            )
        server.http.close()
        server.start()

    with Server(tmp_path, "serve") as server:
        async with bots_at(server) as run:
            await all_have_moved(run, 2)
            victim, gainer, *_ = run.plays
            await asyncio.to_thread(kill_corrupt_and_restart, victim, gainer)

    summary = summarise(run)
    assert summary["acknowledged"] == summary["commands"]
    assert summary["errorsByCause"]["disconnected"] >= 4
    assert summary["faults"] == [
        {"game": victim.game, "player": victim.player, "lost": 1, "doubled": 0},
        {"game": gainer.game, "player": gainer.player, "lost": 0, "doubled": 1},
    ]
    assert summary["failures"][:2] == ["lost moves: 1", "doubled moves: 1"]


def test_the_command_prints_one_object_and_a_missed_threshold_fails_it(serve, tmp_path):
    report = tmp_path / "report.html"
    options = ["--players", "2", "--duration", "1", "--pace", "0.1", "--max-p99", "0"]

    done = load("--url", serve.url, *options, "--json", "--html", report)

    summary = json.loads(done.stdout)
    assert {"players", "commands", "acknowledged", "errors", "gamesFinished"} <= set(summary)
    assert {"p50", "p99"} <= set(summary["latencyMs"])
    assert summary["lost"] == 0
    assert find_local_key(serve.url) not in done.stdout + report.read_text()
    assert done.returncode == 1
    assert "p99" in done.stderr.splitlines()[-1]
    assert "Failed" in report.read_text()


async def test_maintenance_ends_a_run_and_fails_it(serve):
    async with bots_at(serve, mode="solo") as run:
        await all_have_moved(run, 1)
        with Operator(serve).maintenance():
            await eventually(lambda: run.stopped_because)

    assert "maintenance" in summarise(run)["failures"][0]


async def test_an_interrupted_run_says_so_and_does_not_fail(serve):
    async with bots_at(serve) as run:
        await all_have_moved(run, 1)
        run.stop(INTERRUPTED)

    summary = summarise(run)
    assert summary["failures"] == []
    assert "It was interrupted after" in summary["verdict"]


async def test_a_server_that_is_not_there_or_a_wrong_key_is_named_at_once(serve):
    with pytest.raises(UserError, match="Connection refused"):
        await LoadRun(Plan(f"http://127.0.0.1:{free_port()}", 1, 1)).play()
    with pytest.raises(UserError, match="not this server's load key"):
        await LoadRun(Plan(serve.url, 1, 1, key="wrong")).play()
    with pytest.raises(UserError, match="no `up` has run in"):
        await LoadRun(Plan(serve.url, 1, 1, metrics=[str(serve.data_dir)])).play()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"url": "127.0.0.1:8000"}, "--url"),
        ({"url": "http://127.0.0.1:port"}, "--url"),
        ({"players": 0}, "--players"),
        ({"duration": float("nan")}, "--duration"),
        ({"duration": float("inf")}, "--duration"),
        ({"mode": "chess"}, "--mode"),
        ({"mode": "royale", "room_size": 1}, "a Royale needs --players and --room-size"),
        ({"mode": "mixed", "room_size": 41}, "--room-size must be from 1 to 40"),
        ({"start_at": datetime(2020, 1, 1, tzinfo=UTC)}, "--start-at was .* ago"),
        ({"game_seconds": 30}, "--game-seconds"),
    ],
)
def test_a_plan_that_cannot_be_run_names_its_option(options, cause):
    with pytest.raises(UserError, match=cause):
        Plan(**{"url": "http://127.0.0.1:8000", "players": 8, "duration": 5, **options})
