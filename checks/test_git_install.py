"""pip builds the last commit from its git address, and resolves every dependency afresh."""

import subprocess
import sys

import pytest

from tests.support.every_mode import play_in_the_terminal, play_on
from tests.support.server import Server
from tests.support.wheel import ROOT

pytestmark = pytest.mark.timeout(900)  # The first test waits for the downloads.


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    install = [folder / "bin/pip", "install", "--quiet", f"git+{ROOT.as_uri()}"]
    subprocess.run(install, cwd=folder, check=True)
    return folder / "bin/wordhall"


@pytest.mark.parametrize("command", ["serve", "up"])
def test_it_serves_the_client_and_every_mode(program, command, tmp_path):
    with Server(tmp_path, command, program=program) as server:
        play_on(server)


def test_it_plays_and_solves_in_the_terminal(program, tmp_path):
    play_in_the_terminal(program, tmp_path)
