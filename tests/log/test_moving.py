"""Exports as backups, as bug reports and as the way to Postgres; and `rebuild`."""

import json
import re
from pathlib import Path

import pytest

from tests.log.tools import (
    EVENTS,
    EVERY_MODE,
    LINES,
    STREAMS,
    at,
    attempt,
    first,
    sql,
    wordhall,
    write_lines,
)
from tests.support.client import start_battle
from tests.support.server import Server
from tests.support.waiting import wait_until
from wordhall.session.v1.room_pb2 import PHASE_GAME_OVER
from wordhall_chassis.clock import DAY, wall_clock
from wordhall_chassis.database import Insert
from wordhall_chassis.events.store import Record
from wordhall_chassis.streams import key_of, kind_of
from wordhall_cli.event_log.archive import exporting
from wordhall_cli.event_log.opening import open_log
from wordhall_cli.event_log.options import Source
from wordhall_cli.launch.data_dir import DataDir
from wordhall_cli.launch.stored_data import service_database
from wordhall_gameplay.days.dates import ends_everywhere

RANKING_TABLES = ("results", "players", "standings", "score_counts")


def rankings(url):
    return {t: sorted(sql(url, "leaderboard", f"SELECT * FROM {t}")) for t in RANKING_TABLES}


def exported(file, *arguments):
    file.write_text(wordhall("events", "export", *arguments).output)
    return file


def lines_of(text):
    return [json.loads(line) for line in text.splitlines()]


def test_every_mode_moves_from_sqlite_to_postgres_with_its_replays_and_rankings(
    sqlite_log, postgres_url, tmp_path
):
    backup = exported(tmp_path / "backup", "--with-keys", *at(sqlite_log))

    wordhall("events", "import", backup, *at(postgres_url))

    assert lines_of(backup.read_text())[1:] == LINES[1:]
    there = lines_of(wordhall("events", "export", "--with-keys", *at(postgres_url)).output)
    assert sorted(there[1:], key=str) == sorted(LINES[1:], key=str)
    for stream in {stream.partition("-")[0]: stream for stream in STREAMS}.values():
        before, after = (
            wordhall("replay", stream, "--step", *at(url)).output
            for url in (sqlite_log, postgres_url)
        )
        assert before == after
    for url in (sqlite_log, postgres_url):
        wordhall("rebuild", *at(url))
    assert rankings(postgres_url) == rankings(sqlite_log)
    modes = sql(
        postgres_url, "leaderboard", "SELECT DISTINCT split_part(game, '-', 1) FROM results"
    )
    assert sorted(modes) == [("battle",), ("classic",), ("grid",), ("guesser",)]


def test_a_waiting_report_moves_with_the_site(sqlite_log, postgres_url, tmp_path):
    report = ("0123456789ab", "ada", "", '{"problem":{"text":"My score"}}', wall_clock())
    sql(sqlite_log, "session", "INSERT INTO reports VALUES ($1, $2, $3, $4, $5)", *report)

    wordhall("events", "import", exported(tmp_path / "all", *at(sqlite_log)), *at(postgres_url))

    assert sql(postgres_url, "session", "SELECT * FROM reports") == [report]


def test_a_rebuild_repairs_the_rankings_and_deleted_players_stay_deleted(log):
    wordhall("rebuild", *at(log))
    right = rankings(log)
    sql(log, "leaderboard", "UPDATE standings SET score = score + 1")
    sql(log, "leaderboard", "DELETE FROM players")
    sql(log, "leaderboard", "DELETE FROM results WHERE game LIKE 'grid-%'")

    assert wordhall("rebuild", "--json", *at(log)).json["events"] == len(EVENTS)

    assert rankings(log) == right
    deleted = first("ErasureAsked")["data"]["player"]
    assert first("ClassicStarted", where=lambda data: data["player"] == deleted)
    assert deleted not in str([right["results"], right["standings"]])


def test_a_rebuild_from_a_damaged_log_stops_and_removes_nothing(sqlite_log):
    wordhall("rebuild", *at(sqlite_log))
    before = rankings(sqlite_log)
    sql(sqlite_log, "gameplay", "UPDATE events SET data = '' WHERE type = 'BattleEnded'")

    assert "unreadable" in attempt("rebuild", *at(sqlite_log)).failure
    assert rankings(sqlite_log) == before


def test_a_rebuild_beside_a_running_server_gives_what_the_announcements_did(server, connect):
    ada = connect(server)
    _, finished = start_battle(ada)
    ada.do(finished, guess=server.hidden_word(finished, ada.id))
    server.advance(60)
    query = f"SELECT * FROM results WHERE game = '{finished}'"
    announced = wait_until(lambda: server.query("leaderboard", query))
    _, running = start_battle(ada, duration_seconds=300)
    data = DataDir(server.data_dir)
    url = data.last_run().get("settings", {}).get("database_url", data.sqlite_url)
    sql(url, "leaderboard", "DELETE FROM results WHERE game = $1", finished)

    wordhall("rebuild", "--data-dir", server.data_dir)

    assert server.query("leaderboard", query) == announced
    ada.do(running, guess="ZAXES")


