"""Building the wheel, and installing it away from the checkout."""

import shutil
import site
import subprocess
import sys
from pathlib import Path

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


def install_in_a_new_environment(wheel, folder, borrowed, python):
    """It borrows our third-party packages. Path files there, and so the checkout, are not read."""
    subprocess.run([python, "-m", "venv", "--without-pip", folder], check=True)
    (packages,) = folder.glob("lib/*/site-packages")
    pip = [sys.executable, "-m", "pip", "--python", folder / "bin/python"]
    subprocess.run([*pip, "install", "--quiet", "--no-deps", "--no-index", wheel], check=True)
    (packages / "borrowed.pth").write_text(str(borrowed))
    return folder / "bin/wordhall"


def installed_wheel(folder, borrowed=None, python=sys.executable):
    """Returns the `wordhall` program. No sources are left beside it."""
    sources = copy_of_the_sources(folder / "sources")
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel"], cwd=sources, check=True
    )
    wheel, borrowed = next(sources.glob("dist/*.whl")), borrowed or site.getsitepackages()[0]
    program = install_in_a_new_environment(wheel, folder / "new", borrowed, python)
    shutil.rmtree(sources)
    return program
