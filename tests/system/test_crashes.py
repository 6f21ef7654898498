"""The promise: an acknowledged move is never lost, and no crash ends a game."""

from contextlib import suppress

import psutil

from tests.support.client import start_battle
from tests.support.server import Server
from tests.support.waiting import wait_until
from wordhall.session.v1.room_pb2 import PHASE_GAME_OVER

MISSES = ["TERMS", "HANDS", "ZAXES", "QAJAQ"]


def kill(pids):
    """The processes and all that they started, such as Postgres's backends."""
    parents = [psutil.Process(pid) for pid in pids]
    family = {each for parent in parents for each in (parent, *parent.children(recursive=True))}
    for process in sorted(family, key=lambda process: process.pid not in pids):
        with suppress(psutil.NoSuchProcess):  # A child may end by itself once its parent has.
            process.kill()


def test_a_game_outlives_sigkill_of_every_process(tmp_path, connect):
    with Server(tmp_path, "up", "--replicas", "2") as server:
        ada, ben, cy = players = [connect(server) for _ in range(3)]
        room, game = start_battle(*players, duration_seconds=300)
        ends_at = ada.look(game).setup.ends_at_ms
        sent = {ada: [], ben: []}

        def crash_in_mid_guess(crash):
            for player, words in sent.items():
                acknowledged = player.begin(game, f"{len(words)}", guess=MISSES[0])
                assert not player.ack(acknowledged).HasField("refusal")
                for number, word in enumerate(MISSES[1:], len(words) + 1):
                    player.begin(game, f"{number}", guess=word)
                words += MISSES
            crash()
            for player, words in sent.items():
                player.close()
                player.connect()
                assert len(player.look(game).board.rows) + 6 * (
                    player.look(game).board.word_number - 1
                ) > len(words) - len(MISSES)
                for number, word in enumerate(words):
                    player.do(game, f"{number}", guess=word)

        def kill_the_supervisor_too():
            kill([server.process.pid])
            server.process.wait()
            server.start()

        before = server.processes
        assert {"postgres", "nats", "gateway-2", "gameplay-2", "session-2"} <= before.keys()
        crash_in_mid_guess(lambda: kill(list(before.values())))
        wait_until(lambda: not set(server.processes.values()) & set(before.values()))
        crash_in_mid_guess(kill_the_supervisor_too)

        for player, words in sent.items():
            stored = [
                e["word"] for e in server.events(game, "GuessMarked") if e["player"] == player.id
            ]
            assert stored == words
        # Cy's gateway died, and Cy never came back.
        members = ada.look(room, until=lambda view: not view.members[2].connected).members
        assert members[2].player_id == cy.id
        assert not ada.look(game).HasField("result")

        server.advance(300)
        assert (
            ada.look(game, until=lambda view: view.HasField("result")).setup.ends_at_ms == ends_at
        )
        ada.look(room, until=lambda view: view.phase == PHASE_GAME_OVER)
        assert len(server.events(game, "BattleEnded")) == 1

        children = [psutil.Process(pid) for pid in server.processes.values()]
        assert server.stop() == 0
        assert not any(child.is_running() for child in children)


def test_serve_keeps_its_games_and_tokens_across_ctrl_c_and_sigkill(tmp_path, connect):
    with Server(tmp_path, "serve") as server:
        ada = connect(server)
        _, game = start_battle(ada, duration_seconds=300)

        ada.do(game, guess=MISSES[0])
        assert server.stop() == 0
        assert "Traceback" not in server.output.read_text()
        server.start()
        ada.connect()
        ada.do(game, guess=MISSES[1])
        server.process.kill()
        server.process.wait()
        server.start()
        ada.connect()

        assert [row.word for row in ada.look(game).board.rows] == MISSES[:2]
