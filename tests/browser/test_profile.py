"""The profile, the rankings, and moving to a new phone."""

import json
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_screen
from tests.browser.keyboard_steps import press
from tests.browser.profile_steps import ask, device_of, win
from tests.browser.steps import button, download, heading
from tests.clubs.steps import found
from tests.support.waiting import wait_until
from wordhall_words.generated_names import public_name


def figure(page, label):
    return page.locator(f"dt:text-is('{label}') + dd")


def history(page):
    return page.get_by_role("region", name="History").get_by_role("listitem")


def test_on_a_new_phone_history_and_streak_come_along(serve, connect, devices):
    ada = connect(serve)
    words = [win(ada, misses) for misses in (2, 3, 2)]
    old = device_of(devices.phone, ada, "/profile")
    button(old, "Move to another device").click()
    link = old.get_by_text("/transfer#").inner_text()
    expect(old.get_by_role("img", name="QR code of the transfer link")).to_be_visible()
    check_screen(old, "transfer-link")

    new = devices.phone(link)
    expect(button(new, "Move here")).to_be_visible()
    check_screen(new, "transfer")
    button(new, "Move here").click()

    expect(figure(new, "Win streak")).to_have_text("3")
    expect(history(new)).to_contain_text(words[::-1])
    expect(new.get_by_text("2 wins in 3 attempts")).to_be_attached()
    check_screen(new, "profile")
    history(new).first.get_by_role("button", name=words[-1]).click()
    expect(new.get_by_role("dialog", name=words[-1])).to_be_visible()
    button(new, "Close").click()
    history(new).first.get_by_role("link", name="Won in 3", exact=True).click()
    rows = new.get_by_role("region", name="Your game").get_by_role("img")
    expect(rows).to_have_text(["ZAXES", "ZAXES", words[-1]])
    new.go_back()
    history(new).first.get_by_role("link", name="Replay").click()
    expect(heading(new, "Classic replay")).to_be_visible()

    third = devices.phone(link)
    button(third, "Move here").click()
    expect(third.get_by_text("This link has been used")).to_be_visible()
    third.goto(serve.http.post("/api/players/me/transfer", headers=ada.headers).json()["path"])
    button(third, "Move here").click()
    expect(history(third)).to_have_count(3)


@pytest.mark.long
def test_by_keyboard_a_player_pages_names_exports_and_deletes(serve, connect, devices):
    ada = connect(serve)
    words = [win(ada) for _ in range(11)]
    page = device_of(devices.laptop, ada, "/")

    press(page, "Profile")
    expect(history(page)).to_have_count(10)
    press(page, "Older")
    expect(history(page)).to_contain_text(words[:1])
    expect(history(page)).to_have_count(1)
    page.reload()
    expect(history(page)).to_have_count(1)

    press(page, "Save")
    expect(page.get_by_role("alert").filter(has_text="Type a name")).to_be_visible()
    page.keyboard.press("Shift+Tab")
    page.keyboard.type("<b>Ada</b>\n")
    expect(heading(page, "<b>Ada</b>")).to_be_visible()

    exported = json.loads(download(page, "Export my games", "JSON").read_text())
    assert [game["outcome"]["word"] for game in exported["games"]] == words[::-1]

    press(page, "Delete my data")
    press(page, "Delete for good")
    expect(heading(page, "All gone")).to_be_visible()
    wait_until(lambda: ask(ada, "players/me/profile")["games"] == 0)
    page.reload()
    expect(page.get_by_text("No games yet")).to_be_visible()
    expect(page.get_by_text("0 games", exact=True)).to_be_visible()


