"""Battle and Grid, alone and in a full room of awkward names."""

from playwright.sync_api import expect

from tests.browser.devices import Network
from tests.browser.grid_steps import land_dice, pass_time, skip_show
from tests.browser.steps import (
    AWKWARD_NAMES,
    button,
    enter_name,
    expect_draft,
    expect_rows,
    guess,
    heading,
    hidden_word,
    join,
    members,
    start_battle,
)
from tests.support.grid import wait_for_solver, words_on

WIDE = "M" * 20


def crowd_in(room, players):
    for number, player in enumerate(players):
        name = AWKWARD_NAMES[number] if number < len(AWKWARD_NAMES) else f"Player {number}"
        player.do(room, join={"name": name})


def big_screen(devices, room):
    return devices.laptop(f"/watch/{room.removeprefix('room-')}")


def test_battle_alone(tour, devices, serve):
    ada = devices.phone(None)
    network = Network(ada)
    ada.goto("/")
    button(ada, "Create battle").click()
    expect(button(ada, "Join")).to_be_visible()
    tour.stop(ada, "join")
    tv = devices.laptop(ada.url.replace("/room/", "/watch/"))
    expect(heading(tv, "about to begin")).to_be_visible()
    tour.stop(tv, "watch, empty", big_screen=True)
    join(ada, "Ada")
    tour.stop(ada, "lobby")
    button(ada, "QR code").click()
    tour.stop(ada, "QR code")
    button(ada, "Close").click()
    button(ada, "How to play").click()
    tour.stop(ada, "how to play")
    button(ada, "Close").click()

    ada.get_by_role("radio", name="5 min").check()
    start_battle(ada)
    guess(ada, hidden_word(serve, ada))
    expect(ada.get_by_role("main")).to_contain_text("Correct!")
    tour.stop(ada, "solved", in_play=True)
    for word in ("TERMS", "HANDS", "BOOKS", "GIRLS", "CARDS", "MILES"):
        guess(ada, word)
    expect(ada.get_by_role("main")).to_contain_text("The word was")
    tour.stop(ada, "missed", in_play=True)
    network.cut()
    expect(ada.get_by_text("Reconnecting…")).to_be_visible()
    tour.stop(ada, "offline", in_play=True)
    network.restore()
    pass_time(serve, 300, ada)
    expect(ada.get_by_text("Most skilful")).to_be_visible()
    tour.stop(ada, "game over")
    serve.advance(65 * 60)
    expect(heading(ada, "This room has closed")).to_be_visible()
    tour.stop(ada, "closed")


def test_battle_of_100(tour, devices, serve, connect):
    rivals = [connect(serve) for _ in range(99)]
    room = rivals[0].create_room()
    crowd_in(room, rivals)
    rivals[0].do(room, change_settings={"battle": {"duration_seconds": 300}})
    page, tv = devices.phone(f"/{room.replace('-', '/')}"), big_screen(devices, room)
    expect(button(page, "Join")).to_be_visible()
    tour.stop(page, "invited")
    join(page, WIDE)
    for rival in rivals[1:]:
        rival.do(room, set_ready={"ready": True})
    button(page, "Ready").click()
    expect(page.get_by_text("Waiting for")).to_contain_text(AWKWARD_NAMES[0])
    tour.stop(page, "lobby")
    tour.stop(tv, "watch, lobby", big_screen=True)
    late = devices.phone(page.url)
    expect(heading(late, "This room is full")).to_be_visible()
    tour.stop(late, "full")
    late.close()

    rivals[0].do(room, set_ready={"ready": True})
    button(page, "Start game").click()
    expect_draft(page, "")
    game = serve.game_in(room)
    for number, rival in reversed(list(enumerate(rivals[:12]))):
        for word in [*["TERMS"] * min(number, 5), serve.hidden_word(game, rival.id)]:
            rival.do(game, guess=word)
    for word in ("TARES", "LOINS"):
        guess(page, word)
    expect_rows(page, "TARES", "LOINS")
    page.keyboard.type("qqqqq")
    tour.stop(page, "playing", in_play=True)
    page.get_by_role("button", name="Standings").click()
    tour.stop(page, "standings", in_play=True)
    tour.stop(tv, "watch, playing", big_screen=True)

    pass_time(serve, 300, page, tv)
    expect(page.get_by_text("Most skilful")).to_be_visible()
    tour.stop(page, "game over")
    tour.stop(tv, "watch, podium", big_screen=True)


