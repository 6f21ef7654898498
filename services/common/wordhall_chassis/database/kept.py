"""The tables that follow from no event, and so belong in a backup."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class KeptTable:
    name: str
    columns: Mapping[str, type[str | int]]
    """Each is `str`, `int` or `bool`."""
    key: tuple[str, ...]
    references: Mapping[str, "KeptTable"] = field(default_factory=dict)
    """For each foreign key, its table, which is listed before this one."""
    labels: tuple[str, ...] = ()
    """Columns that only name a row for people. Two copies of the row may differ in them."""
