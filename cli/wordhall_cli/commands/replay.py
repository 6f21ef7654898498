"""`wordhall replay`: a game or room as it was at any point."""

import os
from pathlib import Path
from typing import Annotated

import typer

from wordhall_cli.hosting.data_dir import DEFAULT_DATA_DIR, DataDirOption
from wordhall_cli.log import options

app = typer.Typer()


@app.command()
def replay(
    reference: Annotated[
        str,
        typer.Argument(
            metavar="ID",
            help="A stream's id, a game's link, a room's code or link (for its latest game),"
            " or an export of one game.",
        ),
    ] = "",
    at: Annotated[
        int | None, typer.Option(metavar="VERSION", help="By default, the latest.")
    ] = None,
    step: Annotated[
        bool, typer.Option("--step", help="Show every event in turn, from the first or from --at.")
    ] = False,
    as_json: options.AsJson = False,
    data_dir: DataDirOption = DEFAULT_DATA_DIR,
    database_url: options.DatabaseUrl = "",
    file: options.ExportFile = None,
) -> None:
    """Draw a game or room at any version, and show what each event changed."""
    from wordhall_cli.log.opening import plain_failures, with_log
    from wordhall_cli.log.stepping import history, show_replay

    if file is None and (reference.endswith(".jsonl") or os.path.isfile(reference)):  # noqa: PTH113
        file, reference = Path(reference), ""
    source = options.Source(data_dir, database_url, file)
    records = with_log(source, lambda log: history(log, reference))
    with plain_failures():
        show_replay(records, at, step, as_json)
