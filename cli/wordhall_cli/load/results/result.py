"""The fields of a saved result that merging and comparing read."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

from pydantic import (
    AwareDatetime,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    InstanceOf,
    NonNegativeFloat,
    ValidationError,
)
from pydantic.alias_generators import to_camel

from wordhall_chassis.errors import UserError
from wordhall_cli.load.histogram import Histogram

_LARGEST_FILE_MB = 500

Count = Annotated[int, Field(ge=0, lt=1 << 48)]
Encoded = Annotated[
    InstanceOf[Histogram],
    BeforeValidator(lambda it: it if isinstance(it, Histogram) else Histogram.decode(str(it))),
]


class _Model(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, allow_inf_nan=False, populate_by_name=True)


class Latency(_Model):
    p50: NonNegativeFloat | None
    p90: NonNegativeFloat | None = None
    p99: NonNegativeFloat | None
    p999: NonNegativeFloat | None = None
    max: NonNegativeFloat | None = None


class Step(Latency):
    p50: NonNegativeFloat | None = None
    p99: NonNegativeFloat | None = None
    count: Count = 0
    histogram: Encoded


class Second(_Model):
    connected: Count | None
    stored: Count
    p50: NonNegativeFloat | None = None
    p99: NonNegativeFloat | None = None
    histograms: dict[str, Encoded] = {}


class Stage(_Model):
    players: Count
    seconds: NonNegativeFloat
    steady: bool
    finished: bool
    errors: Count
    turned_away: Count
    left_out: Count
    generator_cores: NonNegativeFloat
    cores: dict[str, NonNegativeFloat]
    histograms: dict[str, Encoded]


class Thresholds(_Model):
    """A lost, doubled or unchecked move always fails a run."""

    p99_ms: NonNegativeFloat | None = None
    rival_p99_ms: NonNegativeFloat | None = None
    errors: Count = 0
    find_capacity: bool = False


class Result(_Model):
    """A field has a default if an earlier version's results lack it."""

    title: str = ""
    runs: list[str] = []
    parts: list[tuple[Count, Annotated[int, Field(ge=1)]]] = []
    """As `--part` names them."""
    share: NonNegativeFloat = 1
    """Of a plan that several generators played together."""
    started_at: AwareDatetime | None = None
    versions: dict[str, str] = {}
    plan: dict[str, str | int | float] = {}
    thresholds: Thresholds = Thresholds()
    stopped_because: str = ""
    players: Count
    left_out: Count | None = None
    seconds: NonNegativeFloat = 0
    commands: Count
    acknowledged: Count
    moves: Count = 0
    lost: Count
    doubled: Count = 0
    unchecked: Count = 0
    faults: list[dict[str, Any]] = []
    errors: Count
    errors_by_cause: dict[str, Count] = {}
    refusals: dict[str, Count] = {}
    games_finished: Count
    latency_ms: Latency
    rival_latency_ms: Latency | None = None
    histograms: dict[str, Encoded] = {}
    steps: dict[str, dict[str, Step]] = {}
    stages: list[Stage] = []
    capacity: Count | None = None
    generator_cpu_seconds: NonNegativeFloat = 0
    idle_turns: Count = 0
    reconnects: Count = 0
    resent: Count = 0
    resubscribed: Count = 0
    bytes_received: Count = 0
    timeline: list[Second] = []

    @property
    def players_asked(self) -> int:
        asked = self.plan.get("players")
        return asked if isinstance(asked, int) else self.players


def read_result(file: Path) -> Result:
    with _reading(str(file)):
        if file.stat().st_size > _LARGEST_FILE_MB << 20:
            raise ValueError(f"it is over {_LARGEST_FILE_MB} MB")
        # Unlike orjson, this reads the UTF-16 that PowerShell's `>` writes.
        return Result.model_validate(json.loads(file.read_bytes()))


def results_in_logs(lines: Iterable[bytes]) -> list[Result]:
    """As `kubectl logs` prints them, among the lines of progress."""
    with _reading("a line of the logs"):
        return [Result.model_validate(json.loads(line)) for line in lines if line.startswith(b"{")]


@contextmanager
def _reading(file: str) -> Iterator[None]:
    problem = f"{file} is not a result of `wordhall load --json`"
    try:
        yield
    except OSError as error:
        raise UserError(f"can't read {file}: {error.strerror}") from None
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"])) or "the whole"
        raise UserError(f"{problem}: {field!r}: {first['msg']}") from None
    except (ValueError, RecursionError) as error:
        raise UserError(f"{problem}: {error}") from None
