"""The Assistant page."""

import re

from playwright.sync_api import expect

from tests.browser.checks import check_screen


def tiles(page, row):
    return page.get_by_role("group", name=re.compile(f"^Row {row},")).get_by_role("button")


def words_left(page):
    return page.get_by_role("heading", name=re.compile("words? left"))


def test_rows_are_typed_marked_by_tapping_and_kept_in_the_address(devices):
    page = devices.phone()
    page.get_by_role("link", name="Open assistant").click()
    expect(words_left(page)).to_be_visible()
    for letter in "CRANE":
        page.locator(f"[data-key={letter}]").tap()
    expect(page.locator("[data-bits]")).to_contain_text(re.compile(r"Expected bits 5\.\d\d$"))
    page.locator("[data-key=Enter]").tap()
    for column in (1, 4, 4):
        tiles(page, 1).nth(column).tap()
    expect(page).to_have_url(re.compile(r"\?row=CRANE\.-Y--G$"))

    page.reload()

    expect(tiles(page, 1).nth(4)).to_have_attribute("data-mark", "correct")
    expect(page.locator("[data-bits]")).to_contain_text("Gained bits")
    expect(page.get_by_text("Best guess, proven")).to_be_visible()
    expect(
        page.get_by_role("img", name=re.compile(r"puts \d+ words in \d+ groups"))
    ).to_be_visible()
    check_screen(page, "assistant")

    suggestion = page.get_by_role("region", name="Next guesses").get_by_role("button").first
    word = suggestion.locator("b").inner_text()
    suggestion.tap()
    expect(page).to_have_url(re.compile(rf"&row={word}\.----G$"))


def test_contradictory_rows_are_named_unless_one_may_be_false(devices):
    page = devices.laptop("/assistant?row=CRANE.GGGG-&row=HOIST.-GGGG&row=MOUSE.GG-G-")
    expect(page.get_by_role("alert").filter(has_text="contradict")).to_contain_text("row 1 (CRANE")
    expect(page.get_by_text("check", exact=True)).to_have_count(2)
    check_screen(page, "assistant-contradiction")

    page.get_by_label("One row may be false").check()

    expect(page.get_by_role("button", name="Play the best guess, MOIST")).to_be_visible()
    expect(page.get_by_text("false", exact=True)).to_be_visible()


def test_the_keyboard_alone_marks_a_row_and_plays_a_suggestion(devices):
    page = devices.laptop("/assistant?length=4")
    expect(words_left(page)).to_be_visible()
    page.keyboard.type("lamp\n")
    expect(tiles(page, 1)).to_have_count(4)

    def tab_to(target):
        for _ in range(20):
            page.keyboard.press("Tab")
            if target.evaluate("element => element === document.activeElement"):
                return
        raise AssertionError("Tab never got there")

    tab_to(tiles(page, 1).first)
    for key in ("ArrowRight", "Enter", "Enter"):
        page.keyboard.press(key)
    expect(page).to_have_url(re.compile(r"row=LAMP\.-G--$"))
    best = page.get_by_role("button", name="Play the best guess")
    expect(best).to_be_visible()
    tab_to(best)
    page.keyboard.press("Enter")

    expect(tiles(page, 2)).to_have_count(4)
