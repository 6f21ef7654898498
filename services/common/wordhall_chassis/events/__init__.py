"""Event sourcing: the store, the one command runner, deadlines and live updates."""
