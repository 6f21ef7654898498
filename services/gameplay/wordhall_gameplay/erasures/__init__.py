"""Taking the names of players who asked for it out of their games."""
