-- The lists that players have uploaded, to count against the server's total. It names no player.
CREATE TABLE uploaded_lists (
    list_id TEXT PRIMARY KEY,
    at BIGINT NOT NULL, -- of the latest upload
    bytes BIGINT NOT NULL
);

INSERT INTO uploaded_lists
SELECT list_id, (SELECT coalesce(max(at), 0) FROM uploads), sum(length(answers) + length(rude))
FROM pieces
WHERE list_id IN (SELECT id FROM lists WHERE custom) AND list_id NOT IN (SELECT list_id FROM names)
GROUP BY list_id;
