"""The games of `wordhall play`: the server's rules and solver, run in this process."""
