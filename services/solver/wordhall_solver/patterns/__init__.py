"""Words as arrays, the marks between them, and the entropy of those marks."""
