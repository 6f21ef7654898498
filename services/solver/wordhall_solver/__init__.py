"""The solver service: everything that reasons about words."""
