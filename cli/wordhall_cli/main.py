"""The entry point: finds the command, runs it, and turns a failure into one plain line."""

import gc
import importlib
import io
import os
import pkgutil
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from wordhall_chassis.errors import Unavailable, UserError
from wordhall_cli import commands


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"wordhall {version('wordhall')}")
        raise typer.Exit


def _wordhall(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """Wordhall: a self-hosted home for real-time word games."""


def build_app(arguments: Sequence[str]) -> typer.Typer:
    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    app.callback()(_wordhall)
    names = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    # Importing only the command that was asked for keeps start-up short.
    for name in [name for name in names if name in arguments[:1]] or names:
        app.add_typer(importlib.import_module(f"{commands.__name__}.{name}").app)
    return app


def main() -> None:
    # NumPy's linear algebra threads spin as it loads, and nothing here uses them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(10_000, 5, 40)  # Collections slow the imports.
    arguments = sys.argv[1:] or ["--help"]
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Ñ must not crash an ASCII terminal.
    try:
        sys.exit(build_app(arguments)(arguments, prog_name="wordhall", standalone_mode=False))
    except (UserError, Unavailable) as error:
        sys.exit(f"wordhall: {error}")
    except typer.Abort:
        sys.exit(130)
    except typer.TyperException as error:
        if message := error.format_message():  # A bare group has printed its help instead.
            print(f"wordhall: {message}", file=sys.stderr)
        sys.exit(error.exit_code)
