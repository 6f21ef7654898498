"""Presence is leased by each gateway, so the players of one that dies become disconnected."""
