"""Guesser: the player thinks of a word, and the computer guesses it."""
