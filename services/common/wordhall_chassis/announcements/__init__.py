"""Messages from one service to another, delivered at least once whatever crashes.

An announcement stays in its sender's outbox until the recipient sends a receipt, and is sent
again until then. So the database is the only thing that has to be durable.
"""


def receipts_subject(sender: str) -> str:
    return f"receipts.{sender}"
