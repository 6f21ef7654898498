"""What the gateway does for a proxy. `make check-proxy` puts real ones in front of it."""

import re
import subprocess

import httpx
import pytest
from starlette.responses import Response

from tests.gateway.lone_gateway import lone_gateway
from tests.support.server import WORDHALL
from wordhall_chassis.errors import UserError
from wordhall_chassis.settings import load_settings
from wordhall_cli.doctor.examination import examine
from wordhall_cli.doctor.headers import DECOY
from wordhall_cli.doctor.site import Site
from wordhall_cli.launch.network import free_port
from wordhall_gateway.http.forwarding import Forwarding


@pytest.fixture(scope="module")
async def under_words():
    async with lone_gateway(base_path="words/") as http:
        yield http


@pytest.mark.parametrize("page", ["/words", "/words/", "/words/daily", "/words/docs", "/daily"])
async def test_every_address_in_a_page_is_under_the_base_path(under_words, page):
    text = (await under_words.get(page)).raise_for_status().text
    addresses = re.findall(r'(?:href|src|content)="(?:http://[^/]+)?(/.*?)"', text)

    assert len(addresses) >= 3
    for address in addresses:
        assert address.startswith("/words/")
        assert (await under_words.get(address)).is_success


async def test_so_are_the_manifest_the_api_and_redirects(under_words):
    manifest = (await under_words.get("/words/manifest.webmanifest")).json()
    servers = (await under_words.get("/words/openapi.json")).json()["servers"]
    redirect = await under_words.get("/words/docs/")

    assert manifest["start_url"] == "/words/"
    assert all(icon["src"].startswith("/words/icon") for icon in manifest["icons"])
    assert servers == [{"url": "/words"}]
    assert redirect.next_request.url.path == "/words/docs"


@pytest.mark.parametrize("path", ["/healthz", "/words/healthz"])
async def test_a_probe_need_not_know_the_base_path(under_words, path):
    assert (await under_words.get(path)).json() == {"status": "ok"}


@pytest.mark.parametrize("path", ["/a b", "/a/../b", "/a//b", '/"><b>', "https://x.org/a", "/é"])
def test_a_base_path_must_be_plain(path):
    with pytest.raises(UserError, match=r"WORDHALL_BASE_PATH.*such as /words"):
        load_settings(base_path=path)


async def test_only_the_named_origins_may_frame_the_site(under_words):
    closed = (await under_words.get("/words/")).headers
    async with lone_gateway(
        frame_origins="https://school.example, https://b.example:8443/"
    ) as http:
        opened = (await http.get("/")).headers

    assert closed["Content-Security-Policy"].endswith("frame-ancestors 'none'")
    assert closed["X-Frame-Options"] == "DENY"
    policy = opened["Content-Security-Policy"]
    assert policy.endswith("frame-ancestors https://school.example https://b.example:8443")
    assert "X-Frame-Options" not in opened


def test_the_doctor_finds_nothing_wrong_with_a_plain_server(serve):
    findings = list(examine(Site(serve.url), "", idle_seconds=0.1))

    assert findings[-1].check == "idle timeout"
    # Other tests move this server's clock.
    assert {each.check for each in findings if each.mend} <= {"clock"}


@pytest.mark.parametrize(("path", "noted"), [("/words/api/connection", 0), ("/api/players", 1)])
async def test_the_doctors_decoy_is_not_taken_for_a_proxy(path, noted):
    transport = httpx.ASGITransport(Forwarding(Response(), [], untrusted := set()))

    async with httpx.AsyncClient(transport=transport) as http:
        await http.get(f"http://site{path}", headers={"X-Forwarded-For": DECOY})

    assert len(untrusted) == noted


def test_the_doctor_fails_in_one_line_where_nothing_listens():
    url = f"http://127.0.0.1:{free_port()}"

    done = subprocess.run([WORDHALL, "doctor", url], capture_output=True, text=True)

    assert "Connection refused" in done.stdout
    assert (done.returncode, done.stderr) == (1, "wordhall: the site needs mending: reach\n")


@pytest.mark.parametrize("url", ["", "example.org", "ftp://x", "http://", "http://x:y", "http://["])
def test_the_doctor_needs_a_url(url):
    with pytest.raises(UserError, match="must look like"):
        Site(url)
