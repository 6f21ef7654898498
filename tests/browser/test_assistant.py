"""The Assistant page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_screen
from tests.browser.guesser_steps import tiles_of
from tests.browser.steps import button, expect_rows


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
        tiles_of(page, 1).nth(column).tap()
    expect(page).to_have_url(re.compile(r"\?row=CRANE\.-Y--G$"))

    page.reload()

    expect(tiles_of(page, 1).nth(4)).to_have_attribute("data-mark", "correct")
    expect(page.locator("[data-bits]")).to_contain_text("Gained bits")
    expect(page.get_by_text("Best guess found, not proven")).to_be_visible()
    expect(
        page.get_by_role("img", name=re.compile(r"puts \d+ words in \d+ groups"))
    ).to_be_visible()
    check_screen(page, "assistant")

    suggestion = page.get_by_role("region", name="Next guesses").get_by_role("button").first
    word = suggestion.locator("b").inner_text()
    suggestion.tap()
    expect(page).to_have_url(re.compile(rf"&row={word}\.----G$"))


def test_any_word_may_be_guessed_or_be_the_answer_unless_it_is_a_wordhall_game(devices):
    page = devices.laptop("/assistant?row=SPARK.G-G-G&row=STALK.GGG-G")
    likeliest = page.get_by_role("list", name="Likeliest answers").get_by_role("listitem")
    expect(likeliest).to_have_text([re.compile(r"STACK \d+%"), re.compile(r"STANK \d+%")])
    page.keyboard.type("zzzzz\n")
    expect(page).to_have_url(re.compile("row=ZZZZZ"))
    button(page, "Undo row").click()

    page.get_by_role("radio", name="A Wordhall game").check()

    expect(words_left(page)).to_have_text("1 word left")
    expect(page.get_by_text("Best guess, proven")).to_be_visible()


def test_pasted_squares_mark_the_words_typed_and_the_finished_game_is_reviewed(devices):
    page = devices.phone("/assistant")
    button(page, "Paste squares").tap()
    page.get_by_role("textbox").fill("No squares here")
    button(page, "Use these squares").tap()
    expect(page.get_by_role("alert").filter(has_text="no coloured squares")).to_be_visible()
    page.get_by_role("textbox").fill("Puzzle 3/6\n\n🟩⬛🟩⬛🟩\n🟩🟩🟩⬛🟩\n🟩🟩🟩🟩🟩")
    button(page, "Use these squares").tap()
    page.keyboard.type("spark\n")
    page.reload()
    expect(page.get_by_text("Type the word of row 2.")).to_be_visible()
    expect(words_left(page)).to_be_visible()

    page.keyboard.type("stalk\nstank\n")

    review = page.get_by_role("region", name="Review")
    expect(review.get_by_role("listitem")).to_have_count(3)
    expect(review.get_by_role("listitem").last).to_contain_text("STACK")
    check_screen(page, "assistant-review")


def test_contradictory_rows_are_named_unless_one_may_be_false(devices):
    page = devices.laptop("/assistant?row=CRANE.GGGG-&row=HOIST.-GGGG&row=MOUSE.GG-G-")
    expect(page.get_by_role("alert").filter(has_text="contradict")).to_contain_text("row 1 (CRANE")
    expect(page.get_by_text("check", exact=True)).to_have_count(2)
    check_screen(page, "assistant-contradiction")

    page.get_by_label("One row may be false").check()

    expect(page.get_by_role("button", name="Play the best guess, MOIST")).to_be_visible()
    expect(page.get_by_text("false", exact=True)).to_be_visible()


def test_a_long_row_is_marked_in_large_tiles_on_a_phone(devices):
    page = devices.phone("/assistant?row=DICTIONARIES")
    page.get_by_role("group", name="in large tiles").get_by_role("button", name="C,").tap()
    expect(page).to_have_url(re.compile(r"row=DICTIONARIES\.--Y-{9}$"))


@pytest.mark.long
def test_rows_cleared_by_a_new_length_or_a_button_can_be_brought_back(devices):
    page = devices.phone("/assistant?row=CRANE.-Y--G")
    for away, back in [("Longer", "Shorter"), ("Longer", "Bring back my rows"), ("Clear", "Bring")]:
        button(page, away).tap()
        expect_rows(page)
        page.reload()
        page.get_by_role("button", name=back).first.tap()
        expect(page).to_have_url(re.compile(r"\?row=CRANE\.-Y--G$"))


@pytest.mark.long
def test_it_opens_in_the_players_language_but_a_shared_position_keeps_its_own(devices):
    page = devices.laptop("/assistant", locale="fr-FR")
    expect(page.get_by_role("heading", name="Il reste")).to_be_visible()
    page.keyboard.type("ecole\n")
    expect(page).to_have_url(re.compile("list=french&row=ECOLE"))
    page.goto("/assistant?list=french&row=ECOLE.GGGGG")
    expect(page.get_by_role("region", name="Trouvé")).to_contain_text("ÉCOLE")

    page.goto("/assistant?row=WHICH.GGGGG")
    expect(page.get_by_role("region", name="Trouvé")).to_contain_text("WHICH")
