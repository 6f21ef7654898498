-- Streams that ended before this time may have been deleted. At most one row.
CREATE TABLE retention (
    id INTEGER PRIMARY KEY,
    pruned_before BIGINT NOT NULL
);

CREATE INDEX tags_by_stream ON tags (stream);
