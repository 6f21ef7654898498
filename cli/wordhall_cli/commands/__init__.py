"""One module a command, named as the command is. Each has a Typer `app`."""
