"""One device is one player, in all its tabs, and a player outlasts a device."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_screen
from tests.browser.devices import LAN_HOST
from tests.browser.profile_steps import ask, device_of
from tests.browser.steps import button, heading, player_id
from tests.support.operator import Operator
from tests.support.waiting import wait_until

RESUME_STATUS = "fetch('/api/players?resume=true', {method: 'POST'}).then(reply => reply.status)"


def test_a_transfer_reaches_every_tab_and_the_old_device_can_sign_out(devices):
    old = devices.phone("/profile")
    old.get_by_role("textbox").fill("Ada")
    button(old, "Save").click()
    expect(heading(old, "Ada")).to_be_visible()
    ada = player_id(old)
    button(old, "Move to another device").click()

    new = devices.laptop(old.get_by_text("/transfer#").inner_text())
    expect(button(new, "Move here")).to_be_visible()
    other_tab = new.context.new_page()
    other_tab.goto("/profile")
    expect(other_tab.get_by_text("0 games", exact=True)).to_be_visible()
    with other_tab.expect_event("load"):
        button(new, "Move here").click()
    assert player_id(other_tab) == ada

    old.get_by_text("Giving this device away?").click()
    button(old, "Sign out of this device").click()
    old.get_by_role("link", name="Profile").click()
    expect(old.get_by_text("No games yet")).to_be_visible()
    assert player_id(old) != ada
    assert player_id(new) == ada


def name(page, text):
    page.get_by_label("Name in rankings").fill(text)
    button(page, "Save").click()
    expect(heading(page, text)).to_be_visible()


def test_the_cookie_brings_back_a_player_with_their_name_and_lists(serve, connect, devices):
    ada = connect(serve)
    upload = serve.http.post(
        "/api/word-lists?name=Pets", content="otter\nhorse\ngecko", headers=ada.headers
    )
    phone = device_of(devices.phone, ada, "/profile")
    name(phone, "Ada")
    lists = json.dumps([upload.json()["list"]])
    phone.evaluate("lists => localStorage['wordhall.ownLists'] = lists", lists)
    with phone.expect_response("**/api/players/me/word-lists/*"):
        phone.goto("/classic")
    wait_until(lambda: ask(ada, "players/me/profile")["name"] == "Ada")

    phone.evaluate("localStorage.clear()")
    phone.reload()

    expect(phone.get_by_role("option", name="Pets")).to_be_attached()
    assert player_id(phone) == ada.id
    assert phone.evaluate("document.cookie") == ""
    phone.goto(f"/room/{ada.create_room().removeprefix('room-')}")
    expect(phone.get_by_role("textbox", name="Nickname")).to_have_value("Ada")


@pytest.mark.long
def test_a_recovery_code_brings_a_player_back_who_then_signs_out_the_lost_phone(devices):
    lost = devices.phone("/profile")
    name(lost, "Ada")
    button(lost, "Get a recovery code").click()
    button(lost, "Make a code").dblclick()
    code = lost.get_by_role("status", name="Your recovery code").inner_text()
    check_screen(lost, "recovery-code")
    lost.goto("/")
    button(lost, "Play Classic").click()
    expect(heading(lost, "Classic")).to_be_attached()

    new = devices.laptop("/recover")
    new.get_by_label("Recovery code").fill("0" * 20)
    button(new, "Bring me back").click()
    expect(new.get_by_text("That code is mistyped")).to_be_visible()
    check_screen(new, "recover")
    new.get_by_label("Recovery code").fill(code.lower())
    button(new, "Bring me back").click()
    listed = new.get_by_role("region", name="Your devices").get_by_role("listitem")
    expect(listed).to_have_count(2)
    check_screen(new, "devices")
    other_tab = new.context.new_page()
    other_tab.goto(lost.url)
    expect(heading(other_tab, "Classic")).to_be_attached()
    button(new, "Sign out other devices").click()
    button(new, "Sign them out").click()

    expect(listed).to_have_count(1)
    expect(heading(lost, "You were signed out")).to_be_visible()
    assert "Ada" not in lost.evaluate("JSON.stringify(localStorage)")
    check_screen(lost, "signed-out")
    button(other_tab, "Give up").wait_for()
    other_tab.keyboard.type("zaxes\n")
    expect(other_tab.locator("[data-mark]")).to_have_count(5)
    button(lost, "Start fresh").click()
    expect(heading(lost, "Someone else's game")).to_be_visible()


@pytest.mark.long
def test_a_device_that_misses_the_answer_to_signing_out_others_stays_in(devices):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    phone = devices.phone("/profile")
    name(phone, "Ada")
    stored = phone.context.cookies()
    phone.route("**/sign-out-others", lose_the_answer)  # The page may try again by itself.
    button(phone, "Sign out other devices").click()
    button(phone, "Sign them out").click()
    expect(phone.get_by_text("Can't reach the server").first).to_be_visible()
    phone.goto("about:blank")
    phone.unroute_all(behavior="wait")
    phone.context.add_cookies(stored)
    devices.errors.clear()  # The lost answer.

    with phone.expect_response("**/sign-out-others"):
        phone.goto("/profile")

    expect(heading(phone, "Ada")).to_be_visible()


def test_an_old_phone_forgets_a_player_who_was_deleted_elsewhere(serve, connect, devices):
    ada = connect(serve)
    old = device_of(devices.phone, ada, "/profile")
    name(old, "Lovelace")

    serve.http.delete("/api/players/me", headers=ada.headers).raise_for_status()
    old.goto("/")

    expect(heading(old, "This player was deleted")).to_be_visible()
    assert "Lovelace" not in old.evaluate("JSON.stringify(localStorage)")
    button(old, "Start fresh").click()
    old.get_by_role("link", name="Profile").click()
    name(old, "Afresh")
    assert player_id(old) != ada.id


@pytest.mark.long
def test_on_a_home_network_a_ban_is_shown_and_outlasts_clearing_storage(serve, devices):
    phone = devices.phone(f"{devices.url.replace('127.0.0.1', LAN_HOST)}/profile")
    name(phone, "Ada")
    ada, operator = player_id(phone), Operator(serve)

    operator.command("ban", ada)
    phone.evaluate("localStorage.clear()")
    wait_until(lambda: phone.evaluate(RESUME_STATUS) == 401)
    phone.reload()

    expect(heading(phone, "You are banned")).to_be_visible()
    check_screen(phone, "banned")
    operator.command("unban", ada)
    wait_until(lambda: phone.evaluate(RESUME_STATUS) == 200)
    button(phone, "Try again").click()
    expect(heading(phone, "Ada")).to_be_visible()
