"""The `wordhall` command, the only code that may import every service."""
