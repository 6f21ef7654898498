"""Getting into a room and staying there, whatever the device does."""

import re

from playwright.sync_api import expect

from tests.browser.checks import check_screen
from tests.browser.devices import LAN_HOST, Network
from tests.browser.steps import (
    button,
    enter_name,
    expect_draft,
    expect_rows,
    guess,
    heading,
    host_battle,
    join,
    members,
    player_id,
    room_code,
    start_battle,
)


def test_the_fourth_letter_joins_at_once_or_says_there_is_no_such_room(devices):
    ada = host_battle(devices.laptop())
    bo = devices.phone()
    code = bo.get_by_role("textbox", name="Room code")
    code.press_sequentially("oooo")
    expect(bo.get_by_text("No open room has the code OOOO")).to_be_visible()
    code.fill(room_code(ada).lower())
    expect(bo).to_have_url(ada.url)

    bo.goto(f"/join/{room_code(ada)}")
    expect(bo).to_have_url(ada.url)


def test_names_are_unique_and_shown_as_text_and_the_host_can_remove_a_player(devices):
    ada = host_battle(devices.laptop())
    bo = devices.phone(ada.url)
    enter_name(bo, "ADA")
    expect(bo.get_by_role("alert")).to_contain_text(re.compile("name", re.IGNORECASE))
    join(bo, "<b>Bo</b>")
    expect(bo.get_by_role("radio", name="1 min")).to_be_disabled()

    button(ada, "Remove <b>Bo</b>").click()
    expect(bo.get_by_role("alert")).to_have_text("The host removed you from this room.")
    expect(members(ada)).to_have_count(1)


def test_copy_and_share_work_over_plain_http_on_a_home_network(devices):
    ada = host_battle(devices.phone(devices.url.replace("127.0.0.1", LAN_HOST)))
    assert ada.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    notes = ada.context.new_page()
    notes.set_content("<textarea></textarea>")

    def pasted():
        notes.get_by_role("textbox").press("ControlOrMeta+a")
        notes.get_by_role("textbox").press("ControlOrMeta+v")
        return notes.get_by_role("textbox")

    button(ada, "QR code").click()
    button(ada, "Share big screen").click()
    expect(button(ada, "Copied")).to_be_visible()
    expect(pasted()).to_have_value(ada.url.replace("/room/", "/watch/"))
    button(ada, "Close").click()
    button(ada, "Copy link").click()
    expect(button(ada, "Copied")).to_be_visible()
    expect(pasted()).to_have_value(ada.url)


def test_a_host_whose_phone_locks_for_15_seconds_is_still_host_and_one_player(devices, serve):
    ada = devices.phone(None)
    network = Network(ada)
    ada.goto("/")
    bo = join(devices.laptop(host_battle(ada).url), "Bo")

    network.cut()
    expect(ada.get_by_text("Reconnecting…")).to_be_visible()
    expect(members(bo).first).to_contain_text("Away since")
    serve.advance(15)
    network.restore()
    ada.evaluate("dispatchEvent(new Event('online'))")
    expect(members(bo).first).not_to_contain_text("Away since")
    expect(members(bo)).to_have_text([re.compile("AdaHost"), re.compile("BoYou")])
    expect(ada.get_by_text("Reconnecting…")).to_be_hidden()


def test_a_second_tab_is_the_same_player_on_the_same_board(devices):
    first = host_battle(devices.laptop())
    second = first.context.new_page()
    second.goto(first.url)
    expect(members(second)).to_have_count(1)
    start_battle(first)
    guess(first, "TERMS")
    expect_rows(second, "TERMS")


def test_someone_who_joins_during_a_game_is_dealt_in(devices):
    ada = host_battle(devices.laptop())
    start_battle(ada)
    bo = devices.phone(ada.url)
    enter_name(bo, "Bo")
    expect_draft(bo, "")
    guess(bo, "TERMS")
    expect_rows(bo, "TERMS")
    expect(ada.get_by_role("rowheader")).to_have_text(["Ada", "Bo"])


def test_a_guess_whose_reply_was_lost_counts_once_after_a_reload(devices):
    ada = devices.laptop(None)
    network = Network(ada)
    ada.goto("/")
    start_battle(host_battle(ada))
    other_tab = ada.context.new_page()
    other_tab.goto(ada.url)

    network.hold_replies()
    guess(ada, "TERMS")
    expect_rows(other_tab, "TERMS")
    network.cut()
    ada.reload()
    network.restore()
    expect_rows(ada, "TERMS")
    expect_draft(ada, "")

    network.cut()
    guess(ada, "HANDS")
    ada.reload()
    network.restore()
    expect_rows(ada, "TERMS", "HANDS")


def test_a_tab_back_from_the_background_has_the_right_time_on_a_wrong_clock(devices, serve):
    ada = devices.phone(None)
    ada.clock.set_system_time("2001-02-03T04:05:06")
    ada.goto("/")
    start_battle(host_battle(ada))
    timer = ada.get_by_role("timer")
    expect(timer).to_contain_text(re.compile(r"3:00|2:\d\d"))

    serve.advance(2 * 60)
    ada.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(timer).to_contain_text(re.compile(r"0:\d\d"))
    guess(ada, "TERMS")
    expect_rows(ada, "TERMS")


def test_an_old_invitation_says_the_room_has_closed_and_offers_a_new_one(devices, serve):
    ada = host_battle(devices.laptop())
    serve.advance(65 * 60)
    expect(heading(ada, "This room has closed")).to_be_visible()

    bo = devices.phone(ada.url)
    expect(heading(bo, "This room has closed")).to_be_visible()
    check_screen(bo, "closed")
    button(bo, "Open a new room").click()
    join(bo, "Bo")
    assert bo.url != ada.url


def test_a_link_to_no_room_says_so(devices):
    expect(heading(devices.phone("/room/nothing"), "No such room")).to_be_visible()


def test_a_bad_token_is_explained_and_a_fresh_start_offered(devices):
    ada = host_battle(devices.phone())
    old_id = player_id(ada)
    ada.evaluate("""() => {
        const player = JSON.parse(localStorage["wordhall.player"]);
        localStorage["wordhall.player"] = JSON.stringify({ ...player, token: "stale" });
    }""")
    ada.reload()
    button(ada, "Start fresh").click()
    join(ada, "Ada again")
    assert player_id(ada) != old_id
