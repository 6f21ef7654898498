"""One module for each group of HTTP routes. Each has a `router`, which the app finds."""
