"""Marking the computer's guesses."""

import re

from playwright.sync_api import expect

from tests.browser.steps import button

TAPS = {"-": 0, "Y": 1, "G": 2}


def tiles_of(page, row):
    return page.get_by_role("group", name=re.compile(f"^Row {row},")).get_by_role("button")


def guess_in(page, row):
    expect(tiles_of(page, row).first).to_be_visible()
    return "".join(tiles_of(page, row).all_inner_texts())


def tap(tiles, marks):
    for column, each in enumerate(marks):
        for _ in range(TAPS[each]):
            tiles.nth(column).click()


def send(page, row, marks):
    tap(tiles_of(page, row), marks)
    button(page, "That's it!" if set(marks) == {"G"} else "Send marks").click()
