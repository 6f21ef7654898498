import os

import typer

from wordhall_cli.hosting.data_dir import DEFAULT_DATA_DIR, DataDir, DataDirOption
from wordhall_cli.hosting.front_door import HostOption, LanOption, PortOption, announce
from wordhall_cli.hosting.load_key import offered_load_key
from wordhall_cli.hosting.network import EVERYWHERE, LOOPBACK, listen, url_of

app = typer.Typer()


@app.command()
def serve(
    host: HostOption = LOOPBACK,
    port: PortOption = 8000,
    data_dir: DataDirOption = DEFAULT_DATA_DIR,
    lan: LanOption = False,
) -> None:
    """Run everything in one process, on SQLite."""
    data = DataDir(data_dir)
    with (
        listen(EVERYWHERE if lan else host, port) as listener,
        data.locked(),
        offered_load_key(data, listener) as load_key,
    ):
        from wordhall_chassis.logs import configure_logs
        from wordhall_chassis.settings import load_settings
        from wordhall_cli.hosting.process import run_everything

        token_secret = os.environ.get("WORDHALL_TOKEN_SECRET") or data.secret("token")
        settings = load_settings(
            database_url=data.sqlite_url, token_secret=token_secret, load_key=load_key
        )
        configure_logs("serve", settings.log_level)
        data.record_run({"url": url_of(listener), "processes": {"serve": os.getpid()}})
        run_everything(settings, listener, on_ready=lambda: announce(listener, lan))
