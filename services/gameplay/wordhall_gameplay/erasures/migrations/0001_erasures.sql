-- Remembered because a room's request for a game may arrive after the erasure of a name in it.
CREATE TABLE erasures (
    player TEXT NOT NULL,
    up_to BIGINT NOT NULL,
    PRIMARY KEY (player, up_to)
);