@pytest.mark.long
def test_rankings_show_your_own_rank_when_it_is_off_the_page(serve, connect, devices):
    for number in range(20):
        rival = connect(serve)
        name = {"name": f"Rival {'W' * (number % 12)}{number}"}
        serve.http.put("/api/players/me/name", json=name, headers=rival.headers)
        win(rival)
        win(rival)
    ada = connect(serve)
    win(ada)
    rank = ask(ada, "rankings/wins/all")["you"]["rank"]
    page = device_of(devices.phone, ada, "/")

    page.get_by_role("link", name="Rankings").click()
    page.get_by_role("link", name="Wins").click()
    page.get_by_role("radio", name="All time").check()

    own = page.get_by_role("list", name="Your rank")
    name = public_name(ada.id, "en")
    expect(own).to_have_text(f"{rank}{name[0]}{name}You1 win")
    assert rank > 20
    check_screen(page, "rankings")
    button(page, "Lower").click()
    expect(button(page, "Higher")).to_be_enabled()
    page.reload()
    second_page = page.get_by_role("listitem").first.inner_text()
    held = []
    page.route("**/api/rankings/**", lambda route: held.append(route))
    button(page, "Higher").focus()
    scrolled_to = page.evaluate("scrollY")
    with page.expect_request("**/api/rankings/**"):
        page.keyboard.press("Enter")
    assert page.get_by_role("listitem").first.inner_text() == second_page
    assert page.evaluate("scrollY") == scrolled_to
    held.pop().continue_()
    page.unroute("**/api/rankings/**")
    expect(own).to_be_visible()
    expect(button(page, "Higher")).to_be_focused()

    page.get_by_role("link", name="Daily word").click()
    page.get_by_label("Date").fill("2020-01-01")
    expect(page.get_by_text("Nobody is here yet")).to_be_visible()
    check_screen(page, "rankings-empty")


def test_opening_the_transfer_dialog_again_keeps_the_link_that_was_sent(serve, connect, devices):
    old = device_of(devices.phone, connect(serve), "/profile")
    link = old.get_by_text("/transfer#")
    button(old, "Move to another device").click()
    sent = link.inner_text()

    old.reload()
    button(old, "Move to another device").click()

    expect(link).to_have_text(sent)
    new = devices.phone(sent)
    button(new, "Move here").click()
    expect(new.get_by_text("0 games", exact=True)).to_be_visible()
    button(old, "Replace with a new link").click()
    expect(link).not_to_have_text(sent)


@pytest.mark.long
def test_in_french_on_a_small_phone_each_language_has_its_own_figures(serve, connect, devices):
    ada = connect(serve)
    serve.http.put("/api/players/me/name", json={"name": "W" * 20}, headers=ada.headers)
    win(ada, misses=2)
    win(ada, word_list="french")
    win(ada, word_list="french")
    small = partial(devices.phone, locale="fr-FR", viewport={"width": 320, "height": 568})
    page = device_of(small, ada, "/profile?language=en")

    expect(figure(page, "Série de victoires")).to_have_text("1")
    page.get_by_role("radio", name="Français").check()
    expect(figure(page, "Série de victoires")).to_have_text("2")
    check_screen(page, "profile-fr")
    button(page, "Supprimer mes données").click()
    check_screen(page, "deleting-fr")

    page.goto("/rankings/wins?of=all&language=en")
    own = page.get_by_role("listitem").filter(has_text="Vous")
    expect(own).to_contain_text("1 victoire")
    page.get_by_role("radio", name="Français").check()
    expect(own).to_contain_text("2 victoires")
    check_screen(page, "rankings-fr")


def test_deletion_names_the_clubs_that_depend_on_you(devices, serve, connect):
    ada = connect(serve)
    for name in ("Chess", "Class 4"):
        found(ada, connect(serve), name=name)
    page = device_of(devices.phone, ada, "/profile")

    button(page, "Delete my data").click()
    expect(page.get_by_role("link", name="Hand it over")).to_have_count(2)
    check_screen(page, "clubs to hand over")
    for name in ("Chess", "Class 4"):
        club = page.get_by_role("region", name=name)
        button(club, "Close the club").click()
        button(club.get_by_role("dialog"), "Close the club").click()
    button(page, "Delete for good").click()

    expect(heading(page, "All gone")).to_be_visible()
