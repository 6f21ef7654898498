"""What the Daily word and the Daily grid share: which dates are open, and each date's secrets."""
