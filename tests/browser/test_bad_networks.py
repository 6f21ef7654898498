"""Play over a slow network that keeps dropping its connections."""

import pytest
from playwright.sync_api import expect

from tests.browser.proxy import Proxy, devices_behind
from tests.browser.steps import button, expect_draft, expect_rows, guess, host_battle, start_battle
from tests.support.waiting import wait_until

NEVER_HIDDEN = ["TERMS", "HANDS", "BOOKS", "GIRLS", "CARDS", "MILES"]

# No reply can come in between: a promise's callbacks all run before the browser's next task.
_TYPE_AND_READ = """async (word) => {
    const shown = [];
    for (const key of word) {
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        for (let turn = 0; turn < 10; turn++) await undefined;
        shown.push(document.querySelector("[data-draft]")?.dataset.draft);
    }
    return shown;
}"""

_FAIL_ONCE = {
    "request": """const request = fetch;
        window.fetch = (url, init) => {
            if (!url.includes("unfinished-games")) return request(url, init);
            window.fetch = request;
            return Promise.reject(new TypeError("Failed to fetch"));
        };""",
    "socket": """const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function (frame) {
            const text = new TextDecoder().decode(frame);
            // The command that opens the game has the date in its stream, and again as its value.
            if (text.match(/\\d{4}-\\d\\d-\\d\\d/g)?.length !== 2) return send.call(this, frame);
            WebSocket.prototype.send = send;
            this.close();
        };""",
}


def test_with_300_ms_and_dropped_sockets_keys_show_at_once_and_each_guess_counts_once(
    browser, serve
):
    with Proxy(serve.port) as network, devices_behind(network, browser) as devices:
        page = host_battle(devices.laptop())
        start_battle(page)
        game = serve.game_in(f"room-{page.url.rpartition('/')[2]}")
        network.round_trip = 0.3

        def stored():
            return [event["word"] for event in serve.events(game, "GuessMarked")]

        def type_in(word):
            assert page.evaluate(_TYPE_AND_READ, word) == [word[:n] for n in range(1, 6)]

        # The guess is lost on its way, and the next is typed meanwhile.
        type_in("TERMS")
        page.keyboard.press("Enter")
        network.drop_connections()
        type_in("HANDS")
        expect_rows(page, "TERMS")

        # The guess is stored, and its reply is lost.
        page.keyboard.press("Enter")
        wait_until(lambda: "HANDS" in stored())
        network.drop_connections()
        type_in("BOOKS")
        expect_rows(page, "TERMS", "HANDS")

        # Guesses are typed with no connection. The one too many stays in the open row.
        network.switch_to()
        page.keyboard.type("\ngirls\ncards\nmiles\nducks\n")
        expect(page.get_by_text("Reconnecting…")).to_be_visible()
        network.switch_to(serve.port)
        wait_until(lambda: "MILES" in stored())
        network.drop_connections()

        expect_rows(page)
        expect_draft(page, "DUCKS")
        assert stored() == NEVER_HIDDEN


@pytest.mark.long
@pytest.mark.parametrize("lost", ["request", "socket"])
def test_a_daily_that_an_outage_kept_from_opening_opens_by_itself(devices, lost):
    page = devices.phone(None)
    page.add_init_script(_FAIL_ONCE[lost])

    page.goto("/daily")
    expect(button(page, "Try again")).to_be_visible()

    expect_draft(page, "")
    guess(page, "ZAXES")
    expect_rows(page, "ZAXES")


def test_the_page_waits_and_tries_again_with_the_same_key(devices):
    page, keys = devices.phone(), []

    def refuse_twice(route):
        keys.append(route.request.headers["idempotency-key"])
        if len(keys) > 2:
            return route.continue_()
        return route.fulfill(status=[429, 503][len(keys) - 1], headers={"Retry-After": "0.01"})

    page.route("**/api/rooms", refuse_twice)
    button(page, "Create battle").click()

    expect(page.get_by_role("textbox", name="Nickname")).to_be_visible()
    assert keys == keys[:1] * 3
    devices.errors[:] = [each for each in devices.errors if "status of 503" not in each]
