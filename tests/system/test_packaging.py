"""An installed copy works with no checkout, Node or compiler beside it."""

import shutil
import site
import subprocess
import sys
import venv
from pathlib import Path

from tests.support.client import start_battle
from tests.support.server import Server

ROOT = Path(__file__).parents[2]


def copy_of_the_sources(folder):
    """Building regenerates code, which must not happen under the other tests' feet."""
    listed = subprocess.check_output(
        ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"], cwd=ROOT, text=True
    )
    for name in filter(lambda name: (ROOT / name).is_file(), listed.split("\0")):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    (folder / "web/node_modules").symlink_to(ROOT / "web/node_modules")
    return folder


def install_in_a_new_environment(wheel, folder):
    """It borrows our third-party packages. Path files there, and so the checkout, are not read."""
    venv.create(folder, symlinks=True)
    (packages,) = folder.glob("lib/*/site-packages")
    pip = [sys.executable, "-m", "pip", "--python", folder / "bin/python"]
    subprocess.run([*pip, "install", "--quiet", "--no-deps", "--no-index", wheel], check=True)
    (packages / "borrowed.pth").write_text(site.getsitepackages()[0])
    return folder / "bin/wordhall"


def test_the_wheel_serves_the_client_and_a_battle(tmp_path, connect):
    sources = copy_of_the_sources(tmp_path / "sources")
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel"], cwd=sources, check=True
    )
    program = install_in_a_new_environment(next(sources.glob("dist/*.whl")), tmp_path / "new")
    shutil.rmtree(sources)

    with Server(tmp_path, "serve", program=program) as server:
        ada = connect(server)
        _, game = start_battle(ada)
        ada.do(game, guess=server.hidden_word(game, ada.id))
        server.advance(60)

        result = ada.look(game, until=lambda view: view.HasField("result")).result
        assert result.placings[0].standing.score == 6
        assert "/assets/" in server.http.get("/").text
        assert server.http.get("/swagger/swagger-ui-bundle.js").is_success
