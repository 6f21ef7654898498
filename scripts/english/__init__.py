"""Generates the built-in English list: `python -m scripts.english`."""
