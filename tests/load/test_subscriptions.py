"""Bots follow versions as the protocol asks of every client."""

import pytest

from wordhall.socket.v1.socket_pb2 import Update
from wordhall_cli.load.meter import Meter
from wordhall_cli.load.subscriptions import Subscriptions

GAME = "battle-x"


@pytest.fixture
def sent():
    return []


@pytest.fixture
def at_five(sent):
    streams = Subscriptions(sent.append, Meter())
    streams.follow(GAME)
    assert streams.accept(Update(stream=GAME, version=5, snapshot=True))
    sent.clear()
    return streams


def update(after, version):
    return Update(stream=GAME, after_version=after, version=version)


def test_the_next_update_is_applied_once(at_five, sent):
    assert [at_five.accept(update(5, 7)), at_five.accept(update(5, 7))] == [True, False]
    assert sent == []


def test_a_gap_asks_for_one_snapshot(at_five, sent):
    assert [at_five.accept(update(6, 7)), at_five.accept(update(7, 8))] == [False, False]
    assert len(sent) == 1


@pytest.mark.parametrize(("version", "asks"), [(5, 0), (6, 1)])
def test_a_heartbeat_asks_for_a_snapshot_only_if_it_is_newer(at_five, sent, version, asks):
    at_five.catch_up(GAME, version)

    assert len(sent) == asks


def test_an_acknowledged_version_that_never_arrives_asks_for_a_snapshot(at_five, sent):
    at_five.expect(GAME, 6, now=100)

    at_five.check(now=100.5)
    assert not sent
    at_five.check(now=102)
    assert len(sent) == 1
