import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.solver import plain
from tests.solver.samples import ILLS, games
from wordhall_chassis.errors import UserError
from wordhall_solver.search.tables import Tables
from wordhall_solver.simulation.simulate import Strategy, simulate
from wordhall_solver.solver import Solver
from wordhall_solver.threads import Stop, Stopped
from wordhall_words.marks import mark

OPTIMAL, ENTROPY = Strategy.OPTIMAL, Strategy.ENTROPY


def turns(result):
    """Each guess of each game, with the rows that came before it."""
    for answer, guesses in result.games:
        rows = [(guess, mark(guess, answer)) for guess in guesses]
        yield from ((tuple(rows[:turn]), guess) for turn, guess in enumerate(guesses))


def assert_fair_play(result):
    assert all(guesses.index(answer) == len(guesses) - 1 for answer, guesses in result.games)
    chosen = {}
    for rows, guess in turns(result):
        assert chosen.setdefault(rows, guess) == guess, "the play saw more than the marks"
        assert not result.strict or all(plain.keeps_clues(guess, *row) for row in rows)


@plain.seeded(50)
@given(games, st.booleans(), st.booleans())
def test_optimal_play_reaches_the_total_of_brute_force(game, strict, opener_given):
    guesses, answers = game
    opener = guesses[-1] if opener_given else None

    result = simulate(Solver(guesses, answers), OPTIMAL, opener=opener, strict=strict)

    assert_fair_play(result)
    limited = plain.least_total(guesses, answers, 6, strict, opener)
    assert result.six_impossible == (limited == math.inf) == (result.worst > 6)
    left = 20 if result.six_impossible else 6
    assert result.total == plain.least_total(guesses, answers, left, strict, opener)
    assert (result.exact, result.best_opener) == (True, not opener_given)


@plain.seeded(25)
@given(games, st.booleans())
def test_entropy_play_takes_the_most_bits_then_a_possible_answer_then_the_alphabet(game, strict):
    guesses, answers = game

    result = simulate(Solver(guesses, answers), ENTROPY, strict=strict)

    assert_fair_play(result)
    for rows, guess in set(turns(result)):
        left = [word for word in answers if all(mark(row[0], word) == row[1] for row in rows)]
        ranks = [
            (-round(plain.entropy(word, left), 8), word not in left, word)
            for word in guesses
            if not strict or all(plain.keeps_clues(word, *row) for row in rows)
        ]
        assert guess == min(ranks)[2]


@pytest.mark.parametrize("strict", [False, True])
def test_on_english_optimal_play_beats_entropy_and_wins_within_six(five_letters, strict):
    optimal, greedy = (
        simulate(five_letters, strategy, opener="SALET", strict=strict)
        for strategy in (OPTIMAL, ENTROPY)
    )

    assert_fair_play(optimal)
    assert [game.answer for game in optimal.games] == list(five_letters.answers)
    assert optimal.total < greedy.total
    assert optimal.worst <= 6


def test_on_a_long_list_the_opener_it_finds_is_not_called_proven(five_letters):
    solver = Solver([], five_letters.answers[::6])

    result = simulate(solver, OPTIMAL)

    assert (result.exact, result.best_opener) == (True, False)
    assert result.total <= simulate(solver, ENTROPY).total


def test_the_opener_is_the_same_when_the_whole_table_does_not_fit(five_letters):
    answers = five_letters.answers[::6]
    roomy, tight = Solver([], answers), Solver([], answers, tables=Tables(budget=100_000))

    assert not tight.tables.fits(tight.position([]))
    assert simulate(tight, OPTIMAL).games == simulate(roomy, OPTIMAL).games


def test_out_of_time_it_finishes_with_a_narrow_search_and_claims_no_proof():
    result = simulate(Solver([], ILLS), OPTIMAL, seconds=0)

    assert_fair_play(result)
    assert (len(result.games), result.exact, result.six_impossible) == (8, False, False)


@pytest.mark.parametrize("strategy", Strategy)
def test_a_sample_is_fixed_by_its_seed_and_played_as_in_the_whole(strategy):
    solver = Solver(["BDFG"], ILLS)

    first, again, other = (simulate(solver, strategy, runs=3, seed=n).games for n in (1, 1, 2))

    assert first == again != other
    assert len(first) == 3
    assert set(first) < set(simulate(solver, strategy, runs=99).games)


def test_progress_rises_to_its_total():
    reports = []

    simulate(Solver(["BDFG"], ILLS), ENTROPY, progress=lambda *report: reports.append(report))

    assert reports == sorted(reports)
    assert (reports[0], reports[-1]) == (("Playing", 0, 8), ("Playing", 8, 8))


@pytest.mark.parametrize("strategy", Strategy)
def test_a_simulation_can_be_stopped(five_letters, strategy):
    stop = Stop()

    with pytest.raises(Stopped):
        simulate(five_letters, strategy, opener="QAJAQ", progress=lambda *_: stop.set(), stop=stop)


def test_a_list_too_large_to_search_is_refused_with_what_to_do():
    with pytest.raises(UserError, match="use the entropy strategy"):
        simulate(Solver([], ILLS, tables=Tables(budget=10)), OPTIMAL)
