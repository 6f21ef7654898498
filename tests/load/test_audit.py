"""The comparison of acknowledged moves with the server's record, and the thresholds."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordhall_cli.load.audit import Verdict, compare
from wordhall_cli.load.meter import Delays
from wordhall_cli.load.play import Move, Record

histories = st.lists(st.sampled_from(["CRANE", "SLATE", "MOIST"]), min_size=1, max_size=30)


def acknowledged(words):
    return [Move(word, due=0, acknowledged_at=1) for word in words]


def showing_last(count, words):
    return Record(words[-count:], earlier=max(0, len(words) - count))


@given(histories, st.integers(1, 30))
def test_a_true_record_has_no_fault_however_little_of_it_is_shown(words, shown):
    assert compare(acknowledged(words), showing_last(shown, words)) == Verdict(0, 0)


@given(histories, st.integers(1, 30), st.data())
def test_a_missing_move_is_lost_even_in_the_part_that_is_only_counted(words, shown, data):
    at = data.draw(st.integers(0, len(words) - 1))
    record = showing_last(shown, words[:at] + words[at + 1 :])

    assert compare(acknowledged(words), record) == Verdict(lost=1, doubled=0)


@given(histories, st.integers(1, 30), st.data())
def test_a_repeated_move_is_doubled_even_in_the_part_that_is_only_counted(words, shown, data):
    at = data.draw(st.integers(0, len(words) - 1))
    record = showing_last(shown, words[: at + 1] + words[at:])

    assert compare(acknowledged(words), record) == Verdict(lost=0, doubled=1)


def test_a_lost_move_and_a_doubled_one_do_not_cancel_out():
    verdict = compare(acknowledged(["CRANE", "SLATE"]), Record(["CRANE", "CRANE"]))

    assert verdict == Verdict(lost=1, doubled=1)


@pytest.mark.parametrize(("copies", "doubled"), [(0, 0), (1, 0), (2, 1)])
def test_an_unanswered_move_may_be_stored_once_or_not_at_all(copies, doubled):
    assert compare([Move("CRANE", due=0)], Record(["CRANE"] * copies)) == Verdict(0, doubled)


def test_a_stall_counts_against_every_move_that_was_due_during_it():
    delays = Delays()
    for due in range(10):
        delays.add(due, now=10)

    assert delays.milliseconds()["p50"] == 5000
    assert delays.milliseconds([0])["max"] == 10_000
    assert delays.milliseconds([11])["p99"] is None
