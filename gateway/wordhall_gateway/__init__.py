"""The gateway: tokens, limits, REST, the socket and the web client."""
