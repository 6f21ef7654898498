"""gRPC servers and clients, with the defaults that bite set right on both sides."""
