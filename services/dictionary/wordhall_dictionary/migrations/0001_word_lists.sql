CREATE TABLE lists (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    custom BOOLEAN NOT NULL,
    base_id TEXT NOT NULL, -- a list whose words are valid in this one too, or empty
    alphabet TEXT NOT NULL,
    lengths TEXT NOT NULL -- JSON: [length, valid words, answers] for each length
);

-- A list's own words, split by line feeds, in pieces of one length and bounded size.
CREATE TABLE pieces (
    list_id TEXT NOT NULL REFERENCES lists (id),
    length INTEGER NOT NULL,
    number INTEGER NOT NULL,
    answers TEXT NOT NULL,
    rude TEXT NOT NULL,
    others TEXT NOT NULL,
    PRIMARY KEY (list_id, length, number)
);

CREATE TABLE names (
    name TEXT PRIMARY KEY,
    list_id TEXT NOT NULL REFERENCES lists (id)
);

-- Kept for a day, to count against the limits.
CREATE TABLE uploads (
    player_id TEXT NOT NULL,
    at BIGINT NOT NULL,
    bytes BIGINT NOT NULL
);
CREATE INDEX uploads_by_time ON uploads (at);
