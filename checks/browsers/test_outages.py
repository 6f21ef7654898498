"""What each engine does of its own accord after a failed request."""

from checks.browsers.test_journeys import MARKED
from tests.browser.proxy import Proxy

_COUNT_TRIES = """window.tries = { sockets: 0, requests: 0 };
    const [Socket, request] = [WebSocket, fetch];
    window.WebSocket = class extends Socket {
        constructor(...given) { super(...given); tries.sockets++; }
    };
    window.fetch = (...given) => { tries.requests++; return request(...given); };"""


def test_a_page_whose_script_failed_to_load_opens_when_the_server_is_back(page, serve):
    """WebKit keeps a failed `modulepreload` failed, even through a reload."""
    page.open("/")
    page.see("Play Guesser")
    page.proxy.switch_to()
    page.press("Play Guesser")
    page.see("Reconnecting")
    page.proxy.switch_to(serve.port)
    page.see("I have a word")


def test_a_player_who_leaves_while_a_script_loads_is_not_pulled_back(page, serve):
    """Firefox fails the imports of a page that is being left."""
    page.open("/")
    page.see("Play Guesser")
    page.proxy.round_trip = 1
    page.press("Play Guesser")
    with Proxy(serve.port, round_trip=2) as elsewhere:
        page.driver.get(elsewhere.url)
        assert page.driver.current_url.startswith(elsewhere.url)
        page.proxy.round_trip = 0
        page.open("/")


def test_no_socket_is_tried_while_the_server_is_away(page, serve):
    """Firefox makes each socket wait longer, up to a minute, for those that failed before it."""
    page.open("/daily")
    page.find("[data-draft]")
    page.enter("HANDS")
    page.see("HANDS", MARKED)  # The board is drawn before its game has been opened.
    page.run(_COUNT_TRIES)
    page.proxy.switch_to()
    page.enter("TERMS")
    page.until(lambda: page.run("return tries.sockets + tries.requests") >= 4, "four tries")
    assert page.run("return tries.sockets") == 0
    page.proxy.switch_to(serve.port)
    page.see("TERMS", MARKED)
