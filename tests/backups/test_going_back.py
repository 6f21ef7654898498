"""Backups on a schedule, and restoring an older one."""

from tests.backups.tools import KEPT
from tests.clubs.steps import ask, play_daily_word
from tests.log.tools import attempt, wordhall
from tests.support.server import Server
from tests.support.waiting import wait_until
from wordhall_cli.backup.file import made_at


def test_only_the_newest_dated_backups_are_kept(site, tmp_path):
    (folder := tmp_path / "backups").mkdir()
    older, old = (f"wordhall-2020-01-0{day}T030000Z.zip" for day in (1, 2))
    for name in (older, old, "wordhall-mine.zip"):
        (folder / name).write_bytes(KEPT.read_bytes())

    wordhall("backup", folder, "--keep", "2", "--data-dir", site.path)

    first, new, mine = sorted(folder.iterdir())
    assert (first.name, mine.name) == (old, "wordhall-mine.zip")
    assert made_at(new) > made_at(first)


def test_a_player_deleted_since_stays_deleted_if_a_later_backup_knows(tmp_path, connect):
    def ranked(server):
        return {each["name"] for each in server.http.get("/api/rankings/xp/all").json()["entries"]}

    for name in ("first", "second"):
        (tmp_path / name).mkdir()
    with Server(tmp_path / "first", "serve") as first:
        ada, bo = connect(first), connect(first)
        for player, name in ((ada, "Ada"), (bo, "Bo")):
            ask(player, "PUT", "players/me/name", name=name).raise_for_status()
            play_daily_word(player)
        wait_until(lambda: ranked(first) == {"Ada", "Bo"})
        wordhall("backup", tmp_path / "monday.zip", "--data-dir", first.data_dir)
        ask(bo, "DELETE", "players/me").raise_for_status()
        wordhall("backup", tmp_path / "tuesday.zip", "--data-dir", first.data_dir)
    second = Server(tmp_path / "second", "serve")

    wordhall("restore", tmp_path / "monday.zip", "--data-dir", second.data_dir)

    export = ("events", "export", "--data-dir", second.data_dir)
    assert "Start it once" in attempt(*export).failure
    with second:
        bo.server = second
        wait_until(lambda: ranked(second) == {"Ada"})
        wait_until(lambda: ask(bo, "PUT", "players/me/name", name="Bo").status_code == 401)
        wait_until(lambda: "Bo" not in str(second.events(f"player-{bo.id}", "NameChosen")))
        assert '"Ada"' in wordhall(*export).output
