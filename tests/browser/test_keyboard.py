"""Each mode from the home page to its end, with key presses alone, and what is read out."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.classic_steps import classic_stream, play, word_of
from tests.browser.grid_steps import found_words, land_dice, pass_time
from tests.browser.guesser_steps import TAPS, guess_in, tiles_of
from tests.browser.keyboard_steps import expect_heard, press, tab_to
from tests.browser.steps import button, expect_draft, guess, heading, hidden_word
from tests.support.grid import words_on
from tests.support.waiting import wait_until
from wordhall_words.marks import mark

pytestmark = pytest.mark.long


def open_a_room(devices, name):
    page = devices.laptop()
    press(page, name)
    expect(page.get_by_role("textbox", name="Nickname")).to_be_focused()
    page.keyboard.type("Ada\n")
    expect_heard(page, "You are in the lobby")
    expect(page.get_by_role("main")).to_be_focused()
    return page


def test_battle(devices, serve):
    page = open_a_room(devices, "Create battle")
    press(page, "Ready")
    press(page, "Start game")
    expect_draft(page, "")
    expect_heard(page, "The game is on")
    expect(page.get_by_role("main")).to_be_focused()

    guess(page, "TERMS")
    expect_heard(page, re.compile("TERMS: T (correct|present|absent), E "))
    guess(page, hidden_word(serve, page))
    expect_heard(page, "Correct! +4 points")
    expect_heard(page, "You have 4 points, and are 1st of 1.")

    # The clock jumps past the very second, as it does for a phone that was asleep.
    press(page, "How to play")
    pass_time(serve, 121, page)
    expect(page.get_by_role("dialog").get_by_role("log")).to_contain_text("seconds left")
    page.keyboard.press("Escape")
    expect(button(page, "How to play")).to_be_focused()

    pass_time(serve, 60, page)
    expect_heard(page, "Game over. Well played!")
    expect(page.get_by_role("main")).to_be_focused()
    press(page, "New game")
    expect(heading(page, "Battle lobby")).to_be_visible()


def test_classic(devices, serve):
    page = devices.laptop()
    press(page, "Play Classic")
    expect_draft(page, "")
    play(page, "TERMS")
    word = word_of(serve, classic_stream(page))
    guess(page, word)
    expect_heard(page, f"Solved in 2! The word was {word}.")
    press(page, "Play again")
    expect_draft(page, "")


def test_guesser(devices):
    page = devices.laptop()
    press(page, "Play Guesser")
    press(page, "I have a word")
    for row in range(1, 10):
        word = guess_in(page, row)
        expect_heard(page, word)
        for digit, each in enumerate(mark(word, "MOIST"), 1):
            page.keyboard.type(str(digit) * TAPS[each])
        page.keyboard.press("Enter")
        if word == "MOIST":
            break
    expect_heard(page, f"MOIST, in {row} guesses!")
    press(page, "Play again")
    expect(button(page, "I have a word")).to_be_visible()


def test_assistant(devices):
    page = devices.laptop()
    press(page, "Open assistant")
    expect_heard(page, "words left")
    guess(page, "CRANE")
    tab_to(page, tiles_of(page, 1).first)
    for row in range(1, 10):
        word = guess_in(page, row)
        expect(tiles_of(page, row).first).to_be_focused()
        for column, each in enumerate(mark(word, "MOIST")):
            if tiles_of(page, row).nth(column).get_attribute("data-mark") != "correct":
                page.keyboard.type(" " * TAPS[each])
            page.keyboard.press("ArrowRight")
        if word == "MOIST":
            break
        # Until the advice has caught up with the marks, the button is for an older position.
        best = page.get_by_role("button", name="Play the best guess")
        tab_to(page, page.locator("[aria-busy=false]").locator(best))
        page.keyboard.press("Enter")
    expect(heading(page, "Solved!")).to_be_visible()
    expect_heard(page, "Solved")


def test_grid(devices, serve):
    page = open_a_room(devices, "Create grid party")
    for group, moves in (("Board", "Right Right"), ("Rounds", "Left")):
        chosen = page.get_by_role("group", name=group).get_by_role("radio", checked=True)
        tab_to(page, chosen, ring=chosen.locator(".."))
        for move in moves.split():
            page.keyboard.press(f"Arrow{move}")
    expect(page.get_by_role("radio", name="6×6")).to_be_checked()
    expect(page.get_by_role("group", name="Rounds").get_by_label("1")).to_be_checked()
    press(page, "Start game")

    word = words_on(land_dice(serve, page), 4)[-1]
    guess(page, word)
    expect(found_words(page)).to_contain_text([word])
    expect_heard(page, f"{word}: +")
    game = serve.game_in(f"room-{page.url.rpartition('/')[2]}")
    wait_until(lambda: serve.events(game, "WordFound"))

    pass_time(serve, 183, page)
    # On a slow machine the show may have ended by itself, and these keys then trace a word.
    expect(button(page, "Skip").or_(button(page, "New game"))).to_be_visible()
    expect(page.get_by_role("main")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect_heard(page, "Game over. Well played!")
    press(page, "New game")
    expect(heading(page, "Grid lobby")).to_be_visible()
