import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.solver import plain
from wordhall_solver.assistant.rows import Row
from wordhall_solver.patterns.entropy import entropies
from wordhall_solver.solver import Solver
from wordhall_words.marks import mark

# Few letters, so that most words repeat some. The lengths straddle each change of kernel.
lists = st.sampled_from([1, 2, 4, 5, 6, 8, 9, 11, 32]).flatmap(
    lambda length: plain.words_of(length, "ABÑЯ", most=40)
)


def assert_agrees_with_plain_marks(solver, guesses):
    words = list(solver.guesses)
    table = solver.lexicon.table(solver.lexicon.everything)
    bits = {word: entropy for word, entropy, _ in solver.rank(words)}
    for guess in guesses:
        expected = plain.buckets(guess, words)
        labels = table[:, words.index(guess)].tolist()
        pairs = {(label, mark(guess, word)) for label, word in zip(labels, words, strict=True)}
        assert len(pairs) == len(set(labels)) == len(expected)
        assert solver.split(guess, words) == expected
        assert bits[guess] == pytest.approx(plain.entropy(guess, words), abs=1e-8)


@plain.seeded(60)
@given(lists)
def test_tables_splits_and_entropies_agree_with_the_plain_marks(words):
    assert_agrees_with_plain_marks(Solver(words, words), words[:6])


@pytest.mark.parametrize("length", [5, 7, 12])
def test_they_agree_on_lists_longer_than_a_kernels_strip(length):
    dice = random.Random(length)
    words = sorted({"".join(dice.choices("ABCDEF", k=length)) for _ in range(900)})

    assert_agrees_with_plain_marks(Solver(words, words), [*words[::97], words[-1]])


def test_an_alphabet_may_have_more_letters_than_a_byte_can_number():
    words = [chr(0x4E00 + n) + chr(0x4E00 + n % 256) + chr(0x4E00 + n % 3) for n in range(300)]

    assert_agrees_with_plain_marks(Solver(words, words), words[::37])


@plain.seeded(60)
@given(lists, st.data())
def test_rows_keep_the_words_that_fit_and_strict_play_those_that_reuse_the_clues(words, data):
    solver = Solver(words, words[::2])
    answer, *played = data.draw(st.lists(st.sampled_from(words), min_size=2, max_size=4))
    rows = [Row(guess, mark(guess, answer)) for guess in played]

    wrong = {word: sum(mark(guess, word) != marks for guess, marks in rows) for word in words}
    assert solver.fitting(rows) == sorted(word for word in words if not wrong[word])
    assert solver.candidates(rows) == sorted(word for word in words[::2] if not wrong[word])
    assert solver.misfits(rows, 1) == {word: count for word, count in wrong.items() if count <= 1}
    assert solver.allowed(rows) == sorted(
        word for word in words if all(plain.keeps_clues(word, *row) for row in rows)
    )


@plain.seeded(40)
@given(lists, st.data())
def test_weights_are_the_candidates_chances(words, data):
    weights = [data.draw(st.sampled_from([0, 0.001, 1, 2.5, 900])) for _ in words[1:]] + [1]

    for word, bits, _ in Solver(words, words).rank(words, words[:4], weights=weights):
        assert bits == pytest.approx(plain.entropy(word, words, weights), abs=1e-8)


@pytest.mark.parametrize("weights", [[1], [0, 0], [2, -1], [1, float("nan")], [1, float("inf")]])
def test_weights_that_are_not_chances_are_refused(weights):
    with pytest.raises(ValueError, match="weights"):
        Solver([], ["AB", "BA"]).rank(["AB", "BA"], weights=weights)


def test_a_word_outside_the_alphabet_still_has_an_entropy():
    words = ["BAT", "CAT", "COT"]

    assert Solver(words, words).entropy("ÑAЯ", words) == pytest.approx(plain.entropy("ÑAЯ", words))


def test_ties_go_to_a_possible_answer_and_then_by_alphabet():
    ranked = Solver(["ABC", "ZZZ"], ["BAT", "CAT"]).rank(["CAT", "BAT"], ["ZZZ", "CAT", "BAT"])
    probes = Solver(["ABS"], ["BAT", "CAT"]).rank(["CAT", "BAT"])

    assert ranked == [("BAT", 1, True), ("CAT", 1, True), ("ZZZ", 0, False)]
    assert [guess.word for guess in probes] == ["BAT", "CAT", "ABS"]


def test_threads_give_the_same_entropies_as_one(five_letters):
    lexicon, answers = five_letters.lexicon, five_letters.position([]).candidates

    alone, shared = (entropies(lexicon, lexicon.letters, answers, threads=n) for n in (1, 3))

    assert alone.tolist() == shared.tolist()
