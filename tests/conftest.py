"""Fixtures for every test. The servers are shared, and other tests move their clocks."""

import os
import signal
from contextlib import ExitStack, aclosing, closing

import pytest
from hypothesis import HealthCheck, settings

from tests.support import infrastructure
from tests.support.client import Client
from tests.support.server import Server
from tests.support.waiting import eventually
from wordhall_chassis.bus.local import LocalBus
from wordhall_chassis.bus.nats import NatsBus

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A developer's own settings must not point a test at their real data.
for name in list(os.environ):
    if name.startswith(("WORDHALL_", "OTEL_")) and "_TEST_" not in name:
        del os.environ[name]

# A shell's background job ignores Ctrl-C, and so would the programs that tests stop with it.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def shared_postgres_url(tmp_path_factory):
    with infrastructure.postgres_url(tmp_path_factory.mktemp("postgres")) as url:
        yield url


@pytest.fixture(scope="session")
def nats_url(tmp_path_factory):
    with infrastructure.nats_url(tmp_path_factory.mktemp("nats")) as url:
        yield url


@pytest.fixture
def postgres_url(shared_postgres_url):
    """An empty Postgres."""
    infrastructure.drop_schemas(shared_postgres_url)
    return shared_postgres_url


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite://{tmp_path / 'sqlite'}"
    return request.getfixturevalue("postgres_url")


@pytest.fixture(params=["local", "nats"])
async def bus(request):
    """A bus of each kind."""
    local = request.param == "local"
    async with aclosing(
        LocalBus() if local else NatsBus(request.getfixturevalue("nats_url"))
    ) as bus:
        await eventually(lambda: bus.connected)
        yield bus


@pytest.fixture(scope="session")
def serve(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("serve"), "serve") as server:
        yield server


@pytest.fixture(scope="session")
def up(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("up"), "up") as server:
        yield server


@pytest.fixture(params=["serve", "up"])
def server(request):
    """Each way of running. Most tests need only `serve`, which costs much less."""
    return request.getfixturevalue(request.param)


@pytest.fixture
def connect():
    """`connect(server)` gives a new player on the socket."""
    with ExitStack() as clients:
        yield lambda server, **options: clients.enter_context(closing(Client(server, **options)))


def pytest_collection_modifyitems(items):
    """The browser's tests go first and together, because Playwright holds the thread's event loop
    until the last of them. The longest files follow, so that no worker ends on one alone."""
    first = ("browser", "system", "chaos", "telemetry", "load")
    rank = {folder: place for place, folder in enumerate(first)}
    items.sort(key=lambda item: rank.get(item.path.parent.name, len(first)))
