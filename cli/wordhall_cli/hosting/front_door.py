"""The options and the greeting that `serve` and `up` share."""

import socket
from typing import Annotated

import typer

from wordhall_cli.hosting.network import url_of

HostOption = Annotated[str, typer.Option(help="The address to listen on.")]
PortOption = Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")]
LanOption = Annotated[
    bool, typer.Option("--lan", help="Listen on the home network, and print a QR code.")
]


def announce(listener: socket.socket, lan: bool) -> None:
    url = url_of(listener)
    if lan:
        import segno

        segno.make(url, micro=False).terminal(compact=True, border=2)
    print(f"Play at {url}", flush=True)
