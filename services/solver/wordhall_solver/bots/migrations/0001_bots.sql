-- A bot in a running game. All else that it knows, it reads from the game on each turn.
CREATE TABLE bots (
    game TEXT NOT NULL,
    player TEXT NOT NULL,
    level INTEGER NOT NULL, -- a BotLevel
    seated_at BIGINT NOT NULL,
    due_at BIGINT NOT NULL, -- its next turn, which this time also names
    claimed_until BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (game, player)
);
CREATE INDEX due_bots ON bots (due_at);
