"""What an import found, and the limits it keeps to."""

from dataclasses import dataclass, field

MAX_BYTES = 10 * 1024 * 1024
MAX_WORDS = 1_000_000
MAX_LETTERS = 32

_LONGEST_EXCERPT = 60


@dataclass(frozen=True, slots=True)
class Skipped:
    line: int
    text: str
    reason: str

    def __str__(self) -> str:
        return f"line {self.line}: {self.text!r} {self.reason}"


@dataclass
class Report:
    encoding: str
    words: dict[str, int] = field(default_factory=dict)
    """Each word, normalized, with the line that it first stands on."""
    duplicates: int = 0
    skipped: list[Skipped] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """Where the file could be read in two ways, the way that was chosen."""

    def skip(self, line: int, text: str, reason: str) -> None:
        self.skipped.append(Skipped(line, excerpt(text), reason))


def excerpt(text: str) -> str:
    return text if len(text) <= _LONGEST_EXCERPT else text[:_LONGEST_EXCERPT] + "…"
