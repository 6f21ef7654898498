"""The rules of Grid."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.rules import Story
from wordhall_chassis.decider import Wake
from wordhall_gameplay.grid import commands, judging, rules, views
from wordhall_gameplay.grid.events import (
    Award,
    BoardSolved,
    Options,
    RoundStarted,
    WordFound,
    WordRefused,
)
from wordhall_gameplay.grid.rules import GRACE, GRID, LEAD_IN, LONGEST_BREAK
from wordhall_gameplay.refusals import NOT_PLAYING
from wordhall_gameplay.room_rules import SeatPlayers
from wordhall_gameplay.roster import Roster, Seat
from wordhall_words.grid.dice import shake
from wordhall_words.lists import custom_list

ADA, BO, CY = "ada", "bo", "cy"
BOARD = "".join(["QITS", "AERX", "TLXX", "XXXX"])
ON_BOARD = ["QUIT", "QUITS", "QUIET", "QUITE", "TEA", "TIE", "LATER", "TIERS", "ALERTS"]
WORDS = custom_list([*ON_BOARD, "TIT", "QI", "SEA"])
ROUND = 180_000


def seating(*players, revision=0, **options):
    roster = Roster("room-1", revision, players[0], tuple(Seat(p, p.title()) for p in players))
    return SeatPlayers(roster, commands.Terms("party", Options(**options), WORDS.id, ranked=True))


def solo(variant, options, **terms):
    return SeatPlayers(Roster.alone(ADA), commands.Terms(variant, options, WORDS.id, **terms))


def dealt(story, command):
    """Like `then`, but the dice fall as BOARD."""
    events = story.when(command)
    return story.given(
        *(replace(each, board=BOARD) if isinstance(each, RoundStarted) else each for each in events)
    )


def party(**options):
    return dealt(Story(GRID), seating(ADA, BO, **options)).later(LEAD_IN)


def finds(player, *words, round=1):
    return commands.Submit(player, round, words, WORDS)


def settled(story):
    return story.later(ROUND + GRACE).then(Wake())


def scores(story):
    return {player: story.state.score_of(player) for player in story.state.seats}


def test_qu_is_one_tile_and_two_letters():
    assert party().when(finds(ADA, "QUIET")) == [WordFound(ADA, "QUIET", points=2)]


@pytest.mark.parametrize(
    ("word", "code"),
    [
        ("SEA", "not_on_board"),
        ("TIT", "not_on_board"),
        ("QIT", "not_on_board"),
        ("X" * 5000, "not_on_board"),
        ("QI", "too_short"),
        ("TRX", "not_a_word"),
        ("TEA", "repeated"),
    ],
    ids=lambda value: value[:12],
)
def test_a_word_is_refused_with_its_reason(word, code):
    assert party().then(finds(ADA, "TEA")).when(finds(ADA, word)).code == code


def test_the_hosts_shortest_word_holds():
    assert party(min_length=5).when(finds(ADA, "QUIT")).code == "too_short"


def test_words_sent_together_are_each_judged_by_themselves():
    assert party().when(finds(ADA, "SEA", "TEA", "TEA")) == [
        WordFound(ADA, "TEA", 1),
        WordRefused(ADA, "SEA", "not_on_board", "Not on the board"),
        WordRefused(ADA, "TEA", "repeated", "Already found"),
    ]
    refusal = party().when(finds(ADA, "SEA", "TRX"))
    assert refusal.message == "SEA: Not on the board; TRX: Not in the dictionary"
    assert party().when(finds(ADA, *["TEA"] * 101)).code == "bad_command"


def test_only_so_many_of_a_players_refused_words_are_stored():
    story = party().given(*[WordRefused(ADA, "SEA", "", "")] * (judging.MOST_REFUSALS - 1))

    assert len(story.when(finds(ADA, "TEA", "SEA", "TRX"))) == 2
    assert len(story.when(finds(BO, "TEA", "SEA", "TRX"))) == 3


def test_a_word_counts_until_two_seconds_after_the_deadline_even_if_no_timer_fires():
    last_moment = party().later(ROUND + 1999)

    assert last_moment.when(finds(ADA, "TEA")) == [WordFound(ADA, "TEA", 1)]
    assert last_moment.when(Wake()) == []
    assert last_moment.later(1).when(finds(ADA, "TEA")) == rules.LATE


def test_a_word_from_an_earlier_round_never_lands_in_the_next():
    second = dealt(settled(party(rounds=3)), commands.StartRound(ADA, 2))

    assert second.when(finds(BO, "TEA", round=1)) == rules.LATE
    assert second.when(finds(BO, "TEA", round=3)) == rules.WRONG_ROUND


def test_a_shared_word_scores_for_nobody():
    story = party().then(finds(ADA, "ALERTS", "TEA"), finds(BO, "ALERTS", "QUIET"))

    assert scores(settled(story)) == {ADA: 1, BO: 2}


def test_a_removed_players_words_cancel_nobodys_and_win_no_award():
    story = party(rounds=1).then(finds(ADA, "TEA"), finds(BO, "TEA", "ALERTS"))
    alone = seating(ADA, revision=1)
    story = story.then(replace(alone, roster=replace(alone.roster, removed=(BO,))))

    grid = settled(story).state

    assert (grid.score_of(ADA), grid.round.finders_of("TEA")) == (1, [ADA])
    assert {award.player for award in grid.ending.awards} == {ADA}


def test_the_desk_counts_the_points_of_a_round_that_is_still_running():
    story = party().then(finds(ADA, "QUIET"))

    assert story.state.progress_of(ADA).provisional == 2
    assert settled(story).state.progress_of(ADA).provisional == 0


def test_when_everyone_scores_a_word_found_alone_counts_double():
    story = party(everyone_scores=True).then(finds(ADA, "ALERTS", "TEA"), finds(BO, "ALERTS"))

    assert scores(settled(story)) == {ADA: 3 + 2, BO: 3}


def test_in_practice_every_word_counts_once():
    story = dealt(Story(GRID), solo("practice", Options(everyone_scores=True))).later(LEAD_IN)

    assert scores(settled(story.then(finds(ADA, "QUIET")))) == {ADA: 2}


def test_no_word_counts_while_the_dice_are_still_being_shaken():
    shaking = dealt(Story(GRID), seating(ADA)).later(LEAD_IN - 1)

    assert shaking.when(finds(ADA, "TEA")) == judging.EARLY
    assert shaking.later(1).when(finds(ADA, "TEA")) == [WordFound(ADA, "TEA", 1)]


def test_a_board_is_fixed_by_the_seed_that_its_round_records():
    deal = Story(GRID).then(seating(ADA, size=5)).state.round.deal

    assert deal.board == shake(5, deal.seed)


def test_only_the_current_host_starts_the_next_round_and_only_once():
    running = party(rounds=3)
    handed_over = settled(running).then(seating(BO, ADA, revision=1))

    assert running.when(commands.StartRound(ADA, 2)) == rules.WRONG_ROUND
    assert handed_over.when(commands.StartRound(ADA, 2)) == rules.NOT_HOST
    started = handed_over.then(commands.StartRound(BO, 2))
    assert started.when(commands.StartRound(BO, 2)) == rules.WRONG_ROUND


def test_a_late_joiner_plays_the_time_that_remains_and_a_leaver_keeps_their_score():
    story = party().then(finds(BO, "QUIET"))
    assert story.when(finds(CY, "TEA")) == NOT_PLAYING

    story = story.then(seating(ADA, CY, revision=2), seating(ADA, BO, revision=1), finds(CY, "TEA"))

    assert story.when(finds(BO, "TIE")) == NOT_PLAYING
    assert story.deadline == LEAD_IN + ROUND + GRACE
    assert scores(settled(story)) == {ADA: 0, BO: 2, CY: 1}


def test_ties_share_a_rank_and_an_award():
    ending = settled(party().then(finds(ADA, "QUIET"), finds(BO, "TEA", "TIE"))).state.ending

    assert ending.ranks == {ADA: 1, BO: 1}
    assert ending.awards == (
        Award("champion", ADA, 2),
        Award("champion", BO, 2),
        Award("longest_word", ADA, 5, "QUIET"),
        Award("most_words", BO, 2),
    )


def test_nobody_wins_an_award_for_nothing():
    assert settled(party()).state.ending.awards == ()


def test_the_missed_words_are_the_best_common_ones_that_nobody_found():
    story = settled(party().then(finds(ADA, "QUIET")))
    solution = commands.NoteSolution(1, common=["ALERTS", "QUIET", "TEA"], others=["TIERS"])

    assert story.deadline <= story.now
    assert story.when(solution) == [BoardSolved(1, {"ALERTS": 3, "TEA": 1}, words=4, points=8)]
    assert story.then(solution).deadline is None


def test_an_abandoned_party_ends_as_it_stands():
    waiting = settled(party(rounds=5).then(finds(BO, "TEA"))).then(commands.NoteSolution(1))

    assert waiting.deadline == waiting.now + LONGEST_BREAK
    assert waiting.later(LONGEST_BREAK - 1).when(Wake()) == []
    assert waiting.later(LONGEST_BREAK).then(Wake()).state.ending.ranks == {BO: 1, ADA: 2}


def test_a_development_daily_is_not_ranked():
    start = solo("daily", Options(dev=True), ranked=True, daily_date="2026-01-01", seed="seed")

    assert not Story(GRID).then(start).state.setup.ranked


@given(st.lists(st.tuples(st.sampled_from([ADA, BO]), st.sampled_from(ON_BOARD))))
def test_any_round_keeps_rivals_words_secret_and_replays_to_the_same_game(moves):
    story = party()
    for player, word in moves:
        story = story.trying(finds(player, word))
    for viewer in (ADA, BO, ""):
        seen = str(views.whole(story.state, viewer))
        own = {word for player, word in moves if player == viewer}
        assert {word for word in ON_BOARD if f'"{word}"' in seen} == own

    over = settled(story)
    assert over.replayed() == over.state
    assert over.state.round.deal.board == BOARD
