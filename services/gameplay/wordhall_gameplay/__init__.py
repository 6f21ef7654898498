"""The gameplay service: every game's secrets, moves, clocks and scores."""
