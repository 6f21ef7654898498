"""The session service: players, rooms and presence."""
