"""Classic at each difficulty, on players' own lists, and as a challenge."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_screen
from tests.browser.classic_steps import (
    classic_stream,
    classic_with_answer,
    copied_by,
    paste_list,
    play,
    start_classic,
    word_of,
)
from tests.browser.devices import Network
from tests.browser.steps import (
    button,
    double_tap,
    expect_draft,
    expect_rows,
    guess,
    heading,
    host_battle,
    key,
    marks,
    start_battle,
    toast,
)

SPANISH = "señor, sueño, niñez, cañón\nperro, gatos; 123\nseñor"


def test_a_newcomer_is_guessing_after_one_key_and_resumes_after_a_reload(devices, serve):
    page = devices.laptop()
    button(page, "Play Classic").press("Enter")
    expect_draft(page, "")
    for typed, reason in [("QQ\n", "Too short"), ("QQQQ", "Row full"), ("\n", "not in dictionary")]:
        page.keyboard.type(typed)
        expect(toast(page)).to_contain_text(reason)
    for _ in range(5):
        page.keyboard.press("Backspace")
    play(page, "TERMS")

    page.reload()
    expect_rows(page, "TERMS")
    page.goto("/")
    button(page, "Play Classic").press("Enter")
    expect_rows(page, "TERMS")

    stream = classic_stream(page)
    guess(page, word_of(serve, stream))
    expect(heading(page, "Solved in 2!")).to_be_visible()
    expect(page.get_by_text(f"+{serve.events(stream, 'ClassicEnded')[0]['xp']}")).to_be_visible()
    button(page, "Play again").press("Enter")
    expect_draft(page, "")
    assert classic_stream(page) != stream


@pytest.mark.long
def test_easy_names_the_slips_and_giving_up_shows_the_word(devices):
    page = classic_with_answer(devices, "crane", "Easy")
    play(page, "BRICK")
    play(page, "BLIMP")
    expect(page.get_by_role("status", name="Hints")).to_have_text(
        "You used B and I, which are not in the word. You left out C, which is in the word."
        " You left out R, which is the 2nd letter."
    )
    check_screen(page, "classic-easy", in_play=True)
    button(page, "Give up").click()
    button(page, "Show me the word").click()
    expect(heading(page, "Gave up.")).to_be_visible()
    expect(page.get_by_role("img", name="CRANE")).to_be_visible()
    expect(page.locator("[data-meaning]")).not_to_be_empty()

    page.get_by_role("link", name="Review").click()
    page.get_by_role("button", name="BRICK:").click()
    expect(page.get_by_role("dialog", name="BRICK")).to_contain_text("clay")


def test_strict_refuses_a_guess_with_the_reason(devices):
    page = classic_with_answer(devices, "cynic", "Strict")
    play(page, "CECUM")
    guess(page, "CANDY")
    expect(toast(page)).to_have_text("The guess needs two Cs")
    expect_draft(page, "CANDY")
    assert marks(page) == "G-Y--"


@pytest.mark.long
def test_a_suspect_row_leaves_the_keyboard_and_the_lie_is_revealed(devices, serve):
    page = classic_with_answer(devices, "crane", "Liar")
    # Each has a new letter, so one game in five has no lie, and thirty in a row never will.
    for _ in range(30):
        for word in ["MOIST", "BLUFF", "WEDGE", "HAPPY", "KNACK", "VIXEN", "JAZZY"]:
            play(page, word)
        rows = serve.events(classic_stream(page), "GuessMarked")
        if lies := [at for at, row in enumerate(rows) if row["true_marks"]]:
            break
        page.goto("/classic")
        start_classic(page, "Liar")
    assert marks(page) == "".join(row["marks"] for row in rows)

    expect(key(page, "M")).not_to_have_accessible_name("M")
    for row in {0, *lies}:
        button(page, f"Suspect row {row + 1}").click()
    expect(key(page, "M")).to_have_accessible_name("M")
    check_screen(page, "classic-liar", in_play=True)

    guess(page, "CRANE")
    expect(page.get_by_text(f"Row {lies[0] + 1} was the lie. You caught it!")).to_be_visible()
    check_screen(page, "classic-over")


@pytest.mark.long
def test_a_long_word_fits_a_small_phone(devices, serve):
    page = devices.phone("/classic")
    for length in range(6, 13):
        button(page, "Longer").click()
        expect(page.get_by_text(f"{length} letters")).to_be_visible()
    check_screen(page, "classic-setup")
    start_classic(page)
    play(page, "DICTIONARIES")
    page.set_viewport_size({"width": 320, "height": 568})
    expect(page.locator("[data-mark]").last).to_be_in_viewport(ratio=1)
    assert len(word_of(serve, classic_stream(page))) == 12
    check_screen(page, "classic-long", in_play=True)


def test_a_spanish_file_is_reported_remembered_and_played_with_its_own_letters(devices, serve):
    page = devices.phone("/classic")
    button(page, "Add a list").click()
    file = {"name": "Español.txt", "mimeType": "text/plain", "buffer": SPANISH.encode("cp1252")}
    page.get_by_label("Choose a file").set_input_files(file)
    check_screen(page, "add-list")
    button(page, "Add this list").click()
    expect(page.get_by_text("Español has 6 words")).to_be_visible()
    expect(page.get_by_role("list", name="Skipped")).to_contain_text("Line 2: 123")
    check_screen(page, "import-report")

    page.reload()
    expect(page.get_by_label("Word list").locator(":checked")).to_have_text("Español")
    start_classic(page)
    word = word_of(serve, classic_stream(page))
    miss = "SUEÑO" if word == "SEÑOR" else "SEÑOR"
    for name in [*miss, "Enter"]:
        key(page, name).tap()
    expect_rows(page, miss)
    expect(key(page, "W")).to_have_count(0)
    for name in [*word, "Enter"]:
        key(page, name).tap()
    expect(heading(page, "Solved in 2!")).to_be_visible()
    expect(page.get_by_text("This game is not ranked.")).to_be_visible()


def test_a_host_plays_a_battle_on_a_pasted_list(devices):
    page = host_battle(devices.laptop())
    paste_list(page, "señor", "Una palabra")
    button(page, "Done").click()
    expect(page.get_by_label("Word list").locator(":checked")).to_have_text("Una palabra")
    start_battle(page)
    for name in [*"SEÑOR", "Enter"]:
        key(page, name).click()
    expect(page.locator("[data-score]")).to_have_text("6")


@pytest.mark.long
def test_a_friend_takes_a_challenge_and_both_see_the_comparison(devices, serve):
    ada = devices.laptop("/classic")
    start_classic(ada)
    stream = classic_stream(ada)
    word = word_of(serve, stream)
    play(ada, "TERMS")
    guess(ada, word)
    link = copied_by(ada, "Copy link")
    assert word not in link
    assert stream.removeprefix("classic-") not in link

    ben = devices.phone(link)
    button(ben, "Accept the challenge").click()
    expect(ben.get_by_text("Your friend: solved in 2")).to_be_visible()
    guess(ben, word)
    expect(ben.get_by_role("region", name="Comparison")).to_contain_text("You win!")
    expect(ada.get_by_role("region", name="Comparison")).to_contain_text("Your friend wins")
    check_screen(ben, "challenge-over")

    ada.goto(link)
    expect(ada.get_by_text("This is your own challenge")).to_be_visible()
    ada.get_by_role("link", name="See your game").click()
    expect(ada.get_by_role("region", name="Comparison")).to_be_visible()


def test_a_challenge_that_does_not_exist_offers_a_game_instead(devices):
    page = devices.phone("/challenge/AAAAAAAAAAAAAAAA")
    expect(page.get_by_text("There is no such challenge")).to_be_visible()
    button(page, "Play Classic").click()
    expect_draft(page, "")


@pytest.mark.long
def test_a_game_set_aside_for_another_is_offered_again(devices):
    page = devices.phone("/classic")
    start_classic(page)
    play(page, "TERMS")
    page.goto("/classic")
    set_aside = page.get_by_role("region", name="Unfinished games").get_by_role("link")
    expect(set_aside).to_contain_text("1 guess")
    start_classic(page, "Liar")

    double_tap(page, button(page, "Give up"))
    button(page, "Show me the word").click()
    expect(page.get_by_role("region", name="Your game")).to_contain_text("before the first guess")
    set_aside.click()
    expect_rows(page, "TERMS")


def test_offline_a_guess_waits_in_sight_outlives_its_tab_and_giving_up_does_not(devices):
    page = devices.phone(None)
    network = Network(page)
    page.goto("/classic")
    start_classic(page)
    page.keyboard.type("terms")
    double_tap(page, key(page, "Backspace"))
    expect_draft(page, "TER")

    network.cut()
    guess(page, "MS")
    expect(page.get_by_role("img", name="Row 1, TERMS")).to_be_visible()
    button(page, "Give up").click()
    button(page, "Show me the word").click()
    expect(toast(page)).to_contain_text("Can't reach the server")

    address, new_tab = page.url, page.context.new_page()
    page.close()
    new_tab.goto(address)
    expect_rows(new_tab, "TERMS")
    expect_draft(new_tab, "")


@pytest.mark.long
def test_hints_and_objections_are_in_the_pages_language(devices):
    for difficulty, said in [
        ("Easy", "Il manque R, qui est la 2e lettre."),
        ("Strict", "2e lettre"),
    ]:
        page = classic_with_answer(devices, "crane", difficulty)
        play(page, "BRICK")
        page.evaluate("""localStorage["wordhall.language"] = '"fr"'""")
        page.reload()
        expect_rows(page, "BRICK")
        guess(page, "BLIMP")
        expect(page.get_by_text(said).first).to_be_attached()
