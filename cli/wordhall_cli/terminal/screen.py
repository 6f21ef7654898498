"""Tiles out and lines in, alike for a terminal and a pipe."""

import io
import sys
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from rich.console import Console
from rich.text import Text

from wordhall_chassis.errors import UserError
from wordhall_solver.assistant.rows import quoted
from wordhall_words.marks import ABSENT, CORRECT, PRESENT

Answer = TypeVar("Answer")

LONGEST_LINE = 1000

# The brackets say what the colours say, for a pipe and for eyes that can't tell them apart.
_TILES = {
    CORRECT: ("[{}]", "bold color(16) on color(78)"),
    PRESENT: ("({})", "bold color(16) on color(221)"),
    ABSENT: (" {} ", "color(231) on color(240)"),
}


def tiles(letters: Iterable[str], marks: Iterable[str]) -> Text:
    return Text(" ").join(
        Text(_TILES[mark][0].format(letter), _TILES[mark][1])
        for letter, mark in zip(letters, marks, strict=True)
    )


LEGEND = Text.assemble(
    tiles("A", CORRECT),
    " green: in its place   ",
    tiles("B", PRESENT),
    " yellow: elsewhere   ",
    tiles("C", ABSENT),
    " grey: not in the word",
)


class Screen:
    def __init__(self) -> None:
        self._console = Console(highlight=False, soft_wrap=True)
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")  # Stray bytes are a typo like any other.

    def say(self, *parts: str | Text, style: str = "") -> None:
        """One line, flushed. A string is never read as markup."""
        self._console.print(Text.assemble(*parts, style=style))

    def ask(self, question: str, read: Callable[[str], Answer]) -> Answer:
        """Ask until `read` raises no UserError. Raises EOFError at the end of input."""
        while True:
            try:
                return read(self._line(question))
            except UserError as error:
                self.say(str(error), style="red")

    def pick(self, question: str, options: Sequence[str], default: str) -> str:
        """An option by its name or the start of it. An empty line takes the default."""

        def read(text: str) -> str:
            found = [option for option in options if option.startswith(text.lower() or default)]
            if len(found) != 1:
                raise UserError(f"{quoted(text)} is not one of {', '.join(options)}")
            return found[0]

        return self.ask(f"{question} ({', '.join(options)}) [{default}]", read)

    def _line(self, question: str) -> str:
        # A pipe echoes no Enter, and its reader waits for whole lines.
        typed = sys.stdin.isatty() and sys.stdout.isatty()
        print(f"{question}:", end=" " if typed else "\n", flush=True)
        line = sys.stdin.readline(LONGEST_LINE + 1)
        if not line:
            if typed:
                print()
            raise EOFError
        if len(line.removesuffix("\n")) > LONGEST_LINE:
            while line and not line.endswith("\n"):
                line = sys.stdin.readline(LONGEST_LINE)
            raise UserError(f"That line is longer than {LONGEST_LINE:,} characters")
        return line.strip()
