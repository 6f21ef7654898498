"""Replays and reviews of finished games. Each mode has its part in its own `replay.py`."""
