"""`events list`, `show` and `tail`, and `replay`."""

import json
import signal
import subprocess
from datetime import UTC, datetime
from pathlib import Path

import pytest

from tests.log.tools import (
    EVERY_MODE,
    STREAMS,
    at,
    attempt,
    events_of,
    first,
    sql,
    wordhall,
    write_export,
)
from tests.support.client import start_battle
from tests.support.server import WORDHALL
from wordhall_chassis.database import Insert
from wordhall_chassis.events.store import Record
from wordhall_chassis.streams import key_of
from wordhall_cli.event_log.opening import open_log
from wordhall_cli.event_log.options import Source
from wordhall_cli.event_log.reading import EVERYTHING, in_time_order
from wordhall_cli.event_log.tailing import Tail
from wordhall_cli.launch.stored_data import service_database

BATTLE = first("BattleStarted")["stream"]
ROOM = first("BattleStarted")["data"]["room"]
CODE = events_of(ROOM)[0]["data"]["code"]
GUESS = first("GuessMarked", BATTLE)
ADA = GUESS["data"]["player"]


def listed(url, *filters):
    found = wordhall("events", "list", *filters, "--json", *at(url)).json["streams"]
    return [each["stream"] for each in found]


def shown(url, *filters):
    return wordhall("events", "show", *filters, "--json", *at(url)).json["events"]


def iso(milliseconds):
    return datetime.fromtimestamp(milliseconds / 1000, UTC).isoformat()


def test_a_closed_rooms_code_or_link_finds_its_games(log):
    link = f"https://words.example/room/{key_of(ROOM)}"

    for reference in (CODE.lower(), link, f"{link}/?from=qr", ROOM):
        assert listed(log, reference) == [ROOM, BATTLE]
    assert listed(log, "--room", CODE, "--type", "guessmarked") == [BATTLE]
    assert wordhall("replay", CODE, "--json", *at(log)).json["stream"] == BATTLE
    assert sorted(listed(log)) == STREAMS


def test_filters_narrow_each_other(log):
    guesses = [e for e in events_of(BATTLE) if e["type"] == "GuessMarked" and e["actor"] == ADA]
    versions = [guess["version"] for guess in guesses]
    filters = ("--game", BATTLE, "--player", ADA[:8], "--type", "GuessMarked")
    period = ("--since", iso(guesses[1]["at"]), "--until", iso(guesses[2]["at"]))

    assert [each["version"] for each in shown(log, *filters)] == versions
    assert [each["version"] for each in shown(log, *filters, *period)] == versions[1:2]
    assert [each["version"] for each in shown(log, *filters, "--limit", 2)] == versions[-2:]


def test_a_players_timeline_has_what_befell_everyone_but_no_rivals_move(log):
    events = shown(log, ROOM, "--player", ADA)

    assert events[-1]["type"] == "RoomClosed"
    assert {each["actor"] for each in events if each["type"] == "GuessMarked"} == {ADA}


def test_a_timeline_weaves_a_room_and_its_game_together(sqlite_log):
    timeline = wordhall("events", "show", CODE, *at(sqlite_log)).output

    marked = f"GuessMarked player={ADA[:8]} word={GUESS['data']['word']}"
    places = [timeline.index(each) for each in ("RoomOpened", marked, "LobbyReopened")]
    assert places == sorted(places)


def test_a_streams_events_keep_their_order_when_clocks_differ():
    early, late = (Record("battle-a", v, "", 1, "", at, "", "", "") for v, at in [(1, 9), (2, 5)])

    assert in_time_order([late, early]) == [early, late]


def test_a_replay_draws_the_board_at_a_version_and_says_what_changed(sqlite_log):
    word, marks = GUESS["data"]["word"], GUESS["data"]["marks"]
    tiles = "".join(
        {"G": f"[{letter}]", "Y": f"({letter})", "-": f" {letter} "}[mark]
        for letter, mark in zip(word, marks, strict=True)
    )

    before, after = (
        wordhall("replay", BATTLE, "--at", version, *at(sqlite_log)).output
        for version in (GUESS["version"] - 1, GUESS["version"])
    )

    assert f"{tiles}  {marks}" in after
    assert tiles not in before
    assert f"+ runs.{ADA[:8]}.rows[0]: {{word={word} marks={marks}}}" in after


