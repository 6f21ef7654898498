"""Pupils and their cards, on a real server."""

import json
from functools import partial

import httpx
import pytest

from tests.clubs.steps import ask, enrol, found, get, play_daily_word, signed_in, table, try_card
from tests.homework.steps import open_run, set_spellings, spell
from tests.log.tools import wordhall
from tests.support.dates import today
from tests.support.server import Server
from tests.support.waiting import wait_until


@pytest.fixture
def school(serve, connect):
    club = found(teacher := connect(serve), parent := connect(serve))
    [card] = enrol(teacher, club, "Ana")
    return teacher, f"clubs/{club['club']}", signed_in(connect(serve), card), parent


def reason(reply):
    return reply.json()["params"]["reason"]


def test_a_card_brings_its_pupil_back_however_it_is_typed_until_it_is_replaced(server, connect):
    club = found(teacher := connect(server))
    [card] = enrol(teacher, club, " Ana ", "")
    ana, code = signed_in(connect(server), card), card["code"]
    assert len(code) == 8
    assert not set(code) & set("01ILO")
    assert try_card(server, f"{code[:4].lower()} {code[4:]}").json()["playerId"] == ana.id
    assert code not in json.dumps(server.events(f"player-{ana.id}", service="session"))

    new = ask(teacher, "POST", f"clubs/{club['club']}/pupils/{ana.id}/card").json()

    assert reason(try_card(server, code)) == "wrong_card"
    wait_until(lambda: ask(ana, "GET", "clubs").status_code == 401)
    assert get(signed_in(connect(server), new), "clubs")["clubs"][0]["you"]["name"] == "Ana"


def test_an_accent_does_not_send_a_pupil_to_the_end_of_the_list(serve, connect):
    club = found(teacher := connect(serve))
    enrol(teacher, club, "Zed", "Émile")

    members = get(teacher, f"clubs/{club['club']}/members")["members"]

    assert [each["name"] for each in members][-2:] == ["Émile", "Zed"]


def test_a_retry_makes_the_same_pupils_once(serve, connect):
    club = found(teacher := connect(serve))
    path, headers = f"/api/clubs/{club['club']}", teacher.headers | {"Idempotency-Key": "once"}

    first, second = (
        serve.http.post(f"{path}/pupils", json={"names": ["Ana", "Ben"]}, headers=headers).json()
        for _ in range(2)
    )

    assert first == second
    assert get(teacher, f"clubs/{club['club']}")["pupils"] == 2
    assert try_card(serve, first["pupils"][1]["code"]).is_success


@pytest.mark.parametrize("name", ["ana", "Ada", "A name that is far too long"])
def test_a_bad_name_is_named_and_nobody_is_added(serve, connect, name):
    club = found(teacher := connect(serve))

    refused = ask(teacher, "POST", f"clubs/{club['club']}/pupils", names=["Ana", name])

    assert refused.json()["detail"].startswith(f"{name}: ")
    assert get(teacher, f"clubs/{club['club']}")["pupils"] == 0


def test_the_organisers_link_works_once_and_only_for_the_classs_own_pupils(serve, school, connect):
    teacher, path, ana, parent = school
    other = found(stranger := connect(serve))

    code = ask(teacher, "POST", f"{path}/pupils/{ana.id}/link").json()["code"]

    assert [try_card(serve, code).status_code for _ in range(2)] == [201, 404]
    for way in ("link", "card"):
        assert ask(teacher, "POST", f"{path}/pupils/{parent.id}/{way}").status_code == 404
        assert ask(parent, "POST", f"{path}/pupils/{ana.id}/{way}").status_code == 403
        assert (
            ask(stranger, "POST", f"clubs/{other['club']}/pupils/{ana.id}/{way}").status_code == 404
        )


def test_a_pupil_cannot_leave_the_classs_care(serve, school, connect):
    teacher, path, ana, _ = school
    invitation = found(connect(serve))["invitation"]
    attempts = [
        ask(ana, "POST", "rooms", mode="battle"),
        ask(ana, "POST", "quick-play", mode="battle", language="en"),
        ask(ana, "POST", "clubs", name="Mine", memberName="Ana"),
        ask(ana, "POST", f"club-invitations/{invitation}", memberName="Ana"),
        ask(ana, "DELETE", f"{path}/members/me"),
        ask(ana, "PUT", f"{path}/members/me/name", name="Queen"),
        ask(ana, "PUT", "players/me/name", name="Ana Ruiz"),
        *(ask(ana, "POST", f"players/me/{each}") for each in ("transfer", "recovery-code")),
        ask(ana, "POST", "players/me/sign-out-others"),
        ask(ana, "DELETE", "players/me"),
    ]

    assert set(map(reason, attempts)) == {"not_for_pupils"}
    assert ask(teacher, "PUT", f"{path}/members/{ana.id}/role", organiser=True).status_code == 422
    assert ana.attempt(f"setword-{'a' * 16}", begin="Ana").refusal.code == "not_for_pupils"


