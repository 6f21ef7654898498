"""Every screen of a Battle is accessible and fits, and the first game is a small download."""

import gzip

from playwright.sync_api import expect

from tests.browser.checks import check_screen
from tests.browser.steps import (
    button,
    expect_rows,
    guess,
    heading,
    hidden_word,
    host_battle,
    join,
    members,
    start_battle,
)

SCRIPT_BUDGET = 100_000


def test_every_screen_is_accessible_and_fits(devices, serve):
    ada = devices.laptop()
    expect(button(ada, "Create battle")).to_be_visible()
    check_screen(ada, "home")
    button(ada, "Settings").click()
    ada.get_by_role("checkbox", name="Colour-blind symbols").check()
    check_screen(ada, "settings")
    button(ada, "Close").click()

    button(ada, "Create battle").click()
    expect(button(ada, "Join")).to_be_visible()
    check_screen(ada, "join")
    join(ada, "Ada")
    wide = join(devices.phone(ada.url), "W" * 20)
    tv = devices.laptop(ada.url.replace("/room/", "/watch/"))
    expect(members(ada)).to_have_count(2)
    expect(heading(tv, "2 players")).to_be_visible()
    check_screen(ada, "lobby")
    check_screen(tv, "watch-lobby")
    button(ada, "How to play").click()
    check_screen(ada, "how-to-play")
    button(ada, "Close").click()

    ada.get_by_role("radio", name="5 min").check()
    start_battle(ada, wide)
    guess(wide, hidden_word(serve, wide))
    guess(ada, "TERMS")
    expect_rows(ada, "TERMS")
    expect(tv.get_by_text("solved a word in 1")).to_be_visible()
    check_screen(ada, "playing", in_play=True)
    check_screen(tv, "watch-playing")

    serve.advance(5 * 60)
    expect(button(ada, "New game")).to_be_enabled()
    expect(heading(tv, "wins!")).to_be_visible()
    check_screen(ada, "game-over")
    check_screen(tv, "watch-over")


def test_a_chosen_theme_outlasts_a_reload_and_overrides_the_device(devices):
    page = devices.phone(color_scheme="light")
    root = page.locator("html")
    expect(root).to_have_css("background-color", "rgb(255, 243, 220)")
    button(page, "Settings").click()
    page.get_by_role("radio", name="Dark").check()
    page.reload()
    expect(root).to_have_css("background-color", "rgb(27, 15, 64)")


def test_the_first_game_needs_under_100_kb_of_compressed_script(devices):
    page = devices.phone(None)
    responses = []
    page.on("response", lambda response: responses.append(response))
    page.goto("/")
    start_battle(host_battle(page))
    scripts = [response.body() for response in responses if response.url.endswith(".js")]
    assert 0 < sum(len(gzip.compress(script)) for script in scripts) < SCRIPT_BUDGET
