"""Chromium, and the devices that tests open in it."""

import os
import shutil
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.devices import LAN_HOST, Devices

CHROMIUM_NAMES = [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
]
PATIENCE_MS = 30_000


def chromium_path():
    folders = os.pathsep.join([*os.get_exec_path(), str(Path(sys.executable).parent)])
    on_path = (shutil.which(name, path=folders) for name in CHROMIUM_NAMES)
    path = os.environ.get("WORDHALL_TEST_CHROMIUM") or next(filter(None, on_path), None)
    if not path:
        pytest.fail("No Chromium on PATH. Run `make install`, or set WORDHALL_TEST_CHROMIUM.")
    return path


# Playwright holds the thread's event loop, so it must be gone before any asyncio test runs.
@pytest.fixture(scope="package")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium_path(),
            args=["--disable-gpu", f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1"],
        )


@pytest.fixture
def devices(browser, serve):
    """Opens phones and laptops on `serve`. An error in any of their consoles fails the test."""
    with Devices(browser, serve.url) as opened:
        yield opened
