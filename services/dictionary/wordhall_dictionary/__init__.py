"""The dictionary service: immutable word lists."""
