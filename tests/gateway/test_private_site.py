"""WORDHALL_SITE_PASSWORD. tests/browser/test_private_site.py has the door as players meet it."""

import asyncio
import functools
import itertools
import re

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from tests.gateway.lone_gateway import SECRET, lone_gateway
from wordhall_chassis.clock import wall_clock
from wordhall_gateway.app import create_api
from wordhall_gateway.identity.tokens import Tokens
from wordhall_gateway.limits.rates import Rate
from wordhall_gateway.limits.table import WRONG_PASSWORDS
from wordhall_gateway.pages.web_client import STATIC_FOLDER

PASSWORD = "crème brûlée & 100%"
KEYS = {"admin_key": "a" * 32, "load_key": "l" * 32}
TOKEN = Tokens(SECRET, wall_clock).issue("ada").text

_visitors = itertools.count()


@pytest.fixture(scope="module")
async def shared():
    async with lone_gateway(site_password=PASSWORD, trusted_proxies="127.0.0.1", **KEYS) as client:
        yield client


@pytest.fixture
def http(shared):
    """A new visitor, with no cookie and rate limits of their own."""
    shared.cookies.clear()
    shared.headers["X-Forwarded-For"] = f"192.0.2.{next(_visitors)}"
    return shared


@functools.cache
def everything():
    """Each route in the table, and a page and a file of each kind."""
    routes = [
        (method, re.sub(r"{.*?}", "x", path))
        for path, methods in create_api("0").openapi()["paths"].items()
        for method in methods
        if path not in ("/healthz", "/readyz")
    ]
    files = {
        each.suffix: each for each in STATIC_FOLDER.rglob("*.*") if "door" not in each.parts[-2:]
    }
    others = ["/", "/room/abc", "/admin", "/docs", "/docs/start.js", "/openapi.json", "/ws"]
    others += ["/door/en.html", "/door/%2e%2e/icon.svg", "/healthz/%2e%2e/preview.png"]
    others += [f"/{each.relative_to(STATIC_FOLDER)}" for each in files.values()]
    return routes + [("get", path) for path in others]


async def knock(http, password, path="/", **options):
    return await http.post(path, data={"password": password}, **options)


async def socket_opens(http, headers):
    url = str(http.base_url.copy_with(scheme="ws", path="/ws"))
    try:
        async with connect(url, additional_headers=headers, proxy=None):
            return True
    except InvalidStatus:
        return False


@pytest.mark.parametrize(
    ("headers", "statuses"),
    [
        ({}, {401}),
        ({"Cookie": f"wordhall_site={'0' * 64}"}, {401}),
        ({"Authorization": f"Bearer {TOKEN}", "Cookie": f"wordhall_site={TOKEN}"}, {401}),
        ({"X-Admin-Key": "wrong"}, {403, 429}),
        ({"Wordhall-Load-Key": "wrong"}, {403}),
    ],
    ids=["nothing", "a wrong cookie", "a player's token", "a wrong key", "a wrong load key"],
)
async def test_nothing_answers_but_the_door_and_the_health_checks(http, headers, statuses):
    closed = [each for each in everything() if each[1] != "/api/pupil-sign-ins"]  # A second door.
    answers = [await http.request(*each, headers=headers) for each in closed]

    assert {answer.status_code for answer in answers} == statuses
    for answer in answers:
        is_door = 'name="password"' in answer.text and "og:" not in answer.text
        assert is_door or answer.json()["code"] in ("private_site", "forbidden", "too_many")
    assert not await socket_opens(http, headers)
    assert (await http.get("/healthz")).is_success
    assert "service does not answer" in (await http.get("/readyz")).text


@pytest.mark.parametrize(
    "headers", [{"X-Admin-Key": KEYS["admin_key"]}, {"Wordhall-Load-Key": KEYS["load_key"]}]
)
async def test_the_operators_keys_pass(http, headers):
    assert (await http.get("/api/connection", headers=headers)).is_success
    assert await socket_opens(http, headers)


@pytest.mark.parametrize("typed", [PASSWORD, f"{PASSWORD} ", PASSWORD.replace("è", "e\u0300")])
async def test_the_password_leads_back_to_the_link_and_is_asked_once(http, typed):
    answer = await knock(http, typed, "/room/abc?from=chat")

    assert (answer.status_code, answer.headers["Location"]) == (303, "/room/abc?from=chat")
    assert "HttpOnly" in answer.headers["Set-Cookie"]
    assert (await http.get("/docs")).is_success
    assert await socket_opens(http, {"Cookie": answer.headers["Set-Cookie"].partition(";")[0]})
    assert (await knock(http, typed)).status_code == 303, "a second tab was at the door too"


@pytest.mark.parametrize("path", ["//elsewhere/", "/%5Celsewhere", "/%0D%0AName:%20value"])
async def test_the_door_leads_nowhere_else(http, path):
    answer = await knock(http, PASSWORD, f"http://{http.base_url.netloc.decode()}{path}")

    assert re.fullmatch(r"/[\w%][\w%/]*", answer.headers["Location"])


