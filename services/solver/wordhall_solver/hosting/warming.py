"""Gets the kernels ready without holding up the process that will use them.

The compiler holds the GIL for seconds at a time and can't be interrupted, which would make games
lag and Ctrl-C hang. So a child process of low priority fills the cache, and the parent only loads.
"""

import asyncio
import logging
import os
import subprocess
import sys
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path

log = logging.getLogger(__name__)

_NICENESS = 10


async def warm_kernels(cleanup: AsyncExitStack) -> None:
    if not await asyncio.to_thread(_cache_is_writable):
        os.environ["WORDHALL_CACHE_DIR"] = cleanup.enter_context(tempfile.TemporaryDirectory())
    # Popen, because the event loop's own way to start a child forks, which gRPC can't bear.
    with _start_child() as child:
        try:
            _, complaint = await asyncio.to_thread(child.communicate)
        finally:
            child.kill()
    if child.returncode == 0:
        await asyncio.to_thread(_load)
    elif child.returncode > 0:  # Otherwise a signal ended it, as Ctrl-C does.
        log.warning("kernels will be compiled on first use", extra={"cause": complaint[-500:]})


def _start_child() -> "subprocess.Popen[str]":
    # -P keeps the working directory, which may be anyone's, off the import path.
    return subprocess.Popen(
        [sys.executable, "-P", "-m", __name__], stderr=subprocess.PIPE, text=True
    )


def _cache_is_writable() -> bool:
    from wordhall_solver.kernels.compiled import cache_folder

    try:
        folder: Path = cache_folder()
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except (OSError, RuntimeError):  # RuntimeError: this user has no home
        return False
    return os.access(folder, os.W_OK)


def _load() -> None:
    from wordhall_solver.grid.solver import GridSolver
    from wordhall_solver.solver import warm_up

    warm_up()
    GridSolver(words=())


if __name__ == "__main__":
    os.nice(_NICENESS)
    _load()
