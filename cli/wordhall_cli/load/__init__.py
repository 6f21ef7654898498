"""Bots that play real games through the public API. Start at `run.LoadRun`."""
