"""Guesser on a running server: gameplay, the solver and the gateway together."""

import uuid

from tests.support.server import Server
from tests.support.waiting import wait_until
from wordhall.gameplay.v1 import guesser_pb2 as wire
from wordhall_words.marks import mark


def start(player, **settings):
    game = f"guesser-{uuid.uuid4().hex}"
    player.do(game, start=settings)
    return game


def my_turn(player, game):
    return player.look(game, lambda view: view.phase != wire.GUESSER_PHASE_THINKING)


def answer(player, game, secret, lies=()):
    """Marks rows, the first ones with `lies`, for as long as the computer guesses."""
    while (view := my_turn(player, game)).phase == wire.GUESSER_PHASE_MARKING:
        word, row = view.guess.word, len(view.rows)
        marks = lies[row] if row < len(lies) else mark(word, secret)
        player.do(game, mark={"word": word, "marks": marks})
    return view


def test_the_hard_guesser_wins_in_spite_of_a_lie_and_names_it(serve, connect):
    ada = connect(serve)

    view = answer(ada, start(ada, hard=True, length=7), "KITCHEN", lies=["GG-----"])

    assert (view.result.ending, view.result.word) == ("found", "KITCHEN")
    assert [(row.number, row.truth) for row in view.result.false_rows] == [
        (1, mark(view.rows[0].word, "KITCHEN"))
    ]


def test_a_rare_word_is_found_after_the_common_ones(serve, connect):
    ada = connect(serve)

    assert answer(ada, start(ada), "QAJAQ").result.word == "QAJAQ"


def test_a_contradiction_ends_with_the_wrong_row_shown(serve, connect):
    ada = connect(serve)
    game = start(ada)
    assert answer(ada, game, "MOIST", lies=["GGGGY"]).phase == wire.GUESSER_PHASE_STUMPED

    ada.do(game, reveal="moist")

    assert [row.number for row in ada.look(game).result.false_rows] == [1]


def test_bad_commands_are_refused_with_the_cause(serve, connect):
    ada = connect(serve)
    game = start(ada)
    word = my_turn(ada, game).guess.word

    def refusal(stream, **action):
        return ada.attempt(stream, **action).refusal.message

    assert "'X' is not a mark" in refusal(game, mark={"word": word, "marks": "GGXGG"})
    assert "no action" in refusal(game)
    assert "no answers of 31 letters" in refusal("guesser-long", start={"length": 31})
    assert "klingon" in refusal("guesser-odd", start={"word_list": "klingon"})
    assert refusal("guesser-none", reveal="moist") == "There is no such game"


def test_a_game_outlasts_a_restart_and_ends_when_abandoned(tmp_path, connect):
    with Server(tmp_path, "serve") as server:
        ada = connect(server)
        game = start(ada)
        word = my_turn(ada, game).guess.word
        ada.do(game, mark={"word": word, "marks": mark(word, "MOIST")})
        server.stop()
        server.start()
        ada.connect()
        assert my_turn(ada, game).guess.word not in ("", word)

        server.advance(24 * 3600)

        assert wait_until(lambda: server.events(game, "GuesserEnded"))[0]["ending"] == "abandoned"
