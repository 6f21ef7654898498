"""The Guesser page."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_screen
from tests.browser.devices import Network
from tests.browser.guesser_steps import TAPS, guess_in, send, tap, tiles_of
from tests.browser.steps import button, double_tap, toast
from wordhall_words.marks import mark


def test_a_lie_is_named_and_a_reload_loses_nothing(devices):
    page = devices.phone()
    page.get_by_role("link", name="Play Guesser").click()
    page.get_by_role("radio", name="Hard").check()
    expect(button(page, "I have a word")).to_be_enabled()
    check_screen(page, "guesser-setup")
    button(page, "I have a word").click()

    opener = guess_in(page, 1)
    send(page, 1, "GG---")
    tap(tiles_of(page, 2), mark(guess_in(page, 2), "MOIST"))
    page.reload()
    guess_in(page, 2)
    check_screen(page, "guesser-marking", in_play=True)
    button(page, "Send marks").click()
    row = 3
    while (guess := guess_in(page, row)) != "MOIST":
        send(page, row, mark(guess, "MOIST"))
        row += 1
    send(page, row, "GGGGG")

    expect(page.get_by_role("main")).to_contain_text(f"MOIST, in {row} guesses!You lied in row 1.")
    truth = page.get_by_role("region", name="Row 1").get_by_role("img").last
    expect(truth).to_have_text(opener)
    expect(truth.locator(".mark-absent")).to_have_count(mark(opener, "MOIST").count("-"))
    check_screen(page, "guesser-found")
    button(page, "Play again").click()
    expect(button(page, "I have a word")).to_be_visible()


def test_by_keyboard_a_slip_is_undone_and_a_contradiction_explained(devices):
    page = devices.laptop("/guesser")
    speech = page.locator("[data-speech]")
    expect(button(page, "I have a word")).to_be_enabled()
    button(page, "I have a word").press("Enter")
    opener = guess_in(page, 1)

    page.keyboard.press("1")
    page.keyboard.press("Enter")
    guess_in(page, 2)
    page.keyboard.press("Backspace")
    expect(tiles_of(page, 1).first).to_have_attribute("data-mark", "present")
    page.keyboard.type("1223344")
    tiles_of(page, 1).nth(3).focus()
    for key in ("ArrowRight", "Space"):
        page.keyboard.press(key)
    button(page, "Send marks").press("Space")

    expect(speech).to_have_text("No word fits!")
    check_screen(page, "guesser-stumped")
    box = page.get_by_role("textbox", name="What was your word?")
    box.fill("cat")
    box.press("Enter")
    expect(page.get_by_role("alert")).to_have_text("Not enough letters: the word has 5")
    box.fill("moist")
    box.press("Enter")
    expect(speech).to_have_text("So it was MOIST.")
    expect(page.get_by_role("region", name="Row 1")).to_contain_text(opener)


@pytest.mark.long
def test_a_long_word_of_ones_own_list_is_marked_in_large_tiles(devices):
    page = devices.phone("/guesser")
    page.get_by_role("button", name="Add").click()
    page.get_by_label("Or paste words").fill("acompañamiento")
    button(page, "Add this list").click()
    button(page, "Done").click()
    expect(page.get_by_text("14 letters", exact=True)).to_be_visible()
    button(page, "I have a word").click()
    assert guess_in(page, 1) == "ACOMPAÑAMIENTO"

    tap(page.get_by_role("group", name="The guess, in large tiles").get_by_role("button"), "-GY")

    expect(tiles_of(page, 1).nth(1)).to_have_attribute("data-mark", "correct")
    check_screen(page, "guesser-long", in_play=True)
    button(page, "End game").click()
    button(page, "End this game").click()
    expect(button(page, "I have a word")).to_be_visible()


def test_a_double_tap_sends_one_row_and_skips_no_result_but_turns_a_tile_twice(devices):
    page = devices.phone("/guesser")
    button(page, "I have a word").tap()
    double_tap(page, tiles_of(page, 1).first)
    expect(tiles_of(page, 1).first).to_have_attribute("data-mark", "correct")

    double_tap(page, button(page, "Send marks"))
    tap(tiles_of(page, 2), "GGGGG")
    double_tap(page, button(page, "That's it!"))

    expect(page.locator("[data-speech]")).to_contain_text("in 2 guesses!")
    page.reload()
    expect(page.locator("[data-speech]")).to_contain_text("in 2 guesses!")


def test_offline_a_game_does_not_start_later_and_marks_are_seen_to_wait(devices):
    page = devices.phone(None)
    network = Network(page)
    page.goto("/guesser")
    network.cut()
    button(page, "I have a word").click()
    expect(toast(page)).to_contain_text("Can't reach the server")
    network.restore()
    page.reload()
    button(page, "I have a word").click()
    guess_in(page, 1)

    network.cut()
    send(page, 1, "Y----")
    expect(page.get_by_role("main")).to_contain_text("will go when the connection is back")
    network.restore()
    second = guess_in(page, 2)

    page.goto("/")
    page.evaluate("localStorage.removeItem('wordhall.guesser.game')")
    page.get_by_role("navigation", name="Carry on").get_by_role("link").click()
    assert guess_in(page, 2) == second


@pytest.mark.long
def test_honest_marks_for_a_rare_word_are_never_called_a_lie(devices):
    page = devices.laptop("/guesser")
    page.get_by_role("radio", name="Hard").check()
    button(page, "I have a word").click()
    row = 1
    while (guess := guess_in(page, row)) != "BOOKS":
        assert "smell a lie" not in page.get_by_role("main").inner_text()
        taps = [str(at) * TAPS[each] for at, each in enumerate(mark(guess, "BOOKS"), 1)]
        page.keyboard.type("".join(taps) + "\n")
        row += 1
    send(page, row, "GGGGG")
    expect(page.get_by_role("main")).to_contain_text("Every row was true.")
