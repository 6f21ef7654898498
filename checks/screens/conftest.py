from pathlib import Path

import pytest

from checks.screens.tour import Tour
from tests.browser.conftest import browser, devices
from tests.conftest import connect, serve

__all__ = ["browser", "connect", "devices", "serve"]

PICTURES = Path(__file__).parents[2] / "build/screens"


@pytest.fixture
def tour(request, browser):
    """Fails at the end of the test, so that one fault does not hide the screens after it."""
    leg = Tour()
    yield leg
    leg.save_sheets(browser, PICTURES / request.node.name.removeprefix("test_"))
    assert not leg.faults, "\n".join(leg.faults)
