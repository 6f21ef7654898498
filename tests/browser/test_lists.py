import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_screen
from tests.browser.classic_steps import classic_stream, paste_list, start_classic, word_of
from tests.browser.devices import SMALL_PHONE
from tests.browser.steps import button, centre, expect_draft, heading, host_battle, join, key

KANA = "".join(map(chr, range(ord("ぁ"), ord("ん") + 1)))
CARDS = "Spanish;English\nárbol;tree\nnegro;black\nseñor;sir\nel perro;dog\nde nada;welcome\n"


def choose_file(page, label, name, text):
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    page.get_by_label(label).set_input_files(file)


def chosen_list(page):
    return page.get_by_label("Word list").locator(":checked")


def press(page, letter):
    """As a keyboard in that letter's own layout would send it."""
    page.locator("body").dispatch_event("keydown", {"key": letter})


def test_a_table_is_previewed_in_french_and_its_columns_are_chosen(devices):
    page = devices.phone("/classic", locale="fr-FR", viewport=SMALL_PHONE)
    picker = page.get_by_label("Liste de mots")
    expect(picker.locator(":checked")).to_have_text("Français")
    check_screen(page, "lists-picker-fr")
    button(page, "Ajouter une liste").click()
    choose_file(page, "Choisissez un fichier", "Fiches.csv", CARDS)

    expect(page.get_by_label("Mot 4")).to_have_value("PERRO")
    expect(page.get_by_role("list", name="Ignorés")).to_contain_text("de nada (plus d’un mot)")
    expect(page.get_by_text("contient aussi des mots")).to_be_visible()
    expect(page.get_by_label("Langue de la liste")).to_have_value("es")
    check_screen(page, "lists-preview-fr")

    page.get_by_label("Colonne des mots").select_option(label="English")
    page.get_by_label("Colonne des définitions").select_option(label="Spanish")
    expect(page.get_by_label("Définition 1")).to_have_value("árbol")
    check_screen(page, "lists-choices-fr")
    button(page, "Ajouter cette liste").click()
    button(page, "Terminé").click()
    expect(picker.locator(":checked")).to_have_text("Fiches")


def test_a_misreading_is_mended_in_the_table_and_just_that_is_added(devices):
    page = devices.phone("/classic", viewport=SMALL_PHONE)
    button(page, "Add a list").click()
    page.get_by_label("Or paste words").fill("Sea\ncrab - it pinches\nsea gull - a bird\ntied")

    button(page, "Take out SEA").click()
    button(page, "Edit sea gull").click()
    expect(page.get_by_role("row").last).to_contain_text("more than one word")
    check_screen(page, "lists-table")
    page.get_by_label("Word 3").fill("gull")
    page.get_by_label("Word 2").fill("tide")
    page.get_by_label("Meaning 2").fill("the sea, rising")
    with page.expect_response("**/api/word-lists?*") as added:
        button(page, "Add this list").click()

    assert added.value.json()["report"]["firstWords"] == [
        {"word": "CRAB", "meaning": "it pinches"},
        {"word": "TIDE", "meaning": "the sea, rising"},
        {"word": "GULL", "meaning": "a bird"},
    ]


@pytest.mark.long
def test_where_accents_do_not_matter_a_word_is_typed_without_them(devices):
    page = devices.laptop("/classic")
    button(page, "Add a list").click()
    page.get_by_label("Or paste words").fill("école")
    page.get_by_role("checkbox", name="Accents don't matter").check()
    button(page, "Add this list").click()
    button(page, "Done").click()
    start_classic(page)
    expect(key(page, "W")).to_have_count(0)

    page.keyboard.type("ecole\n")

    expect(heading(page, "Solved in 1!")).to_be_visible()
    expect(page.get_by_text("ÉCOLE").or_(page.get_by_label("ÉCOLE")).first).to_be_visible()


@pytest.mark.long
def test_a_hebrew_row_fills_from_the_right_and_takes_a_final_form(devices):
    page = devices.phone("/classic")
    paste_list(page, "שלום")
    button(page, "Done").click()
    start_classic(page)
    expect(key(page, "ש")).to_be_visible()

    for letter in "שלום":
        press(page, letter)

    expect_draft(page, "שלומ")
    tiles = page.locator("[data-draft] .tile")
    assert centre(tiles.first)["x"] > centre(tiles.last)["x"]
    key(page, "Enter").tap()
    expect(heading(page, "Solved in 1!")).to_be_visible()


@pytest.mark.long
def test_a_large_alphabet_takes_pages_and_leaves_the_board_its_room(devices, serve):
    page = devices.phone("/classic", viewport={"width": 360, "height": 640})
    paste_list(page, "\n".join((KANA * 4)[start::21][:4] for start in range(21)))
    button(page, "Done").click()
    start_classic(page)
    expect(button(page, "More letters")).to_be_visible()
    check_screen(page, "lists-kana", in_play=True)
    assert page.locator(".board .tile").first.bounding_box()["height"] >= 32

    for letter in word_of(serve, classic_stream(page)):
        for _ in range(2):
            if not key(page, letter).count():
                button(page, "More letters").tap()
        key(page, letter).tap()
    key(page, "Enter").tap()

    expect(heading(page, "Solved in 1!")).to_be_visible()


@pytest.mark.long
def test_a_guest_sees_the_hosts_name_for_words_that_another_player_named_first(devices):
    other = devices.laptop("/classic")
    paste_list(other, "cleat", "Theirs")
    host = host_battle(devices.laptop())
    paste_list(host, "cleat", "Boats")
    button(host, "Done").click()
    expect(chosen_list(host)).to_have_text("Boats")

    guest = devices.phone(host.url)
    join(guest, "Bo")

    expect(guest.locator("main")).to_contain_text("Boats")


@pytest.mark.long
def test_two_tabs_that_each_add_a_list_keep_both(devices):
    first = devices.laptop("/classic")
    second = first.context.new_page()
    second.goto("/classic")
    paste_list(first, "gunwale", "First")
    paste_list(second, "transom", "Second")

    first.reload()

    for name in ("First", "Second"):
        expect(first.get_by_role("option", name=name)).to_be_attached()
