"""Long work in a child process of low priority.

There it holds no GIL that a game needs, gets only the CPU that is spare, and can be ended at once.
"""

import asyncio
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from typing import TypeVar

from wordhall_chassis.errors import UserError

Result = TypeVar("Result")

_NICENESS = 10


class ChildFailed(Exception):
    pass


async def in_child(work: Callable[..., Result], *arguments: object) -> Result:
    """`work` is a module's function. A UserError from it is raised here; cancelling kills it."""
    order = pickle.dumps((work, arguments))
    # -P keeps the working directory off the import path.
    command = [sys.executable, "-P", "-m", __name__, str(os.getpid())]
    # Popen, because the event loop's own way to start a child forks, which gRPC can't bear.
    pipe = subprocess.PIPE
    child = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe)  # noqa: ASYNC220
    try:
        reply, complaint = await asyncio.to_thread(child.communicate, order)
    finally:
        child.kill()
    if child.returncode:
        raise ChildFailed(f"exit code {child.returncode}: {complaint[-500:]!r}")
    outcome: Result | UserError = pickle.loads(reply)
    if isinstance(outcome, UserError):
        raise outcome
    return outcome


def _end_with(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)


def _main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # On Ctrl-C, the parent decides.
    os.nice(_NICENESS)
    threading.Thread(target=_end_with, args=[int(sys.argv[1])], daemon=True).start()
    work, arguments = pickle.load(sys.stdin.buffer)
    try:
        outcome = work(*arguments)
    except UserError as error:
        outcome = UserError(str(error))
    pickle.dump(outcome, sys.stdout.buffer)


if __name__ == "__main__":
    _main()
