"""Rooms: who is in one, who hosts, what they play and when."""
