"""Playing Grid with a finger."""

from playwright.sync_api import expect

from wordhall_words.grid.board import trace

_SKIP = """() => {
    [...document.querySelectorAll("button")].find(b => b.textContent.trim() === "Skip")?.click();
    return document.querySelector("[aria-label='Words found'], [aria-label=Podium]");
}"""
_RECORD = """selector => {
    const texts = new Set();
    const note = () => document.querySelectorAll(selector).forEach(e => texts.add(e.textContent));
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
    return texts;
}"""


def dice(page):
    return page.get_by_role("group", name="Board").get_by_role("button")


def pass_time(server, seconds, *pages):
    """Moves the server's clock, and has the pages ask it the time."""
    server.advance(seconds)
    for page in pages:
        page.evaluate("dispatchEvent(new Event('online'))")


def board_on(page):
    """Waits for the dice to land."""
    expect(dice(page).first).to_be_visible()
    return "".join(face[0] for face in dice(page).all_text_contents())


def land_dice(server, *pages):
    """Skips the count-in, and returns the board that all the pages show."""
    for page in pages:
        expect(page.get_by_role("region", name="Your words")).to_be_visible()
    pass_time(server, 3, *pages)
    (board,) = {board_on(page) for page in pages}
    return board


def skip_show(*pages):
    """On a slow machine a show may have ended by itself."""
    for page in pages:
        page.wait_for_function(_SKIP)


def record(page, selector):
    """Returns a function that gives the texts which `selector` has shown, however briefly."""
    texts = page.evaluate_handle(_RECORD, selector)
    return lambda: texts.evaluate("texts => [...texts]")


def found_words(page):
    return page.get_by_role("region", name="Your words").get_by_role("listitem")


def lit_cells(page):
    """In the order of the path."""
    steps = dice(page).evaluate_all("dice => dice.map(die => die.dataset.step)")
    return [cell for _, cell in sorted((int(s), c) for c, s in enumerate(steps) if s)]


class Finger:
    """Real touch input: it passes through the browser's own scrolling and gesture handling."""

    def __init__(self, page):
        self._page = page
        self._browser = page.context.new_cdp_session(page)

    def down(self, cell):
        self._centres = dice(self._page).evaluate_all(
            """dice => dice.map(die => die.getBoundingClientRect())
                .map(({ x, y, width }) => ({ x: x + width / 2, y: y + width / 2 }))"""
        )
        self._touch("touchStart", self._centres[cell])

    def move(self, *cells):
        for cell in cells:
            self._touch("touchMove", self._centres[cell])

    def move_to(self, x, y):
        self._touch("touchMove", {"x": x, "y": y})

    def lift(self):
        self._touch("touchEnd")

    def swipe(self, board, word):
        first, *rest = trace(board, word)
        self.down(first)
        self.move(*rest)
        self.lift()

    def _touch(self, kind, *points):
        self._browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
