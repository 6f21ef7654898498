"""Where machine code is kept: never beside the source, which may be read-only."""

import contextlib
import fcntl
import hashlib
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

_DIGEST_BYTES = hashlib.sha256().digest_size


def cache_folder() -> Path:
    if chosen := os.environ.get("WORDHALL_CACHE_DIR"):
        return Path(chosen) / "kernels"
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "wordhall" / "kernels"


def read(name: str) -> bytes | None:
    try:
        stored = (cache_folder() / name).read_bytes()
    except (OSError, RuntimeError):  # RuntimeError: this user has no home
        return None
    digest, code = stored[:_DIGEST_BYTES], stored[_DIGEST_BYTES:]
    return code if hashlib.sha256(code).digest() == digest else None


def write(name: str, code: bytes) -> None:
    # With nowhere to write, the only loss is that the next process compiles again.
    with contextlib.suppress(OSError, RuntimeError):
        folder = cache_folder()
        with tempfile.NamedTemporaryFile(dir=folder, delete=False) as draft:
            draft.write(hashlib.sha256(code).digest() + code)
        Path(draft.name).replace(folder / name)


@contextlib.contextmanager
def locked(name: str) -> Iterator[None]:
    """So that, of processes that start together, one compiles and the rest wait for its code."""
    with contextlib.ExitStack() as held:
        with contextlib.suppress(OSError, RuntimeError):
            cache_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
            fcntl.flock(
                held.enter_context((cache_folder() / f"{name}.lock").open("w")), fcntl.LOCK_EX
            )
        yield
