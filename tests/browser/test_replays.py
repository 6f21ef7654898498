"""Looking back on a game: the review, and the replay of each kind of board."""

import secrets

from playwright.sync_api import expect

from tests.browser.checks import check_screen
from tests.browser.steps import (
    button,
    expect_rows,
    guess,
    heading,
    hidden_word,
    host_battle,
    start_battle,
)
from tests.support.grid import PRACTICE, finish_round, words_on


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def board_of(page, name):
    return page.get_by_role("article", name=name, exact=True)


def scrubber(page):
    return page.get_by_role("slider", name="Time")


def test_a_player_opens_the_review_and_scrubs_the_replay(devices, serve):
    ada = host_battle(devices.laptop(), "Ada")
    ada.get_by_role("radio", name="5 min").check()
    start_battle(ada)
    word = hidden_word(serve, ada)
    guess(ada, "TERMS")
    expect_rows(ada, "TERMS")
    serve.advance(60)
    guess(ada, word)
    expect(ada.get_by_role("main")).to_contain_text("Correct! +4 points")
    serve.advance(4 * 60)

    expect(ada.get_by_role("region", name="Look back")).to_contain_text("Most skilful")
    check_screen(ada, "battle-honours")
    link(ada, "Review").click()
    guesses = ada.get_by_role("region", name=word).get_by_role("listitem")
    expect(guesses).to_contain_text(["expected", "solved"])
    check_screen(ada, "review")

    link(ada, "Watch replay").click()
    rows = board_of(ada, "Ada").get_by_role("img")
    expect(scrubber(ada)).to_have_attribute("aria-valuetext", "0:00 of 5:00")
    expect(rows).to_have_count(0)
    scrubber(ada).fill("58")
    expect(rows).to_have_text(["TERMS"])
    scrubber(ada).press("ArrowRight")
    expect(scrubber(ada)).to_have_attribute("aria-valuetext", "0:59 of 5:00")
    ada.get_by_role("combobox", name="Speed").select_option("16")
    button(ada, "Play").press("Enter")
    expect(rows).to_have_text(["TERMS", word])
    scrubber(ada).press("End")
    expect(button(ada, "Play again")).to_be_visible()
    expect(ada.get_by_role("region", name="Score race")).to_contain_text("Ada4")
    check_screen(ada, "replay-battle")


def test_a_shared_replay_traces_a_word_through_the_qu_tile(devices, serve, connect):
    player = connect(serve)
    while True:  # Many a board has no Qu, or no word through it.
        game = f"grid-{secrets.token_hex(12)}"
        player.do(game, start_practice={**PRACTICE, "size": 6})
        board = player.look(game).round.board
        if word := "Q" in board and next((each for each in words_on(board) if "QU" in each), ""):
            break
    serve.advance(5)
    player.do(game, submit={"round": 1, "words": [word]})
    finish_round(player, game)

    page = devices.phone(f"/replay/{game}")
    expect(heading(page, "Grid replay")).to_be_visible()
    expect(page.locator(".die")).to_have_text([tile.replace("Q", "Qu") for tile in board])
    expect(page.locator("[data-step]")).to_have_count(0)
    scrubber(page).press("End")
    expect(page.locator("[data-step]")).to_have_count(len(word) - 1)
    expect(page.locator("[data-step]", has_text="Qu")).to_be_visible()
    check_screen(page, "replay-grid")