@pytest.mark.parametrize(
    ("changes", "status"),
    [
        ({}, 200),
        ({"token_secret": "n" * 32, "other_token_secrets": SECRET}, 200),
        ({"site_password": "another"}, 401),
        ({"token_secret": "n" * 32}, 401),
    ],
    ids=["a replica", "a rotated secret", "a new password", "another site"],
)
async def test_where_else_the_cookie_counts(http, changes, status):
    await knock(http, PASSWORD)

    async with lone_gateway(**{"site_password": PASSWORD} | changes) as other:
        other.cookies = http.cookies
        assert (await other.get("/docs")).status_code == status


async def test_wrong_passwords_are_limited_even_when_sent_at_once(http, monkeypatch):
    few = WRONG_PASSWORDS._replace(address=Rate(10, 0.001))  # Each try is a slow hash.
    monkeypatch.setattr("wordhall_gateway.private.door.WRONG_PASSWORDS", few)

    answers = await asyncio.gather(*(knock(http, "x") for _ in range(40)))
    right = await knock(http, PASSWORD)

    assert {answer.status_code for answer in answers} == {401, 429}
    assert 'data-problem="too-many"' in right.text
    assert (right.status_code, "Retry-After" in right.headers, http.cookies) == (429, True, {})


async def test_a_browser_with_a_wrong_password_is_sent_on_so_that_back_posts_nothing(http):
    as_browser = {"headers": {"Accept": "text/html"}, "follow_redirects": True}

    wrong = await knock(http, "x", "/room/abc?from=chat", **as_browser)
    right = await knock(http, PASSWORD, str(wrong.url))

    assert (wrong.request.method, 'data-problem="wrong"' in wrong.text) == ("GET", True)
    assert right.headers["Location"] == "/room/abc?from=chat"


async def test_a_framed_site_partitions_its_cookies_and_its_door_offers_a_tab():
    settings = {"frame_origins": "https://school.example", "trusted_proxies": "127.0.0.1"}
    async with lone_gateway(site_password=PASSWORD, **settings, **KEYS) as http:
        http.headers["X-Forwarded-Proto"] = "https"
        doors = [
            (await http.get("/", headers={"Sec-Fetch-Dest": place})).text
            for place in ("iframe", "document")
        ]
        answers = [
            await knock(http, PASSWORD),
            await http.post("/api/players", headers={"X-Admin-Key": KEYS["admin_key"]}),
        ]

    assert ["<body data-framed" in door for door in doors] == [True, False]
    for answer in answers:
        earlier_kind, cookie = answer.headers.get_list("Set-Cookie")
        assert "Max-Age=0" in earlier_kind
        assert cookie.endswith("HttpOnly; Secure; SameSite=None; Partitioned")


async def test_a_damaged_form_is_refused(http):
    for body, status in ((b"", 401), (b"password=%ff\xff\0", 401), (b"x" * 2**17, 413)):
        assert (await http.post("/", content=body)).status_code == status


@pytest.mark.parametrize(
    ("accepted", "language"), [("fr-CA,fr;q=0.9", "fr"), ("de, es;q=0.8", "es"), ("../*", "en")]
)
async def test_the_door_speaks_the_browsers_language_and_has_its_files(http, accepted, language):
    page = (await http.get("/", headers={"Accept-Language": accepted})).text

    assert f'lang="{language}"' in page
    assert ("Come in" in page) == (language == "en")
    for path in re.findall(r'(?:href|src)="(/.*?)"', page):
        assert (await http.get(path)).is_success


async def test_a_gateway_that_cannot_learn_whether_the_site_is_private_stays_shut():
    async with lone_gateway(with_session=False) as http:
        assert (await http.get("/docs")).status_code == 503
        assert (await http.get("/healthz")).is_success


async def test_the_console_cannot_undo_the_setting(http):
    answer = await http.post("/api/admin/public", headers={"X-Admin-Key": KEYS["admin_key"]})

    assert (answer.status_code, "WORDHALL_SITE_PASSWORD" in answer.text) == (422, True)


async def test_what_a_setting_shut_stays_shut_without_it_until_it_is_opened_on_purpose(tmp_path):
    site = {"database_url": f"sqlite://{tmp_path}", **KEYS}
    key = {"X-Admin-Key": KEYS["admin_key"]}
    player = {"Authorization": f"Bearer {TOKEN}", **key}

    async def offers(http):
        upload = await http.post("/api/word-lists", content="CAT", headers=player)
        quick_play = await http.post("/api/quick-play", json={}, headers=player)
        return {"uploads": "no_uploads" not in upload.text, "quick play": quick_play.is_success}

    async with lone_gateway(**site, site_password=PASSWORD, quick_play=False, uploads_mb=0):
        pass
    async with lone_gateway(**site) as http:
        assert (await http.get("/docs")).status_code == 401
        assert [(await knock(http, each)).status_code for each in ("x", PASSWORD)] == [401, 303]
        assert await offers(http) == {"uploads": False, "quick play": False}
        (await http.post("/api/admin/public", headers=key)).raise_for_status()
    async with lone_gateway(**site, quick_play=True, uploads_mb=1) as http:
        assert (await http.get("/docs")).status_code == 200
        assert await offers(http) == {"uploads": True, "quick play": True}


async def test_a_public_site_opens_while_gameplay_is_down():
    async with lone_gateway() as site:
        assert (await site.post("/api/players")).status_code == 201
        assert (await site.get("/")).status_code == 200
