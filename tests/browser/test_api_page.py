import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.long


def test_the_api_page_works_under_the_content_security_policy(devices):
    page = devices.laptop("/docs")

    page.get_by_text("/healthz").click()

    expect(page.get_by_text("The process is running.")).to_be_visible()
