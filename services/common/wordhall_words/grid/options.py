"""What can be picked for a game, by the fields of GridSettings."""

DEFAULTS: dict[str, int | bool] = {
    "size": 4,
    "round_seconds": 180,
    "min_length": 3,
    "rounds": 3,
    "everyone_scores": False,
    "dev": False,
}

CHOICES = {
    "size": (4, 5, 6),
    "round_seconds": (30, 60, 90, 120, 180),
    "min_length": (3, 4, 5, 6),
    "rounds": (1, 3, 5),
}
