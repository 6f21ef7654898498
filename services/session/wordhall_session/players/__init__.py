"""A player: their chosen name, moving to another device, and being forgotten."""
