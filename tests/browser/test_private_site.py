"""A private site as players meet it: over plain HTTP, on two replicas."""

import contextlib
import re
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_screen
from tests.browser.devices import LAN_HOST, Devices
from tests.browser.steps import button, expect_rows, guess, heading, host_battle, join, start_battle
from tests.support.operator import Operator
from tests.support.server import WORDHALL, Server
from tests.support.waiting import wait_until
from wordhall_cli.launch.network import free_port

pytestmark = pytest.mark.long


def enter(page, password):
    page.get_by_label("Password").fill(password)
    button(page, "Come in").click()
    return page


@pytest.mark.parametrize(
    "way", [["serve"], pytest.param(["up", "--replicas", "2"], marks=pytest.mark.long)], ids=str
)
def test_each_device_is_asked_once_and_invitations_still_work(browser, tmp_path, way):
    with (
        Server(tmp_path, *way, site_password="open sesame") as server,
        Devices(browser, f"http://{LAN_HOST}:{server.port}") as devices,
    ):
        ada = devices.laptop()
        check_screen(ada, "door")
        expect(enter(ada, "open barley").get_by_text("isn't the password")).to_be_visible()
        host_battle(enter(ada, "open sesame"), "Ada")

        bo = devices.phone(f"{ada.url}?from=chat#kept")
        second_tab = bo.context.new_page()
        second_tab.goto("/daily")
        join(enter(bo, "open sesame"), "Bo")
        assert bo.url == f"{ada.url}?from=chat#kept"
        expect(heading(enter(second_tab, "open sesame"), "Daily word")).to_be_attached()
        start_battle(ada, bo)
        guess(bo, "TERMS")
        expect_rows(bo, "TERMS")
        bo.reload()
        expect_rows(bo, "TERMS")

        load = ["load", "--players", "2", "--room-size", "2", "--duration", "2", "--pace", "0.5"]
        subprocess.run([WORDHALL, *load, "--url", server.url], check=True)
        devices.errors[:] = [each for each in devices.errors if "status of 401" not in each]


def test_the_console_sets_changes_and_removes_the_password(browser, tmp_path):
    with Server(tmp_path, "up", "--replicas", "2") as server:
        operator, devices = Operator(server), Devices(browser, server.url)

        def every_gateway_answers(status):
            asking = {"Connection": "close"}  # So that the next request can land on the other.
            wait_until(
                lambda: all(
                    server.http.get("/", headers=asking).status_code == status for _ in range(20)
                )
            )

        with devices:
            ada = host_battle(devices.phone(), "Ada")
            console = devices.laptop("/admin")
            console.get_by_label("key").fill(operator.key)
            console.keyboard.press("Enter")
            button(console, "Make private").click()
            console.get_by_label("Site password").fill("open sesame")
            console.keyboard.press("Enter")
            expect(button(console, "Make public")).to_be_visible()
            check_screen(console, "private console")
            every_gateway_answers(401)

            # Her page goes to the door by itself, and then back to her room.
            expect(button(enter(ada, "open sesame"), "Ready")).to_be_visible()
            operator.command("private", "--password", "open barley")
            expect(ada.get_by_label("Password")).to_be_visible()
            devices.errors.clear()  # Refused requests and sockets.

        server.stop()
        server.start()
        assert server.http.get("/").status_code == 401
        assert server.http.post("/", data={"password": "open sesame"}).status_code == 401
        assert server.http.post("/", data={"password": "open barley "}).status_code == 303
        server.http.cookies.clear()
        assert "Private: yes" in operator.command("status")
        assert operator.attempt("private", password=" ").status_code == 422
        export = [WORDHALL, "events", "export", "--data-dir", server.data_dir]
        assert b"open barley" not in subprocess.check_output(export)
        assert b"PasswordSet" not in subprocess.check_output([*export, "--anonymize"])

        operator.command("public")
        every_gateway_answers(200)


def test_a_framed_site_opens_in_its_own_tab_at_the_door_and_later_with_its_player(
    browser, tmp_path
):
    school = f"http://localhost:{free_port()}"
    with Server(tmp_path, "serve", frame_origins=school, site_password="open sesame") as server:
        # The same site as the school's page, since over plain HTTP no other keeps its cookie.
        devices = Devices(browser, server.url.replace("127.0.0.1", "localhost"))
        with devices, framing(school, f"{devices.url}/daily"):
            page = devices.laptop(school)
            frame = page.frame_locator("iframe")
            with page.context.expect_page() as opened:
                frame.get_by_role("link", name="Open in its own tab").click()
            tab = enter(opened.value, "open barley")
            expect(tab.get_by_text("isn't the password")).to_be_visible()
            expect(heading(enter(tab, "open sesame"), "Daily word")).to_be_attached()
            tab.go_back()
            expect(heading(tab, "Daily word")).to_be_attached()

            page.reload()
            with page.context.expect_page() as opened:
                button(frame, "Open in its own tab").click()
            expect(opened.value).to_have_url(f"{devices.url}/daily")
            expect(button(opened.value, "Open in its own tab")).to_have_count(0)
            expected = re.compile("status of 401|Blocked autofocusing")
            devices.errors[:] = [each for each in devices.errors if not expected.search(each)]


@contextlib.contextmanager
def framing(origin, url):
    class Page(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(f'<iframe src="{url}" width="420" height="700"></iframe>'.encode())

    with ThreadingHTTPServer(("127.0.0.1", int(origin.rpartition(":")[2])), Page) as school:
        threading.Thread(target=school.serve_forever, daemon=True).start()
        yield
        school.shutdown()
