import pytest

from tests.support.server import Server

OLD_SECRET, NEW_SECRET = "old" * 11, "new" * 11


@pytest.fixture(scope="module")
def operated(tmp_path_factory):
    """A server with every operator's setting in use."""
    with Server(
        tmp_path_factory.mktemp("operated"),
        "serve",
        trusted_proxies="127.0.0.1, 10.0.0.0/8",
        allowed_origins="https://Friend.example/",
        token_secret=NEW_SECRET,
        other_token_secrets=OLD_SECRET,
        retention_days=7,
    ) as server:
        yield server