def test_the_big_screen_holds_a_room_of_any_size(tour, devices, serve, connect):
    players = [connect(serve) for _ in range(45)]
    room = players[0].create_room()
    tv = big_screen(devices, room)
    for number, player in enumerate(players, 1):
        player.do(room, join={"name": f"Player {number}"})
        if number in (8, 14, 45):  # The most that each layout takes.
            expect(heading(tv, f"{number} players")).to_be_visible()
            tour.stop(tv, f"{number} players", big_screen=True)


def test_looking_back(tour, devices, serve, connect):
    rivals = [connect(serve) for _ in AWKWARD_NAMES]
    room = rivals[0].create_room()
    crowd_in(room, rivals)
    page = join(devices.phone(f"/{room.replace('-', '/')}"), "Ada")
    for rival in rivals:
        rival.do(room, set_ready={"ready": True})
    start_battle(page)
    game = serve.game_in(room)
    for rival in rivals[:3]:
        serve.advance(20)
        for word in ("TERMS", serve.hidden_word(game, rival.id)):
            rival.do(game, guess=word)
    for word in ("TARES", "LOINS", "DUCKY"):
        guess(page, word)
    expect_rows(page, "TARES", "LOINS", "DUCKY")
    pass_time(serve, 180, page)
    expect(page.get_by_text("Most skilful")).to_be_visible()
    tour.stop(page, "a shared win")
    button(page, "New game").click()
    button(page, "Last results").click()
    expect(page.get_by_text("Most skilful")).to_be_visible()
    tour.stop(page, "last results")

    page.goto(f"/review/{game}")
    expect(page.get_by_text("Not solved")).to_be_visible()
    tour.stop(page, "review")
    page.goto(f"/replay/{game}")
    page.get_by_role("slider", name="Time").press("End")
    tour.stop(page, "replay")
    page.goto("/replay/battle-nothing")
    expect(heading(page, "Nothing to show")).to_be_visible()
    tour.stop(page, "no replay")


def test_grid_party(tour, devices, serve, connect):
    rivals = [connect(serve) for _ in range(7)]
    wait_for_solver(rivals[0])
    room = rivals[0].create_room("grid")
    crowd_in(room, rivals)
    settings = {"size": 6, "rounds": 3, "round_seconds": 180, "min_length": 4}
    rivals[0].do(room, change_settings={"grid": settings})
    page, tv = devices.phone(f"/{room.replace('-', '/')}"), big_screen(devices, room)
    enter_name(page, WIDE)
    expect(members(page)).to_have_count(8)
    tour.stop(page, "lobby")
    tour.stop(tv, "watch, lobby", big_screen=True)

    rivals[0].do(room, start_game={})
    game = serve.game_in(room)
    words = words_on(land_dice(serve, page), 4)
    for number, rival in enumerate(rivals):
        rival.do(game, submit={"round": 1, "words": words[4 * number : 4 * number + 6]})
    for word in words[30:42]:
        guess(page, word)
    page.keyboard.type(words[0])
    tour.stop(page, "playing", in_play=True)
    tour.stop(tv, "watch, playing", big_screen=True)

    pass_time(serve, 183, page, tv)
    expect(page.locator("[data-beat]")).to_be_visible()
    tour.stop(page, "show", in_play=True)
    tv = big_screen(devices, room)
    expect(tv.get_by_role("main")).to_contain_text("Player")
    tour.stop(tv, "watch, show", big_screen=True)
    skip_show(page)
    tour.stop(page, "between rounds")
    expect(tv.get_by_text("to start round 2")).to_be_visible()
    tour.stop(tv, "watch, between rounds", big_screen=True)

    pass_time(serve, 600, page, tv)
    for each in (page, tv):
        expect(each.get_by_role("list", name="Awards")).to_be_visible()
    tour.stop(page, "podium")
    tour.stop(tv, "watch, podium", big_screen=True)
    page.get_by_role("link", name="Watch replay").click()
    page.get_by_role("slider", name="Time").press("End")
    tour.stop(page, "replay")
