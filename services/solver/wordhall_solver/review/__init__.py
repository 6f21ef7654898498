"""Judges each guess of a finished game for skill and luck."""
