CREATE TABLE outbox (
    id TEXT PRIMARY KEY,
    recipient TEXT NOT NULL,
    envelope TEXT NOT NULL, -- base64
    created_at BIGINT NOT NULL,
    sends INTEGER NOT NULL,
    send_at BIGINT NOT NULL
);
CREATE INDEX outbox_by_send_at ON outbox (send_at);

-- Announcements to this service that it could not handle.
CREATE TABLE set_aside (
    id TEXT PRIMARY KEY,
    envelope TEXT NOT NULL, -- base64
    error TEXT NOT NULL,
    at BIGINT NOT NULL
);
