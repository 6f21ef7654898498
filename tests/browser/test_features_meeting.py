"""Where two features meet, the screen still says what happened."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_screen
from tests.browser.classic_steps import copied_by
from tests.browser.devices import Network
from tests.browser.grid_steps import pass_time
from tests.browser.homework_steps import begin_try, link, set_word
from tests.browser.profile_steps import device_of
from tests.browser.steps import button, download, expect_draft, guess, heading
from tests.clubs.steps import ask, found, get, play_daily_word
from tests.session.steps import end, lead, start
from tests.support.client import start_battle
from tests.support.dates import today
from tests.support.operator import Operator
from tests.support.waiting import wait_until
from wordhall_gameplay.days.dates import days_after

pytestmark = pytest.mark.long


def page_of(stream):
    return f"/{stream.replace('-', '/', 1)}"


def test_a_host_stays_in_the_room_through_a_review_and_finds_its_results_later(
    devices, serve, connect
):
    teacher, ada, ben = (connect(serve) for _ in range(3))
    room = lead(teacher, {"Ada": ada, "Ben": ben})
    desk = device_of(devices.laptop, teacher, "/")
    desk.get_by_role("navigation", name="Carry on").get_by_role("link").click()
    pupil = device_of(devices.phone, ben, page_of(room))
    for _ in range(4):
        teacher.do(room, new_game={})
        game = start(teacher, room)
        ada.do(game, guess=serve.hidden_word(game, ada.id))
        end(teacher, room)

    teacher.do(room, remove_player={"player_id": ada.id})
    expect(heading(pupil, "Ada wins")).to_be_visible()
    link(pupil, "Review").click()
    expect(heading(pupil, "Guesses by Ada")).to_be_visible()
    ben.close()
    check_screen(pupil, "review in a room")
    link(pupil, "Back to the room").click()
    link(pupil, "Watch replay").click()
    teacher.do(room, new_game={})
    assert all(each.connected for each in teacher.look(room).members)
    start(teacher, room)
    expect_draft(pupil, "")
    end(teacher, room)

    serve.advance(65 * 60)
    expect(heading(desk, "This room has closed")).to_be_visible()
    desk.goto("/profile")
    link(desk, "5 games").click()
    expect(desk.get_by_role("row", name="Ada").get_by_role("cell")).to_have_text(
        [re.compile("1"), "30", "10", "–", "40"]
    )
    assert b"Ada" in download(desk, "Save all games").read_bytes()
    check_screen(desk, "results of a closed room")


def test_a_host_whose_room_the_operator_closed_has_its_results_and_can_report_its_game(
    devices, serve, connect
):
    host, ada, operator = connect(serve), connect(serve), Operator(serve)
    room = lead(host, {"Ada": ada})
    host.do(room, set_playing=True)
    game = start(host, room)
    end(host, room)
    wait_until(lambda: get(host, "players/me/profile")["latestGame"] == game)
    operator.command("close-room", room)

    page = device_of(devices.phone, host, page_of(room))
    expect(button(page, "Save last game")).to_be_visible()
    page.goto("/rankings")
    button(page, "Settings").click()
    button(page, "Report a problem").click()
    button(page, "Send report").click()

    wait_until(lambda: game in str(operator.get("reports")))


def test_what_maintenance_stopped_can_be_begun_after_it(devices, serve):
    ben = devices.phone(set_word(devices.phone("/setword"), "otter"))
    ben.get_by_label("Nickname").fill("Ben")
    cy = devices.phone()
    button(cy, "Play now").click()
    expect(cy.get_by_role("timer")).to_be_visible()

    with Operator(serve).maintenance():
        expect(ben.get_by_text("Maintenance:")).to_be_visible()
        wait_until(lambda: serve.events("site-status")[-1]["on"])
        button(ben, "Play").click()
        serve.advance(15)
        for page in (ben, cy):
            expect(page.get_by_role("alert").filter(has_text="during maintenance")).to_be_visible()

    expect(ben.get_by_text("during maintenance")).to_have_count(0)
    wait_until(lambda: not serve.events("site-status")[-1]["on"])
    begin_try(ben, "Ben")
    button(cy, "Play again").click()
    expect(cy.get_by_role("timer")).to_be_visible()


def test_a_language_chosen_for_one_word_stays_there_and_a_shared_daily_keeps_its_own(devices):
    ada = devices.phone("/setword")
    ada.get_by_role("radio", name="French").check()
    ben = devices.phone(set_word(ada, "pâté"), locale="en-GB")
    begin_try(ben, "Ben")
    expect(ben.get_by_text("Words: French")).to_be_visible()
    guess(ben, "PATE")
    expect(ben.get_by_role("img", name="PÂTÉ")).to_be_visible()

    ada.goto("/daily")
    button(ada, "Give up").click()
    button(ada, "Show me the word").click()
    friend = devices.phone(copied_by(ada, "Share").split()[-1], locale="fr-FR")

    expect(friend.get_by_text("Anglais").last).to_be_visible()
    check_screen(friend, "a shared Daily", in_play=True)


def test_a_guess_that_arrives_after_the_end_is_owned_up_to(devices, serve, connect):
    ada = connect(serve)
    room, _ = start_battle(ada)
    page = device_of(devices.phone, ada, None)
    network = Network(page)
    page.goto(page_of(room))
    expect_draft(page, "")
    network.cut()
    guess(page, "CRANE")
    serve.advance(61)
    network.restore()

    expect(page.get_by_text("Your guess CRANE arrived after the end")).to_be_visible()


def test_a_player_who_is_knocked_out_of_quick_play_can_play_again(devices, serve, connect):
    ada = connect(serve)
    room = ask(ada, "POST", "quick-play", mode="royale").json()["room"]
    page = device_of(devices.phone, ada, page_of(room))
    pass_time(serve, 13, page)
    expect_draft(page, "")
    game = serve.game_in(room)
    while not ada.attempt(game, guess="XYLYL").HasField("refusal"):
        pass

    expect(link(page, "Home").last).to_be_visible()
    check_screen(page, "out of quick play", in_play=True)
    button(page, "Play again").click()
    expect(heading(page, "about to begin")).to_be_visible()


def test_a_signed_out_phone_comes_back_by_a_link_which_then_shows_as_used(devices, serve, connect):
    ada = connect(serve)
    laptop = device_of(devices.laptop, ada, "/profile")
    button(laptop, "Move to another device").click()
    phone = devices.phone(laptop.get_by_text("/transfer#").inner_text())
    button(phone, "Move here").click()
    expect(laptop.get_by_text("That link has been used")).to_be_visible()
    button(laptop, "Close").click()
    button(laptop, "Sign out other devices").click()
    button(laptop, "Sign them out").click()
    expect(heading(phone, "You were signed out")).to_be_visible()

    button(laptop, "Move to another device").click()
    phone.goto(laptop.get_by_text("/transfer#").inner_text())
    button(phone, "Move here").click()

    expect(heading(phone, "Your devices")).to_be_visible()


def test_a_club_takes_its_organisers_zone_and_warns_before_it_loses_them(devices, serve, connect):
    ada, bo = connect(serve), connect(serve)
    club = found(ada, bo)
    in_tokyo = partial(devices.phone, timezone_id="Asia/Tokyo")
    member = device_of(devices.phone, bo, f"{page_of(club['club'])}/homework")
    expect(member.get_by_text("Only an organiser")).to_be_visible()

    page = device_of(in_tokyo, ada, page_of(club["club"]))
    button(page, "Get a recovery code").click()
    button(page, "Make a code").click()
    expect(button(page, "Get a recovery code")).to_have_count(0)
    expect(button(page, "Copy code")).to_be_visible()
    wait_until(lambda: get(bo, f"clubs/{club['club']}")["timeZone"] == "Asia/Tokyo")
    page.goto("/recover")
    expect(page.get_by_text("the only organiser of The Lovelaces")).to_be_visible()


def test_a_voided_daily_shows_no_xp_and_an_archive_game_says_its_day(devices, serve, connect):
    ada = connect(serve)
    found(ada)
    game = play_daily_word(ada)
    page = device_of(devices.phone, ada, page_of(game))
    expect(link(page, "Open the club")).to_be_visible()
    Operator(serve).do(f"players/{ada.id}/void", game=game)
    expect(page.get_by_text("has voided this result")).to_be_visible()
    expect(page.get_by_text("+0", exact=True)).to_be_visible()
    page.goto("/")
    expect(page.locator("[data-daily=word]")).to_contain_text("Voided")
    check_screen(page, "home-voided")

    date = days_after(today(ada), -31)[:8] + "01"
    game = f"classic-daily-{date}-{ada.id}"
    ada.do(game, start_past_daily=date)
    ada.do(game, give_up=True)
    page.goto(page_of(game))
    expect(page.get_by_text("Streak")).to_be_visible()
    expect(page.get_by_text("Played today")).to_have_count(0)
    french = device_of(partial(devices.phone, locale="fr-FR"), ada, "/profile")
    expect(french.get_by_text("Mot du jour, 1er")).to_be_visible()


def test_squares_pasted_over_rows_can_be_undone(devices):
    page = devices.phone("/assistant?row=CRANE.-Y--G")
    button(page, "Paste squares").click()
    page.get_by_role("textbox").fill("🟩🟩⬛⬛⬛\n🟩🟩🟩🟩🟩")
    button(page, "Use these squares").click()
    expect(page).to_have_url(re.compile("CRANE.GG---"))
    button(page, "Bring back my rows").first.click()
    expect(page).to_have_url(re.compile("CRANE.-Y--G$"))
