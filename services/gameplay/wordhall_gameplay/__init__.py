"""The gameplay service: every game's secrets, moves, clocks and scores.

Each mode is a folder (battle, classic, grid, guesser) that `kinds.py` lists. All else here is
shared by them. docs/adding-a-game.md walks through a new one.
"""
