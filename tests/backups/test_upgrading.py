"""A site that the second release ran opens whole, and no more openly, in this one.

Its backup lacks only the built-in list, which every start adds. The JSON file names what is in it.
"""

import json
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.clubs.steps import ask, get, table
from tests.log.tools import at, attempt, wordhall
from tests.support.operator import Operator
from tests.support.server import Server
from tests.support.waiting import wait_until
from wordhall_chassis.clock import wall_clock
from wordhall_gateway.identity.tokens import Tokens
from wordhall_words.generated_names import public_name

BACKUP = Path(__file__).parent / "kept/0002-groups.zip"
KEPT = json.loads(BACKUP.with_suffix(".json").read_text())


@pytest.fixture(scope="module", params=["serve", pytest.param("up", marks=pytest.mark.long)])
def site(request, tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("upgraded"), request.param)
    wordhall("restore", BACKUP, "--for", request.param, "--data-dir", server.data_dir)
    with server:
        assert server.http.get("/").status_code == 401
        wait_until(lambda: server.http.post("/", data={"password": "open sesame"}).is_redirect)
        yield server


def player(site, name):
    tokens = Tokens((site.data_dir / "token.secret").read_text(), wall_clock)
    id = KEPT["players"][name]
    headers = {"Authorization": f"Bearer {tokens.issue(id).text}"}
    return SimpleNamespace(server=site, id=id, headers=headers)


def test_the_notice_is_still_up(site):
    wait_until(lambda: site.http.get("/api/notice").json()["notice"] == "Back at six")


def test_a_saved_name_stays_public_and_a_rooms_name_does_not(site):
    def ranked():
        return {each["name"] for each in site.http.get("/api/rankings/xp/all").json()["entries"]}

    wait_until(lambda: ranked() == {"Ada Saved", public_name(KEPT["players"]["bo"], "en")})


def test_the_club_and_its_homework_carry_on(site):
    ada = player(site, "ada")

    assert [each["club"] for each in get(ada, "clubs")["clubs"]] == [KEPT["club"]]
    path = f"{KEPT['homework']}/results"
    members = wait_until(lambda: ask(ada, "GET", path).json().get("members"))
    assert [(each["name"], each["status"]) for each in members] == [
        ("Bo", "finished"),
        ("Cy", "begun"),
    ]
    assert table(ada, {"club": KEPT["club"]}, "all") == [(1, "Bo", 5), (2, "Ada", 0), (2, "Cy", 0)]
    [unfinished] = get(player(site, "cy"), "players/me/unfinished-games")["games"]
    assert unfinished["game"] == KEPT["unfinishedRun"]


def test_what_the_operator_did_holds_and_is_still_listed(site):
    refusals = [ask(player(site, name), "GET", "players/me").json() for name in ("di", "ed", "flo")]
    operator = Operator(site)

    assert [each["params"]["reason"] for each in refusals] == ["banned", "deleted", "signed_out"]
    assert get(player(site, "cy"), "players/me/history")["games"] == []
    logged = [each["action"] for each in operator.get("actions")["actions"]]
    assert logged == ["private", "notice", "ban", "void"]
    assert operator.get("reports")["total"] == 1
    assert (
        operator.get("search", q="Bo Fullname")["players"][0]["playerId"] == KEPT["players"]["bo"]
    )


@pytest.mark.parametrize("option", [["--refused"], ["--trace", "6b38a1f04c9e77d2"]])
def test_a_tool_that_needs_newer_tables_says_how_to_get_them(database_url, option):
    wordhall("restore", BACKUP, *at(database_url))

    assert (
        "Start this version on them"
        in attempt("events", "show", *option, *at(database_url)).failure
    )
