from dataclasses import replace

import pytest

from tests.chassis.counter import Added, Counters
from wordhall_chassis.events.codec import Codec, UnreadableEvent


def test_an_old_event_is_upgraded_step_by_step_and_new_ones_get_the_latest_version():
    steps = [lambda old: {"tens": old["hundreds"] * 10}, lambda old: {"amount": old["tens"] * 10}]
    codec = Codec(replace(Counters.decider, upgrades={Added: steps}))

    assert codec.decode("Added", 1, '{"hundreds": 2}') == Added(200)
    assert codec.decode("Added", 2, '{"tens": 2}') == Added(20)
    assert codec.encode(Added(2))[:2] == ("Added", 3)


@pytest.mark.parametrize(
    ("stored", "cause"),
    [
        (("Halved", 1, "{}"), "unknown event type"),
        (("Added", 2, "{}"), "schema version 2"),
        (("Added", 1, '{"amount": "two"}'), "amount"),
    ],
)
def test_an_unreadable_event_names_the_cause(stored, cause):
    with pytest.raises(UnreadableEvent, match=cause):
        Codec(Counters.decider).decode(*stored)
