import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordhall_chassis.errors import UserError
from wordhall_words.marks import ABSENT, CORRECT, is_win, mark, marks


def words(length):
    # Few letters, so that most pairs repeat some.
    return st.text("ABCÑ", min_size=length, max_size=length)


pairs = st.integers(1, 8).flatmap(lambda length: st.tuples(words(length), words(length)))


@pytest.mark.parametrize(
    ("answer", "guess", "expected"),
    [
        ("FUNKY", "BLUFF", "--YY-"),
        ("WEDGE", "DODGE", "--GGG"),
        ("APPLE", "APPLY", "GGGG-"),
        ("MAXIM", "MAMMA", "GGY--"),
        ("SHAKE", "SHOWS", "GG---"),
    ],
)
def test_a_repeated_letter_is_coloured_only_while_the_answer_has_a_copy(answer, guess, expected):
    assert mark(guess, answer) == expected


@given(pairs)
def test_a_tile_is_green_exactly_where_the_letters_agree(pair):
    guess, answer = pair

    greens = [tile == CORRECT for tile in mark(guess, answer)]

    assert greens == [played == wanted for played, wanted in zip(guess, answer, strict=True)]


@given(pairs)
def test_a_letter_is_coloured_as_often_as_both_words_hold_it(pair):
    guess, answer = pair
    row = mark(guess, answer)

    coloured = [letter for letter, tile in zip(guess, row, strict=True) if tile != ABSENT]

    for letter in guess:
        assert coloured.count(letter) == min(guess.count(letter), answer.count(letter))


@given(pairs)
def test_a_letters_yellows_stand_left_of_its_greys(pair):
    guess, answer = pair
    row = mark(guess, answer)

    for letter in guess:
        tiles = "".join(tile for played, tile in zip(guess, row, strict=True) if played == letter)
        assert "-Y" not in tiles.replace(CORRECT, "")


@given(pairs)
def test_only_the_answer_wins(pair):
    guess, answer = pair

    assert is_win(mark(guess, answer)) == (guess == answer)


def test_marks_are_read_in_either_case():
    assert marks("gY-") == "GY-"


def test_a_symbol_that_is_no_mark_is_named():
    with pytest.raises(UserError, match="'x' is not a mark"):
        marks("GxY")
