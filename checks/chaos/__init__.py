"""Real games under faults, held to the promise that no acknowledged move is lost."""
