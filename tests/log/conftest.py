import shutil

import pytest

from tests.log.tools import EVERY_MODE, at, wordhall


@pytest.fixture(scope="session")
def every_mode_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("every-mode")
    wordhall("events", "import", EVERY_MODE, *at(f"sqlite://{folder}"))
    return folder


@pytest.fixture
def sqlite_log(every_mode_folder, tmp_path):
    """The URL of a SQLite that holds games of every mode."""
    return f"sqlite://{shutil.copytree(every_mode_folder, tmp_path / 'log')}"


@pytest.fixture(params=["sqlite", "postgres"])
def log(request):
    """The same, on each kind of database."""
    if request.param == "sqlite":
        return request.getfixturevalue("sqlite_log")
    url = request.getfixturevalue("postgres_url")
    wordhall("events", "import", EVERY_MODE, *at(url))
    return url
