"""Battle: solve as many hidden words as you can before the clock runs out."""
