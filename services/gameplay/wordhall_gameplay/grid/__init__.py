"""Grid: find words on a board of letter dice, in a Party, as a Daily or for Practice."""
