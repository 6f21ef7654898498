"""Who has played today, for the count of daily active players."""
