"""What every screen must pass."""

import os
from functools import cache
from pathlib import Path

from tests.browser.devices import LAPTOP, PHONE, SMALL_PHONE

_AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"

_RUN_AXE = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
}"""

_LAYOUT_FAULTS = """(inPlay) => {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
    const faults = [];
    if (scrollWidth > clientWidth) faults.push("scrolls sideways");
    if (inPlay && scrollHeight > clientHeight) faults.push("scrolls in play");
    for (const control of document.querySelectorAll("button:not(.tile), a.btn, select, summary")) {
        if (!control.checkVisibility()) continue;
        const { left, right, bottom, height } = control.getBoundingClientRect();
        const name = control.ariaLabel ?? control.textContent;
        if (height < 43.5) faults.push(`${name} is ${height} px high`);
        if (left < -0.5 || right > clientWidth + 0.5) faults.push(`${name} is off the side`);
        if (inPlay && bottom > clientHeight + 0.5) faults.push(`${name} is below the screen`);
    }
    return faults;
}"""


@cache
def _axe_source():
    return _AXE.read_text()


def assert_accessible(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe_source())
    violations = page.evaluate(_RUN_AXE)
    assert not violations, "\n".join(violations)


def check_screen(page, name, *, in_play=False):
    """Passes axe and fits, on a small phone in the light theme and on a laptop in the dark one.

    With WORDHALL_TEST_SCREENSHOTS set to a folder, it does so at three sizes in both themes, and
    saves a picture of each there.
    """
    folder = os.environ.get("WORDHALL_TEST_SCREENSHOTS")
    looks = [(SMALL_PHONE, "light"), (LAPTOP, "dark")]
    if folder:
        looks += [(SMALL_PHONE, "dark"), (PHONE, "light"), (PHONE, "dark"), (LAPTOP, "light")]
    original = page.viewport_size
    for size, theme in looks:
        page.set_viewport_size(size)
        page.emulate_media(color_scheme=theme)
        if folder:
            page.screenshot(path=Path(folder, f"{name}-{size['width']}-{theme}.png"))
        faults = page.evaluate(_LAYOUT_FAULTS, in_play)
        assert not faults, f"{name} at {size}: {faults}"
        assert_accessible(page)
    page.set_viewport_size(original)
    page.emulate_media(color_scheme="light")
