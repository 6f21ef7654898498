"""The rules of Multi, and its Daily on a real server."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.clubs.steps import ask, found, get, table
from tests.support.dates import today
from tests.support.rules import Story
from tests.support.waiting import wait_until
from wordhall_chassis.clock import DAY
from wordhall_chassis.decider import Wake
from wordhall_cli.launch.stored_data import service_database
from wordhall_gameplay.days.dates import days_after
from wordhall_gameplay.days.rules import DAY_RULES, DrawWords, WordDrawn
from wordhall_gameplay.multi.capability import DAILY_MULTI
from wordhall_gameplay.multi.rules import MULTI, BoardsMarked, Guess, MultiStarted, Start
from wordhall_leaderboard.boards import find_board
from wordhall_words.english import english
from wordhall_words.lists import custom_list

STARTED = MultiStarted("ada", ("CRANE", "MOIST"), "list", "en", 7, True, 0)


def guess(word):
    return Guess("ada", word, english())


def test_a_guess_is_marked_on_each_board_that_is_still_open():
    game = Story(MULTI).given(STARTED)

    assert game.when(guess("CRANE")) == [BoardsMarked("CRANE", ("GGGGG", "-----"), 0)]
    assert game.then(guess("CRANE")).when(guess("STOMP")) == [
        BoardsMarked("STOMP", ("", "YYYY-"), 0)
    ]
    assert game.when(guess("QQQQQ")).code == "not_a_word"


@given(boards=st.sampled_from([2, 4, 8]), misses=st.integers(0, 6), seed=st.integers())
def test_the_words_differ_and_there_are_five_guesses_to_spare(boards, misses, seed):
    game = Story(MULTI, seed=seed).then(Start("ada", boards, english()))
    words = game.state.setup.words

    game = game.then(*map(guess, [*["ZAXES"] * misses, *words][: boards + 5]))

    assert len(set(words)) == boards
    assert game.state.ending.result == ("won" if misses <= 5 else "lost")
    assert game.when(guess("ZAXES")).code == "game_over"


@pytest.mark.parametrize(("boards", "code"), [(3, "bad_command"), (4, "too_few_answers")])
def test_a_game_that_cannot_be_dealt_is_refused(boards, code):
    words = custom_list(["CRANE", "MOIST", "PLUMB", "OWL"], frozenset())

    assert Story(MULTI).when(Start("ada", boards, words)).code == code


def test_a_game_left_for_a_week_ends_as_of_its_last_move():
    [ended] = (
        Story(MULTI).given(STARTED).later(5000).then(guess("CRANE")).later(7 * DAY).when(Wake())
    )

    assert (ended.result, ended.seconds) == ("unfinished", 5)


@given(st.integers())
def test_a_dates_words_never_hold_its_daily_word_and_never_change(seed):
    draw = DrawWords("multi", 2, ("CRANE", "MOIST", "PLUMB"))

    day = Story(DAY_RULES, seed=seed).given(WordDrawn("MOIST")).then(draw)

    assert (sorted(day.state.words["multi"]), day.when(draw)) == (["CRANE", "PLUMB"], [])


def play_daily(player, date, edition="", misses=0, **start):
    game = f"multi-daily-{edition}{date}-{player.id}"
    player.do(game, **start or {"start_daily": date})
    words = player.server.events(game)[0]["words"]
    for word in ["ZAXES"] * misses + words:
        player.do(game, guess=word)
    wait_until(lambda: get(player, "players/me/profile")["latestGame"] == game)
    return game, words


def test_the_daily_is_the_same_for_all_and_counts_as_the_daily_word_does(server, connect):
    club = found(ada := connect(server), bo := connect(server))
    date = today(ada)
    game, words = play_daily(ada, date)
    assert ask(bo, "GET", f"games/{game}/replay").status_code == 403

    assert play_daily(bo, date, misses=2)[1] == words
    play_daily(bo, past := days_after(date, -3), start_past_daily=past)

    assert table(ada, club) == [(1, "Ada", 7), (2, "Bo", 5)]
    assert get(bo, f"rankings/daily-multi/{date}")["you"]["attempts"] == 6
    [daily] = get(bo, f"home?today={date}")["today"]["dailies"]
    assert (daily["mode"], daily["wonIn"], daily["streak"]["current"]) == ("multi", 6, 1)
    assert [
        each["word"] for each in get(bo, f"games/{game}/replay")["players"][0]["words"]
    ] == words


async def test_the_dailys_ranking_is_known_before_anybody_has_won(database_url):
    async with service_database(database_url, "leaderboard") as database:
        board = await find_board(database, DAILY_MULTI.kind)

    assert board[1:4] == (DAILY_MULTI.scope, DAILY_MULTI.keep, DAILY_MULTI.order)
