"""Finds every word on a board of letter dice."""
