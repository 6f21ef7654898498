"""The two failures that every layer understands."""


class UserError(Exception):
    """Something a person can put right. The message is one plain line that names the cause."""


class Unavailable(Exception):
    """Something we depend on is away for now. The same request may be tried again."""
