"""Skill and luck."""

import math
from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.solver.samples import ILLS, games
from wordhall.gameplay.v1.row_pb2 import Row as RowMessage
from wordhall.solver.v1.review_pb2 import PlayedWord, ReviewWordsRequest
from wordhall.solver.v1.review_pb2_grpc import ReviewServiceStub
from wordhall_chassis.errors import UserError
from wordhall_chassis.rpc.client import open_channel, rpc_errors
from wordhall_solver.assistant.belief import Belief
from wordhall_solver.assistant.rows import Row, parse_rows
from wordhall_solver.review.ceilings import Ceilings
from wordhall_solver.review.judge import Judge
from wordhall_solver.solver import Solver
from wordhall_words.marks import mark

GUESSES = [*ILLS, "DGHK", "ZZZZ"]


def review(answer, *guesses, **rules):
    judge = Judge(Solver(GUESSES, ILLS), **rules)
    return judge.review([Row(guess, mark(guess, answer)) for guess in guesses])


def test_skill_judges_the_choice_and_luck_the_outcome():
    [hit], [miss] = review("BILL", "BILL"), review("PILL", "BILL")

    assert hit.skill == miss.skill < 99
    assert hit.best_guess == miss.best_guess == "DGHK"
    assert (hit.luck, miss.luck) == (93, 43)


def test_a_guess_that_can_tell_nothing_has_no_skill_and_even_luck():
    [wasted] = review("BILL", "ZZZZ")

    assert (wasted.skill, wasted.luck, wasted.words_after) == (0, 50, 8)


def test_with_one_word_left_only_that_word_is_skilful():
    _, dithered, named = review("DILL", "DGHK", "BILL", "DILL")

    assert (dithered.skill, dithered.best_guess) == (0, "DILL")
    assert (named.skill, named.luck) == (99, 50)


def test_on_the_last_attempt_only_a_possible_answer_is_skilful():
    assert review("PILL", "DGHK", attempts=1)[0].skill == 0
    assert review("PILL", "BILL", attempts=1)[0].skill == 99


def test_a_strict_player_is_compared_with_what_strict_play_allows():
    assert review("PILL", "BILL", "FILL")[1].best_guess == "DGHK"
    assert review("PILL", "BILL", "FILL", strict=True)[1].skill == 99


def test_a_liar_game_is_judged_on_the_marks_shown():
    rows = parse_rows(["DGHK=G---", "DILL=-GGG", "PILL=GGGG"])
    with pytest.raises(UserError, match="row 2: no answer is left"):
        Judge(Solver(GUESSES, ILLS)).review(rows)

    misled, missed, won = Judge(Solver(GUESSES, ILLS), may_lie=True).review(rows)

    assert [each.words_after for each in (misled, missed, won)] == [8, 7, 1]
    assert missed.skill == 99
    assert missed.luck < 10


@settings(max_examples=40)
@given(games, st.randoms(use_true_random=False))
def test_every_figure_follows_its_formula(game, dice):
    guesses, left = game
    answer = dice.choice(left)
    rows = [Row(guess, mark(guess, answer)) for guess in dice.choices(guesses, k=3)]

    for (guess, marks), verdict in zip(
        rows, Judge(Solver(guesses, left)).review(rows), strict=True
    ):
        count = len(left)
        sizes = {word: Counter(mark(word, each) for each in left) for word in guesses}
        bits = {
            w: sum(n / count * math.log2(count / n) for n in sizes[w].values()) for w in guesses
        }
        worth = {word: bits[word] + 1.5 * (word in left) / count for word in guesses}
        remaining = [0 if word == guess else sizes[guess][mark(guess, word)] for word in left]
        mine = 0 if guess == answer else sizes[guess][marks]
        worse = sum(each > mine for each in remaining) + remaining.count(mine) / 2
        left = [word for word in left if mark(guess, word) == marks]

        assert (verdict.words_before, verdict.words_after) == (count, len(left))
        assert verdict.expected_bits == pytest.approx(bits[guess], abs=1e-6)
        assert verdict.gained_bits == pytest.approx(math.log2(count / len(left)))
        assert worth[verdict.best_guess] == pytest.approx(max(worth.values()))
        assert verdict.skill == int(round(99 * worth[guess] / max(worth.values()), 5))
        assert verdict.luck == min(99, int(round(100 * worse / count, 6)))


async def test_words_are_reviewed_in_a_batch_over_grpc(running_solver):
    def word(answer, *guesses):
        return PlayedWord(
            rows=[RowMessage(word=each, marks=mark(each, answer)) for each in guesses]
        )

    words = [word("MOIST", "CRANE", "MOIST"), word("MOIST"), word("PLANT", "QAJAQ")]
    async with open_channel(running_solver) as channel:
        reviews = ReviewServiceStub(channel)
        won, unplayed, poor = (await reviews.ReviewWords(ReviewWordsRequest(words=words))).words
        with pytest.raises(UserError, match="word 2, row 1: 'QQQQQ' is not in"), rpc_errors():
            await reviews.ReviewWords(ReviewWordsRequest(words=[words[0], word("MOIST", "QQQQQ")]))

    assert [guess.word for guess in won.guesses] == ["CRANE", "MOIST"]
    assert won.guesses[0].skill > 90 > 50 > poor.guesses[0].skill
    assert not unplayed.guesses


@settings(max_examples=60)
@given(games, st.randoms(use_true_random=False))
def test_no_guess_has_more_entropy_than_its_ceiling(game, dice):
    guesses, answers = game
    lexicon = Solver(guesses, answers).lexicon
    weights = np.array([dice.choice([1, 0.01]) for _ in answers])
    belief = Belief(lexicon, lexicon.indices(answers), weights)

    ceilings = Ceilings(lexicon).of_every_guess(belief)

    assert (belief.expected_of_each(lexicon.everything) <= ceilings + 1e-7).all()
