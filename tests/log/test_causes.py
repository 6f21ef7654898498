"""The tools say why: what was refused, what one action led to, and what caused each event."""

import time
from contextlib import aclosing
from datetime import date, datetime, timedelta

import psycopg
import pytest

from tests.log.test_complaints import run
from tests.log.test_reading import ADA, BATTLE, GUESS
from tests.log.tools import at, attempt, first, wordhall
from tests.support.client import start_battle
from tests.support.waiting import wait_until
from wordhall.streams.v1.streams_pb2 import Call
from wordhall_chassis.clock import MINUTE
from wordhall_chassis.database import open_database
from wordhall_chassis.database.migrations import migrate
from wordhall_chassis.events.refusals import KEPT_FOR, MOST_KEPT, Refusals
from wordhall_chassis.service import EVENT_TABLES
from wordhall_cli.event_log.text import local_time, read_time


def shown(server, *options):
    options = (*options, "--json", "--data-dir", server.data_dir)
    return wordhall("events", "show", *options).json["events"]


def refused(server, *options):
    return [each for each in shown(server, "--refused", *options) if each["type"] == "Refused"]


def test_a_refused_word_is_in_the_timeline_until_its_player_is_deleted(server, connect):
    ada = connect(server)
    _, game = start_battle(ada)
    ada.do(game, guess="ZAXES")
    for _ in range(2):
        version = ada.attempt(game, "resent", guess="QQ\0QQ").version
    ada.do(game, guess="QAJAQ")

    (refusal,) = wait_until(lambda: refused(server, game))

    assert refusal["data"]["words"] == ["QQ\0QQ"]
    assert (refusal["actor"], refusal["data"]["action"]) == (ada.id, "guess")
    assert refusal["version"] == version
    last = [each["type"] for each in shown(server, game, "--refused", "--player", ada.id)][-3:]
    assert last == ["GuessMarked", "Refused", "GuessMarked"]
    assert refusal not in shown(server, game)
    server.http.delete("/api/players/me", headers=ada.headers).raise_for_status()
    wait_until(lambda: not refused(server, game))


def test_a_test_starts_from_a_refused_word_at_its_own_moment(serve, connect):
    ada = connect(serve)
    _, game = start_battle(ada)
    command = ("events", "to-test", game, "--refused", "--data-dir", serve.data_dir)
    assert "no such word was refused" in attempt(*command).failure
    ada.attempt(game, guess="abcd")
    (refusal,) = wait_until(lambda: refused(serve, game))

    source = wordhall(*command).output

    assert '"ABCD"' in source
    assert f"now={refusal['at']}" in source
    with pytest.raises(AssertionError):
        run(source)


def test_a_grid_word_that_was_refused_beside_a_good_one_becomes_a_test(sqlite_log):
    game = first("WordRefused")["stream"]

    source = wordhall("events", "to-test", game, "--refused", *at(sqlite_log)).output

    assert '"ZZZ"' in source.partition("command = ")[2]
    with pytest.raises(AssertionError):
        run(source)


def test_a_refused_name_is_not_kept(serve, connect):
    room, _ = start_battle(connect(serve))
    bo = connect(serve)
    bo.attempt(room, join={"name": "Secret" * 20})

    (refusal,) = wait_until(lambda: refused(serve, room))

    assert refusal["data"]["action"] == "join"
    assert "Secret" not in str(refusal)


async def test_refusals_are_bounded_for_each_player_and_last_a_week(database_url):
    async with aclosing(await open_database(database_url, "refusing")) as database:
        await migrate(database, [EVENT_TABLES])
        refusals = Refusals(database)

        async def kept(now):
            await refusals.save(now)
            return dict(await database.query("SELECT actor, COUNT(*) FROM refusals GROUP BY actor"))

        for minute in range(2):
            for n in range(2 * MOST_KEPT):
                call = Call(player_id="ada", command={"id": f"{minute}-{n}"})
                refusals.note(call, 1, minute * MINUTE + n, {})
            refusals.note(Call(player_id="bo"), 1, 0, {})
            await kept(minute * MINUTE)
            assert await kept(minute * MINUTE + MINUTE) == {"ada": MOST_KEPT, "bo": 1}

        assert await kept(KEPT_FOR + MINUTE) == {"ada": MOST_KEPT}
        assert await kept(KEPT_FOR + 3 * MINUTE) == {}


def test_one_action_is_followed_across_services_and_each_event_has_its_cause(server, connect):
    ada = connect(server)
    room, game = start_battle(ada, duration_seconds=60)
    timeline = wordhall("events", "show", room, "--data-dir", server.data_dir).output
    trace = next(line.split()[1] for line in timeline.splitlines() if "GameStarted" in line)

    actors = {each["type"]: each["actor"] for each in shown(server, "--trace", trace)}

    assert actors["GameStarted"] == ada.id
    assert actors["BattleStarted"] == "announcement GameRequested"
    assert "RoomOpened" not in actors
    assert "(caused by: announcement GameRequested)" in timeline
    server.advance(61)
    (over,) = wait_until(lambda: shown(server, room, "--type", "GameOver"))
    ending = {each["type"]: each["actor"] for each in shown(server, "--trace", over["traceId"])}
    assert (ending["BattleEnded"], ending["GameOver"]) == ("deadline", "announcement GameEnded")
    wrong = attempt("events", "show", "--trace", game, "--data-dir", server.data_dir)
    assert "first 12 digits" in wrong.failure


def test_a_diff_is_what_changed_between_two_versions(sqlite_log):
    def diff(span, *options):
        return attempt("replay", BATTLE, "--diff", span, *options, *at(sqlite_log))

    version = GUESS["version"]
    step = wordhall("replay", BATTLE, "--at", version, "--json", *at(sqlite_log)).json

    assert diff(f"{version - 1}..{version}", "--json").json["changes"] == step["changes"]
    assert diff(f"{version}..{version}", "--json").json["changes"] == []
    assert f"runs.{ADA[:8]}" in diff(f"{version - 1}..").output
    assert "no version 999" in diff("1..999").failure
    assert "such as 3..7" in diff("3-7").failure


@pytest.mark.parametrize("zone", ["America/Los_Angeles", "Asia/Kathmandu"])
def test_times_have_their_zone_and_yesterday_begins_at_local_midnight(zone, monkeypatch, request):
    request.addfinalizer(time.tzset)
    with monkeypatch.context() as patch:
        patch.setenv("TZ", zone)
        time.tzset()
        noon = read_time("2026-03-09T12:00")  # The day after Los Angeles changed its clocks.
        patch.setattr("wordhall_cli.event_log.text.wall_clock", lambda: noon)

        yesterday = datetime.fromisoformat(local_time(read_time("Yesterday")))

        assert (yesterday.date(), yesterday.hour) == (date(2026, 3, 8), 0)
        assert yesterday.utcoffset() in (timedelta(hours=-8), timedelta(hours=5.75))
        assert all(read_time(local_time(at)) == at for at in range(noon, noon + 1000))


def test_a_role_that_may_not_see_a_schema_is_told_so(postgres_url):
    with psycopg.connect(postgres_url, autocommit=True) as owner:
        role = f"blind_{owner.info.dbname}"
        owner.execute(f"CREATE SCHEMA session; CREATE ROLE {role} LOGIN PASSWORD 'open'")
    url = f"postgresql://{role}:open@{postgres_url.partition('@')[2]}"

    assert "may not use the schema session" in attempt("events", "list", *at(url)).failure
