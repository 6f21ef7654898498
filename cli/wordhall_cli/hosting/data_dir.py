"""The folder in which `serve` and `up` keep everything between runs."""

import fcntl
import json
import os
import secrets
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

from wordhall_chassis.errors import UserError

DEFAULT_DATA_DIR = Path(os.environ.get("XDG_DATA_HOME") or "~/.local/share") / "wordhall"
DataDirOption = Annotated[
    Path, typer.Option(envvar="WORDHALL_DATA_DIR", help="Where games and secrets are kept.")
]


class DataDir:
    def __init__(self, path: Path) -> None:
        self.path = path.expanduser().absolute()
        self.sqlite = self.path / "sqlite"
        self.postgres = self.path / "postgres"
        self.nats = self.path / "nats"
        self.logs = self.path / "logs"

    @property
    def sqlite_url(self) -> str:
        return f"sqlite://{self.sqlite}"

    def create(self) -> None:
        try:
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            (self.path / "lock").touch()
        except OSError as error:
            raise UserError(f"can't use the data folder {self.path}: {error.strerror}") from None

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Create the folder if need be, and keep other servers out of it."""
        self.create()
        with (self.path / "lock").open("w") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise InUse(f"another Wordhall is using the data folder {self.path}") from None
            yield

    def secret(self, name: str) -> str:
        """Generated on first use."""
        file = self.path / f"{name}.secret"
        if not file.exists():
            self.write_private(file, secrets.token_hex(32))
        return file.read_text().strip()

    def record_run(self, details: Mapping[str, Any]) -> None:
        """How to reach the running (or last) server, for the tools that take `--data-dir`."""
        self.write_private(self.path / "run.json", json.dumps(details, indent=2))

    def last_run(self) -> dict[str, Any]:
        file = self.path / "run.json"
        return json.loads(file.read_text()) if file.exists() else {}

    def write_private(self, file: Path, text: str) -> None:
        """Whole or not at all, and readable by the owner alone."""
        draft = file.with_name(f"{file.name}.new")
        with open(draft, "w", opener=lambda path, flags: os.open(path, flags, 0o600)) as output:
            output.write(text)
            output.flush()
            os.fsync(output.fileno())
        draft.replace(file)


class InUse(UserError):
    pass
