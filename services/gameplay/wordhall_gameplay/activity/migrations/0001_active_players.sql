-- Only today's rows are kept.
CREATE TABLE active_players (
    day INTEGER NOT NULL, -- since the epoch, in UTC
    player TEXT NOT NULL,
    PRIMARY KEY (day, player)
);
