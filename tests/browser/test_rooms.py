"""Getting into a room and staying there, whatever the device does."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_screen
from tests.browser.devices import LAN_HOST, Network
from tests.browser.steps import (
    button,
    double_tap,
    enter_name,
    expect_draft,
    expect_rows,
    guess,
    heading,
    hidden_word,
    host_battle,
    join,
    members,
    player_id,
    room_code,
    room_of,
    start_battle,
    toast,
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
    button(ada, "Remove").click()
    expect(members(ada)).to_have_count(1)
    for _ in ("at once", "after a reload"):
        expect(bo.get_by_text("The host removed you from this room.")).to_be_visible()
        expect(button(bo, "Join")).to_be_hidden()
        bo.reload()


def test_a_double_tap_removes_one_player_or_one_bot(devices, serve, connect):
    ada = host_battle(devices.phone())
    for _ in range(2):
        button(ada, "Easy bot").click()
        expect(button(ada, "Easy bot")).to_have_attribute("aria-busy", "false")
    for name in ("Bo", "Cy"):
        connect(serve).do(room_of(ada), join={"name": name})
    expect(members(ada)).to_have_count(5)

    double_tap(ada, members(ada).nth(1).get_by_role("button", name="Remove"))
    double_tap(ada, button(ada, "Remove Bo"))
    expect(ada.get_by_role("dialog")).to_contain_text("Bo can't join again")
    double_tap(ada, button(ada, "Remove"))
    button(ada, "Ready").click()
    expect(button(ada, "Ready")).to_have_attribute("aria-pressed", "true")
    expect(members(ada)).to_contain_text(["Ada", "Easy bot", "Cy"])
    expect(members(ada)).to_have_count(3)


def test_home_at_game_over_leaves_the_room(devices, serve):
    ada = host_battle(devices.laptop())
    bo = join(devices.phone(ada.url), "Bo")
    start_battle(ada, bo)
    serve.advance(180)
    expect(heading(bo, "Nobody scored")).to_be_visible()
    expect(bo.get_by_role("list", name="Podium")).to_have_count(0)
    bo.get_by_role("link", name="Home", exact=True).click()
    button(ada, "New game").click()
    expect(members(ada)).to_have_text([re.compile("Ada")])


@pytest.mark.long
def test_everyone_who_ties_is_on_the_podium_of_a_phone_and_of_the_big_screen(
    devices, serve, connect
):
    ada = host_battle(devices.phone())
    tv = devices.laptop(ada.url.replace("/room/", "/watch/"))
    rivals = {name: connect(serve) for name in ("Bo", "Cy", "Di", "Ed")}
    for name, rival in rivals.items():
        rival.do(room_of(ada), join={"name": name})
        rival.do(room_of(ada), set_ready={"ready": True})
    start_battle(ada)
    game = serve.game_in(room_of(ada))
    for rival in rivals.values():
        rival.do(game, guess=serve.hidden_word(game, rival.id))
    serve.advance(180)
    for page in (ada, tv):
        step = page.get_by_role("list", name="Podium").get_by_role("listitem")
        expect(step).to_contain_text("1st")
        assert sorted(step.locator("bdi").all_text_contents()) == list(rivals)


def test_start_game_while_offline_is_refused_and_never_happens(devices):
    ada = devices.phone(None)
    network = Network(ada)
    ada.goto("/")
    button(host_battle(ada), "Ready").click()
    expect(button(ada, "Start game")).to_be_enabled()
    network.cut()
    button(ada, "Start game").click()
    expect(toast(ada)).to_contain_text("Can't reach the server")
    network.restore()
    button(ada, "Ready").click()
    expect(members(ada)).to_contain_text("Waiting")


def test_offline_guesses_show_and_are_never_played_against_the_next_word(devices, serve):
    ada = devices.phone(None)
    network = Network(ada)
    ada.goto("/")
    with ada.expect_response("**/words?length=5"):
        start_battle(host_battle(ada))
    words = ["TERMS", hidden_word(serve, ada), "HANDS", "BOOKS"]
    network.cut()
    expect(ada.get_by_text("Reconnecting…")).to_be_visible()
    for word in words:
        guess(ada, word)
    for number, word in enumerate(words, 1):
        expect(ada.get_by_role("img", name=f"Row {number}, {word}")).to_be_visible()

    network.restore()
    expect(ada.get_by_role("main")).to_contain_text("Correct! +4 points")
    expect(toast(ada)).to_be_visible()
    guess(ada, "CARDS")
    expect_rows(ada, "CARDS")


@pytest.mark.long
def test_punctuation_after_a_link_is_ignored(devices):
    ada = host_battle(devices.laptop())
    bo = devices.phone(None)
    for ending in (".", ")", ").", "%E2%80%9D"):
        bo.goto(ada.url + ending)
        expect(button(bo, "Join")).to_be_visible()
        expect(bo).to_have_url(ada.url)


@pytest.mark.long
def test_backspace_corrects_a_wrong_code(devices):
    ada = host_battle(devices.laptop())
    code = room_code(ada)
    bo = devices.phone(f"/join/{code[:3]}O")
    expect(bo.get_by_text("No open room")).to_be_visible()
    bo.keyboard.press("Backspace")
    bo.keyboard.type(code[3])
    expect(bo).to_have_url(ada.url)

    bo.goto("/")
    box = bo.get_by_role("textbox", name="Room code")
    box.press_sequentially(f"{code[:3]}OO")
    expect(bo.get_by_text("No open room")).to_be_visible()
    box.click(position={"x": 5, "y": 20})  # Where the hidden text begins.
    bo.keyboard.press("Backspace")
    bo.keyboard.type(code[3])
    expect(bo).to_have_url(ada.url)


@pytest.mark.long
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


@pytest.mark.long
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
    ada.context.clear_cookies()  # Or the cookie would bring the same player back.
    button(ada, "Start fresh").click()
    join(ada, "Ada again")
    assert player_id(ada) != old_id
