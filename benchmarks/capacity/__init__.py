"""How many players a server holds, and at what cost: `python -m benchmarks.capacity --help`."""
