"""A class from the register to the progress page, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_screen
from tests.browser.class_steps import STAND_IN_VOICE, look_cover_write, signed_in_as, type_word
from tests.browser.devices import LAPTOP, Network
from tests.browser.homework_steps import club_page, link
from tests.browser.profile_steps import device_of
from tests.browser.steps import button, heading, player_id
from tests.clubs.steps import ask, enrol, found, get, signed_in
from tests.homework.steps import open_run, set_spellings, spell
from tests.support.server import Server


def test_a_teacher_makes_cards_sets_words_and_sees_a_pupils_slip(devices):
    teacher = devices.laptop("/clubs?class")
    teacher.get_by_label("Club name").fill("Class 4")
    teacher.get_by_label("Your name in the club").fill("Ms Osei")
    button(teacher, "Create club").click()
    teacher.get_by_label("Names, one on each line").fill("1. Ana\n2. Ben\n")
    button(teacher, "Add 2 pupils").dblclick()
    expect(teacher.locator("[data-code]")).to_have_count(2)
    teacher.reload()
    code = teacher.locator("[data-code]").first.inner_text()
    check_screen(teacher, "class-cards")
    link(teacher, "Back to the club").click()
    link(teacher, "Set homework").click()
    teacher.get_by_label("Or paste words").fill("couldn’t")
    button(teacher, "Use these words").click()
    expect(teacher.get_by_text("No clue")).to_be_visible()
    teacher.get_by_label("Sentence 1").fill("I couldn't see.")
    check_screen(teacher, "class-setting")
    button(teacher, "Set homework").click()
    link(teacher, "Progress").click()

    tablet = devices.phone("/card")
    tablet.get_by_label("Type the code").fill(code.lower())
    button(tablet, "Go").click()
    button(tablet, "Start").click()
    expect(tablet.get_by_text("I ___ see.")).to_be_visible()
    check_screen(tablet, "spell-look")
    look_cover_write(tablet, "cudn't")
    expect(tablet.locator("ins")).to_have_text(["o", "l"])
    check_screen(tablet, "spell-slip")
    type_word(tablet, "couldn’t")
    look_cover_write(tablet)
    expect(heading(tablet, "Well done!")).to_be_visible()
    check_screen(tablet, "spell-done")
    link(tablet, "Done").click()
    expect(button(tablet, "My tricky words (1)")).to_be_visible()
    check_screen(tablet, "class-pupil")

    expect(teacher.get_by_role("table", name="Words")).to_contain_text("cudn't")
    check_screen(teacher, "class-progress")
    button(teacher, "Set the missed words").dblclick()
    expect(heading(tablet, "Again: Homework")).to_have_count(1)


def test_a_card_that_was_replaced_elsewhere_is_not_offered_for_printing(devices, serve, connect):
    club = found(organiser := connect(serve))
    teacher = device_of(devices.laptop, organiser, f"{club_page(club)}/pupils")
    teacher.get_by_label("Names, one on each line").fill("Ana\nBen")
    button(teacher, "Add 2 pupils").click()
    expect(button(teacher, "Print 2 cards")).to_be_visible()
    ben = get(organiser, f"clubs/{club['club']}/members")["members"][-1]

    ask(organiser, "POST", f"clubs/{club['club']}/pupils/{ben['playerId']}/card")

    expect(button(teacher, "Print 1 card")).to_be_visible()
    expect(teacher.get_by_role("region", name="Cards")).not_to_contain_text("Ben")


def test_only_a_voice_on_the_device_speaks_and_a_try_outlasts_the_network(devices, serve, connect):
    club = found(teacher := connect(serve))
    [card] = enrol(teacher, club, "Ana")
    set_spellings(teacher, club, "friend")
    page = devices.phone(None)
    page.add_init_script(STAND_IN_VOICE)
    network = Network(page)
    page.goto(f"/card#{card['code']}")
    expect(button(page, "Start")).to_be_visible()
    page.evaluate("loadVoices(false)")
    button(page, "Start").click()
    expect(button(page, "Cover it")).to_be_visible()
    page.set_viewport_size(LAPTOP)
    expect(page.get_by_role("progressbar")).to_be_visible()

    page.evaluate("loadVoices(false, true)")
    button(page, "Again").click()

    assert page.evaluate("said") == ["friend", "Now spell friend.", "friend"]
    assert "friend" not in page.get_by_role("main").inner_text()
    expect(page.get_by_label("Spell the word")).to_have_attribute("autocorrect", "off")
    network.cut()
    type_word(page, "friend")
    page.reload()
    network.restore()
    expect(page.get_by_text("1 of 1")).to_be_visible()


def test_a_shared_device_keeps_nothing_of_a_pupil_and_all_of_its_own_player(
    devices, serve, connect
):
    club = found(teacher := connect(serve))
    ana, ben = enrol(teacher, club, "Ana", "Ben")
    page = device_of(devices.phone, teacher, "/")
    second = page.context.new_page()

    second.goto(f"/card#{ana['code']}")
    expect(signed_in_as(page)).to_contain_text("Ana")
    second.goto(f"/card#{ben['code']}")
    expect(signed_in_as(page)).to_contain_text("Ben")
    assert ana["playerId"] not in str(page.context.storage_state())
    button(page, "Not me").click()

    expect(heading(page, "Your card")).to_be_visible()
    assert ben["playerId"] not in str(page.context.storage_state())
    assert player_id(page) == teacher.id


def test_a_sign_in_ends_with_the_browser_unless_the_device_is_their_own(devices, serve, connect):
    [card] = enrol(teacher := connect(serve), found(teacher), "Ana")
    page = devices.phone(f"/card#{card['code']}")

    def after_a_restart():
        kept = page.context.storage_state()
        kept["cookies"] = [each for each in kept["cookies"] if each["expires"] > 0]
        return devices.phone("/class", storage_state=kept)

    expect(heading(page, re.compile("Hello, .?Ana"))).to_be_visible()
    expect(heading(after_a_restart(), "Your card")).to_be_visible()
    page.get_by_label("This device is my own").check()
    expect(signed_in_as(after_a_restart())).to_contain_text("Ana")


def test_the_teachers_link_leads_a_pupil_into_a_lesson_on_the_same_words(devices, serve, connect):
    club = found(organiser := connect(serve))
    [card] = enrol(organiser, club, "Ana")
    homework = set_spellings(organiser, club, "friend", "to", "people", "x-ray")
    spell(ana := signed_in(connect(serve), card), open_run(ana, homework))
    teacher = device_of(devices.laptop, organiser, f"{club_page(club)}/pupils")
    button(teacher, "Ana").click()
    tablet = devices.phone(teacher.locator("[data-link]").get_attribute("data-link"))
    check_screen(teacher, "class-link")
    teacher.goto(f"{club_page(club)}/progress")

    button(teacher, "Play it in a lesson").click()
    expect(teacher.get_by_text(re.compile("leaves out .?x-ray")).first).to_be_attached()
    expect(teacher.get_by_text("2 words will be played")).to_be_visible()
    expect(button(tablet, "Join")).to_be_visible()
    tablet.goto(teacher.url)

    expect(teacher.get_by_role("main")).to_contain_text("Ana")
    ask(organiser, "POST", f"clubs/{club['club']}/pupils/{card['playerId']}/card")
    expect(heading(tablet, "Your card")).to_be_visible()


@pytest.mark.long
def test_a_scanned_card_passes_a_private_sites_door(browser, tmp_path, connect):
    with Server(tmp_path, "serve", admin_key="k" * 32) as site:
        [card] = enrol(teacher := connect(site), found(teacher), "Ana")
        key = {"X-Admin-Key": "k" * 32}
        site.http.post(
            "/api/admin/private", json={"password": "sesame"}, headers=key
        ).raise_for_status()

        with browser.new_context() as tablet:
            (page := tablet.new_page()).goto(f"{site.url}/card#{card['code']}", wait_until="commit")

            expect(signed_in_as(page)).to_contain_text("Ana")
