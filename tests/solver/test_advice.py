import math
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.solver import plain
from wordhall_chassis.errors import UserError
from wordhall_solver.assistant.advice import advise
from wordhall_solver.assistant.rows import Contradiction, parse_rows
from wordhall_solver.solver import Solver

ANSWERS = ["BILL", "DAMN", "FILL", "HILL", "MILL", "MOON", "NOON", "SOON"]
SOLVER = Solver(["BUMF", "LILT", "ZILL", "ZOOM", "ZOON"], ANSWERS, rude={"DAMN"})


def advice(*rows, **options):
    return advise(SOLVER, parse_rows(rows), **options)


def offered(*rows, **options):
    return [guess.word for guess in advice(*rows, **options).guesses]


def test_by_default_the_list_holds_only_guesses_that_fit_all_the_marks():
    assert offered("lilt=ygg-") == ["BILL", "FILL", "HILL", "MILL", "ZILL"]


def test_probes_add_the_words_that_narrow_it_down_best():
    assert advice("LILT=YGG-", probes=True).guesses[0] == ("BUMF", 2, False)


def test_strict_probes_must_reuse_the_clues():
    assert set(offered("LILT=YGG-", probes=True, strict=True)) == {*offered("LILT=YGG-"), "LILT"}


def test_a_letter_grey_in_one_tile_and_coloured_in_another_is_capped_not_ruled_out():
    assert advice("NOON=-GGG").candidates == ["MOON", "SOON"]


def test_each_row_has_its_expected_and_its_gained_bits():
    first, second = advice("LILT=YGG-", "BILL=-GGG").information

    assert first.expected == pytest.approx(plain.entropy("LILT", SOLVER.answers))
    assert (first.gained, first.remaining) == (math.log2(7 / 4), 4)
    assert (second.gained, second.remaining) == (math.log2(4 / 3), 3)


def test_when_no_common_word_fits_it_widens_to_all_valid_words_and_says_so():
    found = advice("ZOOM=G---", seconds=60)

    assert (found.widened, found.candidates, found.best.word) == (True, ["ZILL"], "ZILL")
    assert not advice("ZOOM=----").widened


def test_a_rude_word_may_be_played_but_is_never_offered():
    assert advice("DAMN=--YG").candidates == ["MOON"]
    assert "DAMN" not in offered(probes=True) + advice().candidates


def test_a_won_game_needs_no_next_guess():
    found = advice("MOON=GGGG", seconds=60)

    assert (found.solved, found.best) == (True, None)


def test_only_the_rows_that_contradict_each_other_are_named():
    with pytest.raises(Contradiction, match=r"row 1 \(LILT=YGG-\) and row 3 \(MOON") as error:
        advice("LILT=YGG-", "BUMF=----", "MOON=-GGG")

    assert error.value.numbers == (1, 3)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("MOO=---", "row 2: 'MOO' has 3 letters, not 4"),
        ("MOON=--", "row 2: 'MOON' has 4 letters but 2 marks"),
        ("MOON=--X-", "row 2: 'X' is not a mark"),
        ("MOOT=----", "row 2: 'MOOT' is not in the word list"),
        ("MOON", "row 2: 'MOON' has no marks"),
        ("\x1b[2J=----", r"row 2: '\x1b[2J' is not in the word list"),
        ("MOON=GGGY", "row 2 (MOON=GGGY) fits no word"),
    ],
)
def test_a_bad_row_is_named_with_its_cause(row, cause):
    with pytest.raises(UserError, match=re.escape(cause)):
        advice("BUMF=----", row)


def test_too_many_rows_are_refused():
    with pytest.raises(UserError, match="row 21: too many rows"):
        advice(*["BUMF=----"] * 21)


@plain.seeded(50)
@given(st.lists(st.text() | st.text("-GY", min_size=3, max_size=5).map("MOON={}".format)))
def test_any_rows_get_advice_or_one_printable_line(rows):
    try:
        outcome = " ".join(advice(*rows).candidates)
    except UserError as error:
        outcome = str(error)

    assert outcome.isprintable()
    assert 0 < len(outcome) < 200
