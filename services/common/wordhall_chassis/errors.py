"""The failures that every layer understands. They keep their kind across gRPC and HTTP."""


class UserError(Exception):
    """Something a person can put right. The message is one plain line that names the cause."""


class NotFound(UserError):
    pass


class Forbidden(UserError):
    pass


class Unavailable(Exception):
    """Something we depend on is away for now. The same request may be tried again."""
