"""One device is one player, in all its tabs."""

from playwright.sync_api import expect

from tests.browser.steps import button, heading, player_id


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
    expect(heading(other_tab, "Your profile")).to_be_visible()
    with other_tab.expect_event("load"):
        button(new, "Move here").click()
    assert player_id(other_tab) == ada

    old.get_by_text("Giving this device away?").click()
    button(old, "Sign out of this device").click()
    old.get_by_role("link", name="Profile").click()
    expect(old.get_by_text("No games yet")).to_be_visible()
    assert player_id(old) != ada
    assert player_id(new) == ada
