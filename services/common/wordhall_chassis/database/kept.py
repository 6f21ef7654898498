"""The tables that follow from no event, and so belong in a backup."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class KeptTable:
    name: str
    columns: Mapping[str, type[str | int]]
    """Each is `str`, `int` or `bool`."""
    key: tuple[str, ...]
    references: Mapping[str, "KeptTable"] = field(default_factory=dict)
    """For each foreign key, its table, which is listed before this one."""
    times: tuple[str, ...] = ()
    """The `int` columns that hold milliseconds, and so are wider than 32 bits."""
    labels: tuple[str, ...] = ()
    """Columns that only name a row for people. Two copies of the row may differ in them."""
    defaults: Mapping[str, str | int] = field(default_factory=dict)
    """For each column that was added later, its value in the rows of an older export."""

    def values(self, row: Sequence[Any]) -> dict[str, Any]:
        """A row of all the columns, the same from either database. SQLite has no booleans."""
        columns = self.columns.items()
        return {name: kind(value) for (name, kind), value in zip(columns, row, strict=True)}
