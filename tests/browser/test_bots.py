"""Adding bots in the lobby, and seeing them for what they are."""

from playwright.sync_api import expect

from tests.browser.checks import check_screen
from tests.browser.steps import button, host_battle, members, start_battle


def test_the_host_adds_and_removes_bots_and_they_are_marked_to_the_podium(devices, serve):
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
    expect(ada.get_by_role("list", name="Podium")).to_contain_text(f"{name} bot")
    check_screen(ada, "results-with-a-bot")
