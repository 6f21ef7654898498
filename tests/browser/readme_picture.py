"""Plays two games and saves the README's picture: `make pictures`."""

import tempfile
from base64 import b64encode
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.browser import steps
from tests.browser.conftest import PATIENCE_MS, chromium_path
from tests.browser.devices import Devices
from tests.browser.grid_steps import Finger, found_words, land_dice, pass_time
from tests.support.grid import words_on
from tests.support.server import Server
from wordhall_words.grid.board import trace

PICTURE = Path(__file__).parents[2] / "docs/images/phones.png"


def solve(server, page, *misses):
    word = steps.hidden_word(server, page)
    for number, miss in enumerate(misses, 1):
        steps.guess(page, miss)
        steps.expect_rows(page, *misses[:number])
    steps.guess(page, word)
    expect(page.get_by_text("Word 2")).to_be_visible()


def battle(server, devices):
    ada = devices.phone()
    expect(steps.button(ada, "Create battle")).to_be_visible()
    home = ada.screenshot()
    steps.host_battle(ada)
    bo, cy = (steps.join(devices.phone(ada.url), name) for name in ("Bo", "Cy"))
    steps.start_battle(ada, bo, cy)
    solve(server, ada, "TERMS")
    solve(server, bo, "TERMS", "HANDS")
    solve(server, cy, "TERMS", "HANDS", "LOINS")
    for word in ("TARES", "LOINS", "DUCKY"):
        steps.guess(ada, word)
    steps.expect_rows(ada, "TARES", "LOINS", "DUCKY")
    ada.keyboard.type(steps.hidden_word(server, ada)[:3])
    expect(steps.toast(ada)).to_have_count(0)
    playing = ada.screenshot()
    pass_time(server, 180, ada)
    expect(steps.button(ada, "New game")).to_be_visible()
    return home, playing, ada.screenshot()


def grid(server, devices):
    page = devices.phone("/grid/practice")
    steps.button(page, "Start").click()
    board, finger = land_dice(server, page), Finger(page)
    longest, *others = words_on(board)
    for word in others[:5]:
        finger.swipe(board, word)
        expect(found_words(page).first).to_contain_text(word)
    first, *rest = trace(board, longest)
    finger.down(first)
    finger.move(*rest)
    return page.screenshot()


def side_by_side(browser, pictures):
    page = browser.new_page(viewport={"width": 1680, "height": 892})
    images = "".join(
        f'<img style="border-radius:24px" src="data:image/png;base64,{b64encode(each).decode()}">'
        for each in pictures
    )
    page.set_content(f'<body style="margin:24px;display:flex;gap:24px">{images}</body>')
    page.screenshot(path=PICTURE, omit_background=True)


if __name__ == "__main__":
    expect.set_options(timeout=PATIENCE_MS)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path())
        with Server(Path(folder), "serve") as server, Devices(browser, server.url) as devices:
            home, playing, podium = battle(server, devices)
            side_by_side(browser, [home, playing, grid(server, devices), podium])
