"""Simulations as stored jobs."""
