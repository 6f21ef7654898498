"""A short run of `make chaos`. How soon play resumes is left to the full one."""

import signal
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from checks.chaos.checker import check_rankings
from checks.chaos.crowd import PLAYERS_PER_SET, Crowd
from checks.chaos.deployment import deployed
from checks.chaos.faults import FAULTS
from checks.chaos.trial import Trial
from tests.support.waiting import PATIENCE_SECONDS

HASTY_SERVICE = Path(__file__).with_name("hasty_service.py")


@pytest.fixture(scope="module")
async def deployment(tmp_path_factory):
    never_busy = str(PATIENCE_SECONDS * 1000)  # A slow machine is no fault.
    folder = tmp_path_factory.mktemp("chaos")
    async with deployed(folder, WORDHALL_BUSY_AFTER_MS=never_busy) as deployment:
        yield deployment


async def suffer(deployment, fault):
    briefly = replace(FAULTS[fault], seconds=1)
    return await Trial(deployment, [briefly], PLAYERS_PER_SET, seed=1).run()


@pytest.mark.long
async def test_every_promise_is_kept_when_a_gameplay_replica_is_killed(deployment):
    report = await suffer(deployment, "kill-gameplay")

    assert report.breaches == []
    assert report.moves > PLAYERS_PER_SET
    assert report.games > 4
    assert report.clubs > 0


@pytest.mark.long
async def test_the_checker_catches_empty_rankings_and_those_that_a_rebuild_changes(deployment):
    nobody = Crowd(deployment.url, PLAYERS_PER_SET, seed=1)
    await deployment.query(
        "INSERT INTO leaderboard.standings VALUES ('ada', 'battle/60', 100, 0) RETURNING player"
    )

    breaches = [each async for each in check_rankings(nobody, deployment)]

    assert "no player is in a ranking, so there is nothing to compare" in breaches
    assert "a rebuild changed 1 rows of the leaderboard's standings" in breaches


async def test_the_checker_reports_a_log_with_a_gap(deployment):
    nobody = Crowd(deployment.url, PLAYERS_PER_SET, seed=1)
    await deployment.query(
        "INSERT INTO gameplay.events"
        " VALUES ('battle-gap', 2, 'BattleEnded', 1, '{}', 0, '', '', '') RETURNING stream"
    )

    breaches = [each async for each in check_rankings(nobody, deployment)]
    await deployment.query("DELETE FROM gameplay.events WHERE stream = 'battle-gap' RETURNING 1")

    assert any("refused the log: stopped at battle-gap version 2: gap" in b for b in breaches)


@pytest.mark.long
async def test_the_checker_catches_a_server_that_acknowledges_before_it_commits(deployment):
    replicas = deployment.replicas("gameplay")
    await deployment.end(signal.SIGKILL, *replicas)
    for replica in replicas:
        replica.command = [sys.executable, HASTY_SERVICE, "service", "gameplay"]
    await deployment.start(*replicas)

    report = await suffer(deployment, "kill-all-gameplay")

    assert any(breach.startswith("lost: ") for breach in report.breaches)
    assert any(breach.endswith("unlike the replay") for breach in report.breaches)
