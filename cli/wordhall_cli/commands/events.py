"""`wordhall events`: read, check, export and import the event log."""

import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from wordhall_chassis.errors import UserError
from wordhall_cli.event_log import options
from wordhall_cli.event_log.options import Filters, Source
from wordhall_cli.launch.data_dir import DEFAULT_DATA_DIR, DataDirOption

if TYPE_CHECKING:
    from wordhall_cli.event_log.reading import Log

_REFUSED = "Add the commands that were refused in the last week."

app = typer.Typer()
events = typer.Typer(no_args_is_help=True)
app.add_typer(events, name="events", help="Read, check, export and import the event log.")


def _add_reader(name: str, description: str, default_limit: int) -> None:
    """`list`, `show` and `tail` take the same options."""

    @events.command(name, help=description)
    def read(
        reference: options.Reference = "",
        room: options.Room = "",
        game: options.Game = "",
        player: options.Player = "",
        player_name: options.Name = "",
        types: options.Types = None,
        since: options.Since = "",
        until: options.Until = "",
        trace: options.Trace = "",
        refused: Annotated[
            bool, typer.Option("--refused", help=_REFUSED, hidden=name != "show")
        ] = False,
        limit: options.Limit = default_limit,
        as_json: options.AsJson = False,
        data_dir: DataDirOption = DEFAULT_DATA_DIR,
        database_url: options.DatabaseUrl = "",
        file: options.ExportFile = None,
    ) -> None:
        from wordhall_cli.event_log.opening import with_log
        from wordhall_cli.event_log.timeline import list_streams, show_events, tail_events

        reader = {"list": list_streams, "show": show_events, "tail": tail_events}[name]
        if refused and name != "show":
            raise UserError("only `events show` takes --refused")
        filters = Filters(
            reference, room, game, player, types, since, until, player_name, trace, refused
        )
        source = Source(data_dir, database_url, file)
        with_log(source, lambda log: reader(log, filters, limit, as_json))


_add_reader("list", "List rooms, games and other streams, oldest first.", 100)
_add_reader("show", "Show events as a timeline.", 1000)
_add_reader("tail", "Show the latest events, then each new one. JSON has one object a line.", 10)


@events.command()
def verify(
    reference: options.Reference = "",
    as_json: options.AsJson = False,
    data_dir: DataDirOption = DEFAULT_DATA_DIR,
    database_url: options.DatabaseUrl = "",
    file: options.ExportFile = None,
) -> None:
    """Replay every stream, and name each gap, unreadable event, and wrong mark or score."""
    from wordhall_cli.event_log.opening import with_log
    from wordhall_cli.event_log.verifying import report_faults

    source = Source(data_dir, database_url, file)
    with_log(source, lambda log: report_faults(log, Filters(reference), as_json))


@events.command()
def export(
    reference: options.Reference = "",
    room: options.Room = "",
    game: options.Game = "",
    player: options.Player = "",
    anonymize: Annotated[
        bool, typer.Option("--anonymize", help="Replace names, ids and links; leave out secrets.")
    ] = False,
    with_keys: Annotated[
        bool,
        typer.Option(
            "--with-keys", help="Keep invitations, links, rooms' codes and the password's hash."
        ),
    ] = False,
    data_dir: DataDirOption = DEFAULT_DATA_DIR,
    database_url: options.DatabaseUrl = "",
    file: options.ExportFile = None,
    store: options.ForStore = None,
) -> None:
    """Write games and their word lists to standard output. With no filter, write them all."""
    from wordhall_cli.backup.file import private_stdout
    from wordhall_cli.event_log.archive import exporting
    from wordhall_cli.event_log.finding import select
    from wordhall_cli.event_log.opening import with_log

    async def write(log: "Log") -> None:
        selection = await select(log, Filters(reference, room, game, player))
        output = sys.stdout.buffer if anonymize else private_stdout()
        streams, keys = await exporting.export(
            log, selection.streams, output, anonymize=anonymize, with_keys=with_keys
        )
        if streams:
            print(f"Streams left out to keep their words secret: {streams:,}", file=sys.stderr)
        if keys:
            print("Keys were left out. To move games, add --with-keys.", file=sys.stderr)

    with_log(Source(data_dir, database_url, file, store), write, snapshot=True)


@events.command("to-test")
def to_test(
    reference: options.Reference = "",
    at: Annotated[
        int | None,
        typer.Option(metavar="VERSION", help="The version to test. Default: the latest."),
    ] = None,
    word: Annotated[
        str, typer.Option(help="Test instead that this word counts, if played after that event.")
    ] = "",
    refused: Annotated[
        bool,
        typer.Option("--refused", help="Test instead that the last refused word counts."),
    ] = False,
    player: Annotated[str, typer.Option(help="The name or id of the word's player.")] = "",
    data_dir: DataDirOption = DEFAULT_DATA_DIR,
    database_url: options.DatabaseUrl = "",
    file: options.ExportFile = None,
) -> None:
    """Print a test that replays a game up to one event, with the names replaced."""
    from wordhall_cli.event_log.opening import with_log
    from wordhall_cli.event_log.stepping import history_with
    from wordhall_cli.event_log.to_test.refused import last_refused
    from wordhall_cli.event_log.to_test.writing import write_test

    async def write(log: "Log") -> None:
        records, who = await history_with(log, reference, player)
        move: tuple[Any, ...] = (at, word, who)
        if refused:
            move = await last_refused(log, records[0].stream, at, word, who)
        sys.stdout.buffer.write(write_test(records, *move).encode())

    with_log(Source(data_dir, database_url, file), write)


@events.command("import")
def import_(
    file: Annotated[Path, typer.Argument(help="What `events export` wrote.")],
    as_json: options.AsJson = False,
    data_dir: DataDirOption = DEFAULT_DATA_DIR,
    database_url: options.DatabaseUrl = "",
    store: options.ForStore = None,
) -> None:
    """Add an export's events and word lists. A failed or repeated import changes nothing."""
    from wordhall_cli.event_log.opening import load, run
    from wordhall_cli.event_log.text import counted, say, say_json

    imported = run(load(file, Source(data_dir, database_url, store=store)))
    if as_json:
        say_json(asdict(imported))
        return
    added = f"{counted(imported.events, 'event')} and {counted(imported.rows, 'row')}"
    say(f"Imported {added}. Already there: {imported.known:,}.")
