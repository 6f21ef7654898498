"""Adding bots in the lobby, and seeing them for what they are."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_screen
from tests.browser.grid_steps import land_dice, pass_time, skip_show
from tests.browser.steps import button, host_battle, join, members, player_id, start_battle


def test_the_host_adds_and_removes_bots_and_they_are_marked_to_the_end(devices, serve):
    ada = host_battle(devices.laptop())
    button(ada, "Easy bot").click()
    expect(members(ada).nth(1)).to_contain_text("Easy bot")
    button(ada, "Hard bot").press("Enter")
    expect(members(ada).nth(2)).to_contain_text("Hard bot")
    check_screen(ada, "lobby-with-bots")

    members(ada).nth(1).get_by_role("button", name="Remove").click()
    expect(members(ada)).to_have_count(2)
    name = members(ada).nth(1).locator("bdi").inner_text()

    start_battle(ada)
    expect(ada.get_by_role("rowheader", name=f"{name} bot")).to_be_visible()
    serve.advance(180)
    expect(ada.get_by_role("region", name="Ranking")).to_contain_text(f"{name} bot")
    check_screen(ada, "results-with-a-bot")


@pytest.mark.long
def test_bots_join_a_grid_party_and_are_marked_on_the_phone_and_the_big_screen(devices, serve):
    ada = devices.phone()
    button(ada, "Create grid party").click()
    join(ada, "Ada")
    for seats in range(2, 9):
        button(ada, "Medium bot").click()
        expect(members(ada)).to_have_count(seats)
        expect(button(ada, "Medium bot")).to_have_attribute("aria-busy", "false")
    tv = devices.laptop(ada.url.replace("/room/", "/watch/"))
    expect(tv.get_by_text("Medium bot")).to_have_count(7)

    button(ada, "Start game").click()
    land_dice(serve, ada)
    expect(ada.get_by_text("bot", exact=True)).to_have_count(7)
    expect(tv.get_by_text("bot", exact=True)).to_have_count(7)

    pass_time(serve, 183, ada)
    skip_show(ada)
    standings = ada.get_by_role("list", name="Standings")
    expect(standings.get_by_text("bot", exact=True)).to_have_count(7)
    check_screen(ada, "grid-results-with-bots")


def test_a_full_room_offers_no_more_bots(devices, serve, connect):
    host = connect(serve)
    room = host.create_room("grid")
    host.do(room, join={"name": "Bo"})
    ada = join(devices.phone(f"/{room.replace('-', '/', 1)}"), "Ada")
    for _ in range(host.look(room).seating.most_players - 2):
        host.do(room, add_bot={"level": "BOT_LEVEL_MEDIUM"})
    host.do(room, hand_over=player_id(ada))
    expect(button(ada, "Medium bot")).to_be_disabled()
