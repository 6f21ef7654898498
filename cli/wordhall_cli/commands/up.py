from typing import Annotated

import typer

from wordhall_cli.hosting.data_dir import DEFAULT_DATA_DIR, DataDir, DataDirOption
from wordhall_cli.hosting.front_door import HostOption, LanOption, PortOption, announce
from wordhall_cli.hosting.load_key import offered_load_key
from wordhall_cli.hosting.network import EVERYWHERE, LOOPBACK, listen

app = typer.Typer()


@app.command()
def up(
    host: HostOption = LOOPBACK,
    port: PortOption = 8000,
    data_dir: DataDirOption = DEFAULT_DATA_DIR,
    replicas: Annotated[int, typer.Option(min=1, max=8, help="Processes for each part.")] = 1,
    lan: LanOption = False,
) -> None:
    """Run private Postgres and NATS, and each service as a process that restarts if it dies."""
    from wordhall_chassis.logs import configure_logs
    from wordhall_chassis.settings import load_settings
    from wordhall_cli.hosting.stack import Stack
    from wordhall_cli.hosting.supervisor import Supervisor

    configure_logs("up", load_settings().log_level)
    data = DataDir(data_dir)
    with (
        listen(EVERYWHERE if lan else host, port) as listener,
        data.locked(),
        offered_load_key(data, listener) as load_key,
    ):
        stack = Stack(data, listener, replicas, load_key)
        Supervisor(stack.groups, stack.record).run(stack.is_ready, lambda: announce(listener, lan))
