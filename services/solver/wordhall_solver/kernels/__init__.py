"""The Numba source of the inner loops. `compiled` runs it; nothing else imports Numba."""
