CREATE TABLE leases (
    id TEXT PRIMARY KEY,
    expires_at BIGINT NOT NULL
);
