"""Guesser on a running server: gameplay, the solver and the gateway together."""

import os
import signal
import uuid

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


def test_a_game_left_alone_ends_and_enters_the_history_once(serve, connect):
    ada = connect(serve)
    game = start(ada, hard=True)
    ada.do(game, mark={"word": my_turn(ada, game).guess.word, "marks": "-----"})
    my_turn(ada, game)

    serve.advance(24 * 3600)

    def history():
        return serve.http.get("/api/players/me/history", headers=ada.headers).json()["games"]

    assert [(each["game"], each["outcome"]) for each in wait_until(history)] == [
        (game, {"word": "", "hard": True, "found": False, "guesses": 1})
    ]
    assert ada.look(game).result.ending == "abandoned"


def test_a_guess_outlasts_a_stalled_solver_an_undo_and_a_crash(up, connect):
    ada = connect(up)
    game = start(ada)
    opener = my_turn(ada, game).guess.word

    def signal_all(service, number):
        for name, pid in up.processes.items():
            if name.startswith(service):
                os.kill(pid, number)

    signal_all("solver", signal.SIGSTOP)
    try:
        ada.do(game, mark={"word": opener, "marks": "GGGGY"})
        ada.do(game, undo={})
        ada.do(game, mark={"word": opener, "marks": mark(opener, "MOIST")})
        signal_all("gameplay", signal.SIGKILL)
        assert ada.look(game).phase == wire.GUESSER_PHASE_THINKING
    finally:
        signal_all("solver", signal.SIGCONT)

    assert answer(ada, game, "MOIST").result.word == "MOIST"
    assert not up.events(game, "RanOutOfWords")
