"""Finding a word from marks that a person gives, one row of which may be false."""
