"""An action reaches every place that it should, wholly, and the log says what it changed."""

from types import SimpleNamespace

import pytest

from tests.admin.steps import named, own, queued, ranked, report, won_classic
from tests.clubs.steps import ask, found, get, join, play_daily_word, table
from tests.support.client import start_battle
from tests.support.dates import today
from tests.support.names import fresh_name
from tests.support.operator import Operator
from tests.support.waiting import wait_until


def members(player, club):
    return [each["name"] for each in get(player, f"clubs/{club['club']}/members")["members"]]


def reason_of(reply):
    return reply.json()["params"]["reason"]


def troublemaker(server, connect):
    """Bo has one name in the rankings, in Ada's club and in her room."""
    ada, bo = connect(server), connect(server)
    name, club, room = named(bo), found(ada), ada.create_room()
    join(bo, club, name).raise_for_status()
    ada.do(room, join={"name": "Ada"})
    bo.do(room, join={"name": name})
    play_daily_word(bo)
    wait_until(lambda: name in str(table(ada, club)))
    return SimpleNamespace(ada=ada, bo=bo, name=name, club=club, room=room)


@pytest.fixture
def rude(serve, connect):
    return troublemaker(serve, connect)


def test_a_rename_reaches_clubs_is_told_and_cannot_be_undone_by_the_player(operator, rude):
    ada, bo, club = rude.ada, rude.bo, rude.club

    logged = operator.do(f"players/{bo.id}/rename", name="Polite")

    assert (logged["subjectName"], logged["detail"]) == (rude.name, "Polite")
    assert f"({rude.name}) Polite" in operator.command("actions")
    assert members(ada, club) == ["Ada", "Polite"]
    wait_until(lambda: "Polite" in str(table(ada, club)))
    assert get(bo, "players/me")["renamedAtMs"] > 0
    again = rude.name.upper()
    assert reason_of(ask(bo, "PUT", "players/me/name", name=again)) == "name_barred"
    assert reason_of(join(bo, found(ada), again)) == "name_barred"
    refusal = bo.attempt(bo.create_room(), join={"name": again}).refusal
    assert refusal.params["reason"] == "name_barred"
    bo.do(rude.room, leave={})
    bo.do(rude.room, join={"name": "Another"})
    assert [each.name for each in ada.look(rude.room).members] == ["Ada", "Polite"]


def test_a_ban_hides_the_name_and_an_unban_puts_back_all_that_it_took(operator, rude):
    ada, bo, club = rude.ada, rude.bo, rude.club
    points = table(ada, club)
    report(ada, "name", name=rude.name).raise_for_status()

    def shown():
        ranking = get(ada, f"rankings/daily-word/{today(ada)}?limit=100")
        return [rude.name in str(each) for each in (ranking, members(ada, club), table(ada, club))]

    operator.do(f"players/{bo.id}/ban")

    assert queued(operator, bo.id) == []
    wait_until(lambda: not any(shown()))
    assert [each.name for each in ada.look(rude.room).members] == ["Ada"]

    operator.do(f"players/{bo.id}/unban")

    wait_until(lambda: all(shown()) and table(ada, club) == points)
    room = ada.look(rude.room)
    assert [each.name for each in room.members] == ["Ada", rude.name]
    assert not room.departures


def test_a_name_used_only_in_a_club_can_be_reported_and_found(serve, operator, connect):
    ada, bo, name, title = connect(serve), connect(serve), fresh_name(), fresh_name()
    club = found(ada, name=title)
    join(bo, club, name).raise_for_status()

    assert report(ada, "name", name=name, playerId=bo.id).is_success
    assert report(bo, "name", name=title).is_success

    assert queued(operator, bo.id)[0]["complaint"]["name"]["name"] == name
    assert queued(operator, ada.id)[0]["complaint"]["name"]["name"] == title
    [player] = operator.get("search", q=name)["players"]
    assert (player["playerId"], player["otherNames"]) == (bo.id, [name])


def test_a_closed_room_says_who_closed_it_and_why(serve, operator, connect):
    ada = connect(serve)
    room, _ = start_battle(ada)

    operator.command("close-room", f"{serve.url}/{room.replace('-', '/')}", "--reason", "Spam")

    assert ada.look(room).closed_by_operator
    closing = f"SELECT actor, data FROM events WHERE stream = '{room}' AND type = 'RoomClosed'"
    [(actor, data)] = serve.query("session", closing)
    assert (actor, "Spam" in data) == ("operator", True)


def test_an_unvoid_puts_the_result_back_everywhere(serve, operator, connect):
    ada = connect(serve)
    date = today(ada)
    club, daily = found(ada), play_daily_word(ada, date=date)
    won_classic(ada)
    wait_until(lambda: table(ada, club)[0][2] > 0)

    def records():
        counted = operator.get(f"players/{ada.id}")["player"]["games"]
        return ranked(ada, "xp")["score"], own(ada, "history"), table(ada, club), counted, word()

    def word():
        [state] = get(ada, f"home?today={date}")["today"]["dailies"]
        return state["finished"], state["voided"], state["streak"]["current"]

    before = records()
    operator.command("void", ada.id, daily)
    wait_until(lambda: all(now != then for now, then in zip(records(), before, strict=True)))
    assert word() == (True, True, 0)

    operator.command("unvoid", ada.id, daily)
    wait_until(lambda: records() == before)


def test_the_operator_appoints_an_organiser_for_a_club_that_has_none(serve, operator, connect):
    ada, bo, stranger = connect(serve), connect(serve), connect(serve)
    club = found(ada, bo)["club"]
    operator.do(f"players/{ada.id}/delete")
    wait_until(lambda: get(bo, f"clubs/{club}")["members"] == 1)
    assert not get(bo, f"clubs/{club}")["you"]["organiser"]

    assert operator.attempt(f"clubs/{club}/appoint", player=stranger.id).status_code == 404
    operator.command("appoint", club, bo.id)

    assert get(bo, f"clubs/{club}")["you"]["organiser"]


def test_a_ban_that_postgres_cuts_off_half_way_is_logged_and_finishes_by_itself(up, connect):
    operator, rude = Operator(up), troublemaker(up, connect)
    up.query(
        "session",
        f"""
        CREATE FUNCTION outage() RETURNS trigger LANGUAGE plpgsql
        AS 'BEGIN RAISE read_only_sql_transaction; END';
        CREATE TRIGGER outage BEFORE INSERT ON events FOR EACH ROW
        WHEN (new.stream = '{rude.room}') EXECUTE FUNCTION outage()
        """,
    )
    try:
        reply = operator.attempt(f"players/{rude.bo.id}/ban")
    finally:
        up.query("session", "DROP FUNCTION outage CASCADE")
    assert (reply.status_code, reply.json()["pending"]) == (200, True)

    up.advance(10)

    wait_until(lambda: not operator.get(f"players/{rude.bo.id}")["actions"][0]["pending"])
    assert len(rude.ada.look(rude.room).members) == 1
    assert rude.name not in members(rude.ada, rude.club)
