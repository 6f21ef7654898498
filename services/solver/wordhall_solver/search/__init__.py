"""The exact search for the least total of guesses."""
