"""Boards of letter dice, as rooms, games and the solver all need to know them."""
