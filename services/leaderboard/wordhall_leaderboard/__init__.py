"""The leaderboard service: read models of finished games."""
