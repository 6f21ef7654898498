"""Leading a room, an evening of games, and quick play."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_screen, layout_faults
from tests.browser.devices import PROJECTOR
from tests.browser.evening import Evening
from tests.browser.grid_steps import pass_time
from tests.browser.lesson import standings, teach_a_lesson
from tests.browser.steps import (
    button,
    expect_draft,
    host_battle,
    join,
    members,
    room_of,
    switch,
)
from tests.support.client import start_battle


def fits(page, name, *, in_play=False, big_screen=False):
    """`make check-screens` takes the same journeys through every size, with axe."""
    assert not layout_faults(page, in_play or big_screen), name


def test_a_lesson_with_29_pupils(devices, serve, connect):
    teach_a_lesson(devices, serve, connect, fits)


@pytest.mark.long
def test_an_evening_of_three_games_for_40(devices, serve, connect):
    Evening(devices, serve, connect, fits).run()


def test_a_host_who_took_over_cannot_touch_the_creator_who_can_take_the_lead_back(devices):
    ada = host_battle(devices.phone())
    bo = join(devices.phone(ada.url), "Bo")
    button(ada, "Edit Bo").click()
    button(ada, "Make host").click()
    button(ada, "Hand over").click()
    button(bo, "Edit Ada").click()
    expect(button(bo, "Make host")).to_be_visible()
    for offer in (button(bo, "Rename"), bo.get_by_role("button", name="Remove")):
        expect(offer).to_have_count(0)
    expect(switch(bo, "Lead this room")).to_have_count(0)
    switch(ada, "Lead this room").check()
    expect(members(ada).filter(has_text="Host")).to_contain_text("Ada")


@pytest.mark.long
def test_the_lead_moves_to_another_device_whose_desk_starts_grids_rounds(devices, serve, connect):
    phone = devices.phone()
    button(phone, "Create grid party").click()
    join(phone, "Ada")
    switch(phone, "Lead this room").check()
    switch(phone, "I play too").uncheck()
    phone.get_by_role("group", name="Rounds").get_by_role("radio", name="3").check()
    button(phone, "Move to another device").click()
    laptop = devices.laptop(phone.get_by_text("/transfer").text_content())
    button(laptop, "Move here").click()
    connect(serve).do(room_of(phone), join={"name": "Bo"})
    button(laptop, "Start game").click()
    expect(laptop.get_by_text("Round 1 of 3")).to_be_visible()
    check_screen(laptop, "desk")
    pass_time(serve, 190, laptop)
    button(laptop, "Start round 2").click()
    expect(laptop.get_by_text("Round 2 of 3")).to_be_visible()


@pytest.mark.long
def test_the_big_screen_turns_its_own_pages_past_40(devices, serve, connect):
    room, _ = start_battle(*(connect(serve) for _ in range(41)), duration_seconds=300)
    tv = devices.laptop(None, viewport=PROJECTOR)
    tv.clock.install()
    tv.goto(f"/watch/{room.removeprefix('room-')}")
    names = set()
    for page in (1, 2):
        expect(tv.get_by_text(f"Page {page} of 2")).to_be_visible()
        names.update(standings(tv).locator("bdi").all_text_contents())
        fits(tv, f"page {page}", big_screen=True)
        tv.clock.run_for(5000)
    assert len(names) == 41


def test_play_now_gathers_strangers_in_their_language_and_plays_again(devices, serve):
    ana, eva = (devices.phone(locale="es-ES") for _ in range(2))
    for page in (ana, eva):
        expect(button(page, "Jugar ya")).to_be_visible()
    for page in (ana, eva):
        button(page, "Jugar ya").click()
    expect(ana.get_by_role("region", name="Jugadores").get_by_role("listitem")).to_have_count(2)
    first = ana.url
    pass_time(serve, 15, ana, eva)
    expect_draft(ana, "")
    expect(ana.locator("[data-key='Ñ']")).to_be_visible()
    pass_time(serve, 300, ana)
    button(ana, "Otra partida").click()
    expect(ana.get_by_text("Segundos para empezar")).to_be_attached()
    assert ana.url != first


def test_a_site_without_quick_play_offers_none(devices):
    page = devices.phone(None)
    page.route("**/api/home?*", lambda route: route.fulfill(json={"quickPlay": {"modes": []}}))
    page.goto("/")
    expect(button(page, "Create battle")).to_be_visible()
    expect(button(page, "Play now")).to_have_count(0)
