"""Getting about with no pointer."""

from playwright.sync_api import expect

from tests.browser.steps import button

MOST_TABS = 60

_FOCUSED = "element => element === document.activeElement"


def tab_to(page, target, ring=None):
    """Fails if Tab never gets there, or neither it nor `ring` then has an outline."""
    expect(target).to_be_enabled()
    for _ in range(MOST_TABS):
        if target.evaluate(_FOCUSED):
            break
        page.keyboard.press("Tab")
    expect(target).to_be_focused()
    expect(ring or target).to_have_css("outline-style", "solid")


def press(page, name):
    """Tabs to a button or link, and presses Enter."""
    tab_to(page, button(page, name).or_(page.get_by_role("link", name=name, exact=True)))
    page.keyboard.press("Enter")


def expect_heard(page, text):
    """A screen reader has just been told this."""
    expect(page.get_by_role("log").first).to_contain_text(text)
