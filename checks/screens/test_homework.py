"""Homework, and a word set for friends."""

from playwright.sync_api import expect

from tests.browser.class_steps import look_cover_write, type_word
from tests.browser.classic_steps import play
from tests.browser.homework_steps import begin_try, club_page, link, set_word, solve_next, stream_of
from tests.browser.profile_steps import device_of
from tests.browser.steps import AWKWARD_NAMES, button, guess, heading
from tests.clubs.steps import found
from tests.homework import steps

LONG_CLUE = "What is left when a long word is made short, as when Doctor is written Dr on a letter"

_IS_ON_ONE_LINE = "word => word.offsetHeight < 2 * parseFloat(getComputedStyle(word).fontSize)"


def test_set_a_word(tour, devices, serve, connect):
    ada = devices.phone("/setword")
    ada.get_by_label("Your word").fill("abbreviation")
    tour.stop(ada, "set a word")
    ben = devices.phone(set_word(ada, "abbreviation", LONG_CLUE))
    tour.stop(ada, "word set")
    expect(button(ben, "Play")).to_be_visible()
    tour.stop(ben, "invited to a word")
    begin_try(ben, "Ben")
    play(ben, "RELATIONSHIP")
    tour.stop(ben, "a friend's word", in_play=True)
    guess(ben, "ABBREVIATION")
    expect(heading(ben, "Solved in 2!")).to_be_visible()
    tour.stop(ben, "found it")
    for name in AWKWARD_NAMES[:2]:
        friend = connect(serve)
        friend.do(stream_of(ada), begin=name)
        friend.do(stream_of(ada), guess="CONVERSATION")
    expect(ada.get_by_text("Playing…")).to_have_count(2)
    tour.stop(ada, "friends' results")


def test_homework(tour, devices, serve, connect):
    organiser, bo, cy, di = (connect(serve) for _ in range(4))
    club = found(organiser, bo, cy, di)
    ada = device_of(devices.phone, organiser, club_page(club))
    link(ada, "Set homework").click()
    ada.get_by_label("Or paste words").fill("owl\nox\nrhythm")
    button(ada, "Use these words").click()
    expect(ada.get_by_label("Word 3")).to_be_visible()
    tour.stop(ada, "set homework")

    homework = steps.assign(organiser, club, title="Week 3: tricky spellings", clues=True)
    steps.play(cy, steps.open_run(cy, homework), missing=["RHYTHM"])
    page = device_of(devices.phone, bo, club_page(club))
    expect(button(page, "Start")).to_be_visible()
    tour.stop(page, "homework to do")
    button(page, "Start").click()
    expect(page.get_by_text("Clue:")).to_be_visible()
    solve_next(serve, page)
    tour.stop(page, "homework", in_play=True)

    ada.goto(club_page(club))
    expect(link(ada, "Results")).to_be_visible()
    tour.stop(ada, "homework that is set")
    link(ada, "Results").click()
    expect(heading(ada, "Week by week")).to_be_visible()
    tour.stop(ada, "progress")
    button(ada, "Cy").first.click()
    tour.stop(ada, "a member's work")

    solve_next(serve, page)
    solve_next(serve, page)
    page.locator("summary").first.click()
    tour.stop(page, "homework done")


def test_a_class(tour, devices, serve, connect):
    club = found(organiser := connect(serve))
    teacher = device_of(devices.phone, organiser, f"{club_page(club)}/pupils")
    teacher.get_by_label("Names, one on each line").fill("Anna-Maria Kowalska\nBo")
    button(teacher, "Add 2 pupils").click()
    code = teacher.locator("[data-code]").first.inner_text()
    tour.stop(teacher, "pupils and cards")
    steps.set_spellings(organiser, club, "accommodation")

    page = devices.phone("/card")
    page.get_by_label("Type the code").fill(code)
    tour.stop(page, "a card")
    button(page, "Go").click()
    button(page, "Start").click()
    tour.stop(page, "look, cover, write")
    assert page.locator("[data-word]").evaluate(_IS_ON_ONE_LINE)
    look_cover_write(page, "acomodasion")
    expect(page.locator("ins").first).to_be_visible()
    tour.stop(page, "a slip")
    assert page.locator("[data-word]").evaluate(_IS_ON_ONE_LINE)
    type_word(page, "accommodation")
    look_cover_write(page)
    expect(heading(page, "Well done!")).to_be_visible()
    tour.stop(page, "spelling done")
    link(page, "Done").click()
    expect(button(page, "Practise")).to_be_visible()
    tour.stop(page, "a pupil's page")
