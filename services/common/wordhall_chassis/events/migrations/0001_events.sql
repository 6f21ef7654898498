CREATE TABLE events (
    stream TEXT NOT NULL,
    version INTEGER NOT NULL,
    type TEXT NOT NULL,
    schema_version INTEGER NOT NULL,
    data TEXT NOT NULL, -- JSON
    at BIGINT NOT NULL,
    actor TEXT NOT NULL, -- a player's id, or empty for the server
    command_id TEXT NOT NULL,
    trace_id TEXT NOT NULL,
    PRIMARY KEY (stream, version)
);
CREATE INDEX streams_by_start ON events (at, stream) WHERE version = 1;

-- The two tables below follow from the events, and are written in their transaction.

CREATE TABLE deadlines (
    stream TEXT PRIMARY KEY,
    due_at BIGINT NOT NULL,
    claimed_until BIGINT NOT NULL
);
CREATE INDEX deadlines_by_due_at ON deadlines (due_at);

CREATE TABLE tags (
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    stream TEXT NOT NULL,
    sole BOOLEAN NOT NULL,
    PRIMARY KEY (name, value, stream)
);
CREATE UNIQUE INDEX sole_tags ON tags (name, value) WHERE sole;
