"""Whole Battles over the socket."""

import json

import pytest
from google.protobuf.json_format import MessageToJson

from tests.support.client import open_socket, start_battle
from wordhall.session.v1.room_pb2 import PHASE_GAME_OVER, PHASE_LOBBY

MISS = "ZAXES"  # Valid, and never an answer.


def test_two_friends_play_from_the_lobby_to_a_new_game(server, connect):
    ada, ben = connect(server), connect(server)
    room, game = start_battle(ada, ben)

    word = server.hidden_word(game, ada.id)
    ada.do(game, guess=MISS)
    ada.do(game, guess=word.lower())
    (solved,) = ben.until(lambda frame: frame.update.battle.feed).update.battle.feed
    assert (solved.player_id, solved.attempts, solved.points) == (ada.id, 2, 4)
    assert ben.attempt(game, guess="QQQQQ").refusal.message == "Word not in dictionary"

    server.advance(60)
    assert ben.attempt(game, guess=MISS).refusal.code == "game_over"
    first, second = ben.look(game, until=lambda view: view.HasField("result")).result.placings
    assert (first.standing.player_id, first.standing.score, first.words[0].word) == (
        ada.id,
        4,
        word,
    )
    assert (second.rank, second.unfinished.word) == (2, server.hidden_word(game, ben.id))

    ben.look(room, until=lambda view: view.phase == PHASE_GAME_OVER)
    ben.do(room, new_game={})
    assert ada.look(room).phase == PHASE_LOBBY


def test_a_resend_on_a_new_socket_counts_once(serve, connect):
    ada = connect(serve)
    _, game = start_battle(ada)
    first = ada.do(game, "same-id", guess=MISS)

    ada.close()
    ada.connect()

    assert ada.do(game, "same-id", guess=MISS) == first
    assert [row.word for row in ada.look(game).board.rows] == [MISS]


def test_a_burst_of_commands_keeps_its_order(serve, connect):
    ada = connect(serve)
    _, game = start_battle(ada)
    words = ["TERMS", "HANDS", MISS, "QAJAQ"] * 10

    ada.ack([ada.begin(game, guess=word) for word in words][-1])

    assert [event["word"] for event in serve.events(game, "GuessMarked")] == words


def test_a_late_joiner_is_sent_a_board(serve, connect):
    ada, ben = connect(serve), connect(serve)
    room, game = start_battle(ada)
    assert not ben.look(game).HasField("board")

    ben.begin(room, join={"name": "Ben"})

    assert (
        ben.until(lambda f: f.update.battle.HasField("board")).update.battle.board.word_number == 1
    )


@pytest.mark.parametrize("same_words", [False, True])
def test_nobody_is_sent_a_hidden_word_or_a_rivals_marks_before_the_end(serve, connect, same_words):
    ada, ben, watcher = connect(serve), connect(serve), connect(serve, watcher=True)
    room, game = start_battle(ada, ben, same_words=same_words)
    everyone = (ada, ben, watcher)

    def sent_to(client):
        client.look(room)
        client.look(game)
        return "".join(MessageToJson(frame) for frame in client.frames)

    finished_by_ada = set()
    for guesses in ([MISS, None], [MISS] * 6, [None]):
        word = serve.hidden_word(game, ada.id)
        for guess in guesses:
            assert not any(f'"{word}"' in sent_to(client) for client in everyone)
            ada.do(game, guess=guess or word)
        finished_by_ada.add(word)

    dealt = {event["word"] for event in serve.events(game, "WordDealt")}
    assert {word for word in dealt if f'"{word}"' in sent_to(ada)} == finished_by_ada
    for outsider in (ben, watcher):
        assert not any(f'"{secret}"' in sent_to(outsider) for secret in (*dealt, MISS, "marks"))

    serve.advance(60)
    watcher.until(lambda frame: frame.update.battle.HasField("result"))
    assert all(word in sent_to(watcher) for word in dealt)


def test_a_client_that_asks_for_no_subprotocol_speaks_json(serve, connect):
    ada = connect(serve)
    _, game = start_battle(ada)

    with open_socket(serve, subprotocols=()) as socket:
        socket.send(json.dumps({"hello": {"token": ada.token}}))
        socket.send(json.dumps({"command": {"id": "1", "stream": game, "battle": {"guess": MISS}}}))
        socket.send(json.dumps({"subscribe": {"stream": game}}))
        frames = map(json.loads, socket)
        snapshot = next(f["update"] for f in frames if f.get("update", {}).get("snapshot"))

    assert snapshot["battle"]["board"]["rows"][0]["word"] == MISS