def test_every_mode_can_be_stepped_through(sqlite_log):
    for stream in STREAMS:
        steps = wordhall("replay", stream, "--step", "--json", *at(sqlite_log)).json["steps"]

        assert [step["event"]["data"] for step in steps] == [e["data"] for e in events_of(stream)]


def test_an_export_of_one_game_replays_with_no_server_or_id(tmp_path):
    file = write_export(tmp_path / "bug.jsonl", events_of(BATTLE))

    assert "rank 1" in wordhall("replay", file, "--data-dir", tmp_path / "none").output
    assert "name one" in attempt("replay", EVERY_MODE).failure
    assert list(tmp_path.iterdir()) == [file]


def test_a_name_can_not_drive_the_terminal(sqlite_log):
    joined = first("PlayerJoined", ROOM)
    hostile = json.dumps(joined["data"] | {"name": "\x1b[2J\x9b\n\u202e[red]Ñ"})
    change = "UPDATE events SET data = $3 WHERE stream = $1 AND version = $2"
    sql(sqlite_log, "session", change, ROOM, joined["version"], hostile)

    for command in (("events", "show", ROOM), ("replay", ROOM, "--step")):
        output = wordhall(*command, *at(sqlite_log)).output
        assert "[red]Ñ" in output
        assert output.replace("\n", "").isprintable()
        assert "\n\\u202e" not in output
    assert wordhall("events", "export", ROOM, *at(sqlite_log)).output.isascii()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("events", "list", "IIII"), "no game or room has the id, link or code 'IIII'"),
        (("events", "show", "--room", BATTLE), "is not a room"),
        (("events", "show", "--player", "%"), "no player's id begins with '%'"),
        (("events", "show", "--type", "GuesMarked"), "did you mean GuessMarked"),
        (("events", "show", "--since", "lunch"), "'lunch' is not a time"),
        (("events", "list", "--since", "1h", "--until", "2h"), "--until must be later"),
        (("events", "export", "' OR 1=1 --\x1b"), "no game or room"),
        (("replay", BATTLE, "--at", "0"), "there is no version 0"),
        (("replay", BATTLE, "--file", "missing.jsonl"), "can't read missing.jsonl"),
    ],
)
def test_a_mistake_gets_one_line_that_names_it(sqlite_log, arguments, cause):
    ran = attempt(*arguments, *at(sqlite_log))

    assert cause in ran.failure
    assert ran.failure.isprintable()
    assert not ran.output


@pytest.mark.parametrize(
    "command",
    [
        "events list",
        "events show",
        "events tail",
        "events export",
        "events verify",
        "replay",
        "rebuild",
    ],
)
def test_looking_where_there_is_no_data_creates_none(command, tmp_path):
    folder = tmp_path / "typo"

    assert "no Wordhall data" in attempt(*command.split(), "--data-dir", folder).failure
    assert "no Wordhall data" in attempt(*command.split(), *at(f"sqlite://{folder}")).failure
    assert not folder.exists()


async def test_tail_shows_a_row_that_commits_after_a_later_one(postgres_url):
    def insert(stream, at):
        return Insert("events", [Record(stream, 1, "Any", 1, "{}", at, "", "", "")._asdict()])

    async def everything():
        return EVERYTHING

    async with (
        service_database(postgres_url, "gameplay") as database,
        open_log(Source(Path(), postgres_url)) as log,
    ):
        tail = Tail(log, everything)
        await tail.start(backlog=10)
        async with database.long_transaction(read_only=False) as slow:
            await slow.apply(insert("battle-early", at=1))
            await database.apply(insert("battle-later", at=2))
            assert [record.stream for record in await tail.poll()] == ["battle-later"]

        assert [record.stream for record in await tail.poll()] == ["battle-early"]
        assert await tail.poll() == []


def test_tail_follows_a_running_servers_room(serve, connect):
    ada = connect(serve)
    room, game = start_battle(ada)
    command = [WORDHALL, "events", "tail", ada.look(room).code, "--type", "GuessMarked", "--json"]
    with subprocess.Popen(
        [*command, "--data-dir", serve.data_dir], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as tail:
        try:
            assert tail.stderr.readline().startswith(b"Waiting")
            ada.do(game, guess="ZAXES")

            assert json.loads(tail.stdout.readline())["data"]["word"] == "ZAXES"
        finally:
            tail.send_signal(signal.SIGINT)
        assert b"Traceback" not in tail.stderr.read()
