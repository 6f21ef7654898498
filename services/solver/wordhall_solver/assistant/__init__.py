"""From the rows of a game to advice on the next guess."""
