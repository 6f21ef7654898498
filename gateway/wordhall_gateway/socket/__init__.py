"""The WebSocket: commands in to the services, live updates out to their audiences."""