def test_a_pupil_plays_only_with_the_class_and_under_their_class_name(serve, school, connect):
    teacher, path, ana, _ = school
    stranger, room = (
        connect(serve),
        ask(teacher, "POST", f"{path}/rooms", mode="battle").json()["room"],
    )

    ana.do(room, join={"name": ""})

    assert [each.name for each in ana.look(room).members] == ["Ana"]
    assert stranger.attempt(room, join={"name": "Eve"}).refusal.code == "class_only"
    assert (
        ana.attempt(stranger.create_room(), join={"name": "Ana"}).refusal.code == "not_your_class"
    )


def test_a_pupils_daily_counts_in_the_class_and_on_no_ranking(serve, school):
    teacher, path, ana, _ = school

    play_daily_word(ana)

    assert table(teacher, {"club": path.removeprefix("clubs/")})[0][1] == "Ana"
    assert get(ana, f"rankings/daily-word/{today(ana)}")["you"] is None
    assert not serve.query("leaderboard", f"SELECT 1 FROM standings WHERE player = '{ana.id}'")


def test_closing_a_class_deletes_its_pupils_and_nobody_else(server, connect):
    club = found(teacher := connect(server), parent := connect(server))
    [card] = enrol(teacher, club, "Anastasia")

    ask(teacher, "DELETE", f"clubs/{club['club']}").raise_for_status()

    wait_until(lambda: try_card(server, card["code"]).status_code == 404)
    wait_until(lambda: "Anastasia" not in str(server.events(club["club"], service="session")))
    assert not get(parent, "players/me")["deleted"]


def test_one_device_that_guesses_is_stopped_and_the_school_is_not(serve, school, connect):
    teacher, path, _, _ = school
    guesser, [card] = connect(serve), enrol(teacher, {"club": path.removeprefix("clubs/")}, "Ben")

    wait_until(lambda: ask(guesser, "POST", "pupil-sign-ins", code="CCCCCCCC").status_code == 429)

    assert try_card(serve, card["code"]).is_success


def test_on_a_private_site_a_card_opens_the_door_for_as_long_as_it_works(tmp_path):
    with Server(tmp_path, "serve", site_password="sesame") as site:
        teacher, tablet = httpx.Client(base_url=site.url), httpx.Client(base_url=site.url)
        teacher.post("/", data={"password": "sesame"})
        teacher.headers["Authorization"] = f"Bearer {teacher.post('/api/players').json()['token']}"
        club = teacher.post("/api/clubs", json={"name": "4B", "memberName": "Ms O"}).json()["club"]
        [card] = teacher.post(f"/api/clubs/{club}/pupils", json={"names": ["Ana"]}).json()["pupils"]
        assert tablet.get("/").status_code == 401

        signing = tablet.post("/api/pupil-sign-ins", json={"code": card["code"]})

        assert tablet.get("/").status_code == 200
        assert "Max-Age" not in signing.headers["set-cookie"]
        teacher.post(f"/api/clubs/{club}/pupils/{card['playerId']}/card")
        assert tablet.get("/").status_code == 401
        teacher.close(), tablet.close()


@pytest.mark.long
def test_a_class_survives_a_backup_and_a_rebuild(tmp_path, connect):
    with Server(tmp_path, "serve") as site:
        club = found(teacher := connect(site))
        [card] = enrol(teacher, club, "Ana")
        ana, page = signed_in(connect(site), card), f"clubs/{club['club']}/progress"
        spell(ana, open_run(ana, set_spellings(teacher, club, "said")), said="sed")
        before = get(teacher, page)
        wordhall("backup", tmp_path / "site.zip", "--data-dir", site.data_dir)
    (tmp_path / "new").mkdir()
    teacher.server = restored = Server(tmp_path / "new", "serve")
    wordhall("restore", tmp_path / "site.zip", "--data-dir", restored.data_dir)
    wordhall("rebuild", "--data-dir", restored.data_dir)

    with restored:
        assert try_card(restored, card["code"]).json()["playerId"] == ana.id
        assert get(teacher, page) == before


def test_the_operator_finds_bans_and_deletes_a_pupil_but_cannot_appoint_one(tmp_path, connect):
    with Server(tmp_path, "serve", admin_key="k" * 32) as site:
        club = found(teacher := connect(site))
        [card] = enrol(teacher, club, "Anastasia")
        admin, pupil = (
            partial(site.http.request, headers={"X-Admin-Key": "k" * 32}),
            card["playerId"],
        )

        assert pupil in admin("GET", "/api/admin/search?q=anastasia").text
        appoint = admin("POST", f"/api/admin/clubs/{club['club']}/appoint", json={"player": pupil})
        assert reason(appoint) == "pupil_as_organiser"
        admin("POST", f"/api/admin/players/{pupil}/ban", json={}).raise_for_status()
        assert reason(try_card(site, card["code"])) == "banned"
        admin("POST", f"/api/admin/players/{pupil}/delete", json={}).raise_for_status()
        wait_until(lambda: get(teacher, f"clubs/{club['club']}")["pupils"] == 0)
