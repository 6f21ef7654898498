"""Grid with a double tap, a lost network and a closed tab."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.devices import SMALL_PHONE, Network
from tests.browser.grid_steps import found_words, land_dice, pass_time, record, skip_show
from tests.browser.steps import button, double_tap, guess, join, room_of, toast
from tests.support import dates
from tests.support.grid import wait_for_solver, words_on

pytestmark = pytest.mark.long


def practise(page, serve):
    """Returns some words of the board."""
    page.goto("/grid/practice")
    page.get_by_label("6×6").check()
    button(page, "Start").click()
    return words_on(land_dice(serve, page), 4)


def new_tab(page):
    """Closes the tab, and opens its address in another."""
    other, address = page.context.new_page(), page.url
    page.close()
    other.goto(address)
    return other


def test_a_double_tap_on_skip_does_not_start_the_next_round(devices, serve, connect):
    wait_for_solver(connect(serve))
    ada = devices.phone(viewport=SMALL_PHONE)
    button(ada, "Create grid party").click()
    join(ada, "Ada").get_by_label("6×6").check()
    button(ada, "Start game").click()
    land_dice(serve, ada)
    pass_time(serve, 183, ada)

    point = double_tap(ada, button(ada, "Skip"))
    button(ada, "Start round 2").tap(trial=True)
    under = ada.evaluate("({ x, y }) => document.elementFromPoint(x, y).textContent", point)
    assert under.strip() == "Start round 2"
    assert len(serve.events(serve.game_in(room_of(ada)), "RoundStarted")) == 1


def test_start_while_offline_does_not_spend_the_ranked_try(devices, serve):
    page = devices.phone(None)
    network = Network(page)
    page.goto("/grid/daily")
    expect(button(page, "Start")).to_be_visible()
    network.cut()
    button(page, "Start").click()
    expect(toast(page)).to_contain_text("Can't reach the server")
    network.restore()
    expect(button(new_tab(page), "Start")).to_be_visible()


def test_words_found_offline_count_in_a_new_tab(devices, serve):
    page = devices.phone(None)
    network = Network(page)
    words = practise(page, serve)[:3]
    network.cut()
    for word in words:
        guess(page, word)
    expect(page.get_by_text("3 to send")).to_be_visible()

    page = new_tab(page)
    expect(found_words(page)).to_contain_text(words[::-1])
    pass_time(serve, 183, page)
    skip_show(page)
    expect(page.get_by_role("region", name="Words found")).to_contain_text("3 words")


def test_words_that_come_too_late_are_counted_and_named(devices, serve):
    page = devices.phone(None)
    network = Network(page)
    words = practise(page, serve)[:3]
    network.cut()
    for word in words:
        guess(page, word)
    expect(page.get_by_text("3 to send")).to_be_visible()
    serve.advance(183)

    page = new_tab(page)
    skip_show(page)
    notice = page.get_by_role("main").get_by_text("3 words arrived too late to count")
    expect(notice.locator("..")).to_contain_text(f"{words[0]}, {words[1]} and {words[2]}")


def test_a_daily_begun_before_midnight_is_there_after_it(devices, serve, connect):
    today = datetime.fromisoformat(dates.today(connect(serve))).replace(tzinfo=UTC)
    page = devices.phone(None, timezone_id="UTC")
    page.clock.set_system_time(today.replace(hour=23, minute=58))
    page.goto("/grid/daily")
    button(page, "Start").click()
    title = f"Daily grid, {today.day} {today:%b}"
    expect(page.get_by_text(title)).to_be_visible()

    page.clock.set_system_time(today.replace(hour=0, minute=1) + timedelta(days=1))
    page.goto("/grid/daily")
    expect(page.get_by_text(title)).to_be_visible()


def test_the_practice_page_leads_back_to_an_unfinished_game(devices, serve):
    page = devices.phone(None)
    word = practise(page, serve)[0]
    guess(page, word)
    page.goto("/grid/practice")
    page.get_by_role("link", name="Carry on").click()
    expect(found_words(page)).to_contain_text([word])


def test_the_clock_and_the_playback_session_last_only_as_long_as_the_round(devices, serve):
    page = devices.phone(None)
    page.add_init_script("navigator.audioSession = { type: 'auto' }")
    page.goto("/grid/practice")
    times = record(page, "[role=timer]")
    page.get_by_label("0:30").check()
    assert page.evaluate("navigator.audioSession.type") == "auto"
    button(page, "Start").click()
    land_dice(serve, page)
    page.wait_for_function("() => navigator.audioSession.type === 'playback'")
    assert max(times()) <= "Time left0:30"
    pass_time(serve, 33, page)
    page.wait_for_function("() => navigator.audioSession.type === 'auto'")


def test_every_found_word_can_be_seen_on_a_small_phone(devices, serve):
    page = devices.phone(None, viewport=SMALL_PHONE)
    words = practise(page, serve)[:20]
    for word in words:
        guess(page, word)
    expect(found_words(page)).to_have_count(len(words))
    expect(found_words(page).first).to_be_in_viewport(ratio=1)
    found_words(page).first.hover()
    page.mouse.wheel(0, 1000)
    expect(found_words(page).last).to_be_in_viewport(ratio=1)
