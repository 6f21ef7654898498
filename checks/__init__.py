"""The longer checks, each with a Make target."""