@pytest.mark.long
def test_a_running_game_carries_on_in_a_new_server(serve, connect, tmp_path):
    ada = connect(serve)
    upload = serve.http.post(
        "/api/word-lists?answersOnly=true", content="niños señor".encode(), headers=ada.headers
    )
    room, game = start_battle(ada, word_list=upload.json()["list"]["id"], duration_seconds=300)
    ada.do(game, "first", guess=serve.hidden_word(game, ada.id))
    file = exported(tmp_path / "room.jsonl", room, "--with-keys", "--data-dir", serve.data_dir)
    assert "CRANE" not in file.read_text()  # Every server has the list that this one extends.
    new = Server(tmp_path, "serve", token_secret=DataDir(serve.data_dir).secret("token"))
    new.advance(serve._offset / 1000)

    wordhall("events", "import", file, "--data-dir", new.data_dir)

    with new:
        ada.close()
        ada.server = new
        ada.connect()
        ada.do(game, "first", guess="NIÑOS")  # A resend is still known for one.
        ada.do(game, guess="CRANE")
        ada.do(game, guess=new.hidden_word(game, ada.id))
        new.advance(300)
        ada.look(room, until=lambda view: view.phase == PHASE_GAME_OVER)
        assert ada.look(game).result.placings[0].standing.score == 10
        wait_until(lambda: new.query("leaderboard", "SELECT * FROM results"))


def test_a_backup_holds_the_installed_lists_and_one_game_only_its_own(sqlite_log, tmp_path):
    (tmp_path / "words").write_text("gato perro")
    old, new = tmp_path / "old", tmp_path / "new"
    wordhall("words", "add", "pets", tmp_path / "words", "--data-dir", old)

    wordhall("events", "import", exported(tmp_path / "all", "--data-dir", old), "--data-dir", new)

    query = "SELECT name, answers FROM names JOIN pieces USING (list_id) ORDER BY length"
    restored = sql(DataDir(new).sqlite_url, "dictionary", query)
    assert restored == [("pets", "GATO"), ("pets", "PERRO")]
    for ranked in (True, False):
        game = first("BattleStarted", where=lambda data, r=ranked: data["ranked"] == r)["stream"]
        export = lines_of(wordhall("events", "export", game, *at(sqlite_log)).output)
        assert bool(export[-1]["rows"]) != ranked


async def test_an_export_sees_one_moment_and_holds_up_no_game(database_url):
    opening = Record("battle-new", 1, "Any", 1, "{}", 0, "", "", "")
    async with (
        service_database(database_url, "gameplay") as database,
        open_log(Source(Path(), database_url), snapshot=True) as log,
    ):
        assert await log.count() == 0

        await database.apply(Insert("events", [opening._asdict()]))

        assert await log.count() == 0


def test_an_anonymized_export_has_no_name_id_link_or_secret(sqlite_log, tmp_path):
    def values(field):
        return {event["data"][field] for event in EVENTS if event["data"].get(field)}

    file = exported(tmp_path / "anonymous", "--anonymize", *at(sqlite_log))

    text = json.dumps(lines_of(file.read_text()), ensure_ascii=False)
    codes = {json.dumps(e["data"]["code"]) for e in EVENTS if e["type"] == "RoomOpened"}
    private = {
        *re.findall(r"[0-9a-f]{8}-[0-9a-f-]{27}", json.dumps(LINES)),
        *(key_of(stream) for stream in STREAMS if not stream.startswith("day-")),
        *(f'"code": {code}' for code in codes),
        *(value for field in ("name", "challenge_key", "secret_hash") for value in values(field)),
        *map(str, values("seed")),
        "Clase de Ada",
        "WordDrawn",
    }
    assert [each for each in private if each in text] == []


def test_a_daily_is_anonymized_only_once_its_date_is_over_everywhere(sqlite_log, monkeypatch):
    daily = first("ClassicStarted", where=lambda data: data["daily_date"])["data"]
    board = first("RoundStarted", "grid-daily")["data"]["board"]
    over_at = ends_everywhere(daily["daily_date"])

    for now in (over_at - 1, over_at):
        monkeypatch.setattr(exporting, "wall_clock", lambda now=now: now)
        text = wordhall("events", "export", "--anonymize", *at(sqlite_log)).output

        assert (daily["word"] in text, board in text) == (now == over_at, now == over_at)


def test_homework_of_each_kind_is_anonymized_only_after_its_latest_last_date(monkeypatch, tmp_path):
    lines, closes_at = lines_of(EVERY_MODE.with_name("0011-class.jsonl").read_text()), {}
    for line in lines:
        if terms := line.get("data", {}).get("terms"):
            terms["closes_at"] += DAY * (line["version"] > 1)  # Each change gives more time.
            closes_at.setdefault(line["stream"], []).append(terms["closes_at"])
    assert {kind_of(stream) for stream in closes_at} == {"assignment", "homework", "spell"}
    assert any(times[-1] > times[0] for times in closes_at.values())
    file = write_lines(tmp_path / "class", lines)

    for stream, times in closes_at.items():
        for now in (max(times) - 1, max(times)):
            monkeypatch.setattr(exporting, "wall_clock", lambda now=now: now)
            text = wordhall("events", "export", stream, "--anonymize", "--file", file).output

            assert (f'"stream":"{kind_of(stream)}-' in text) == (now == max(times))


def test_an_anonymized_export_gives_the_same_scores(sqlite_log, tmp_path, monkeypatch):
    monkeypatch.setattr(exporting, "wall_clock", lambda: EVENTS[0]["at"] + 7 * DAY)
    url = f"sqlite://{tmp_path}"
    file = exported(tmp_path / "anonymous", "--anonymize", *at(sqlite_log))
    wordhall("events", "import", file, *at(url))

    for each in (url, sqlite_log):
        wordhall("rebuild", *at(each))

    assert rankings(url)["score_counts"] == rankings(sqlite_log)["score_counts"] != []
