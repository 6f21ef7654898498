"""Bots: each sees its game through a snapshot, and moves by a command, as a browser does."""
