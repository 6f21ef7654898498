-- What was announced.

CREATE TABLE results (
    player TEXT NOT NULL,
    game TEXT NOT NULL,
    finished_at BIGINT NOT NULL,
    seconds BIGINT NOT NULL,
    mode TEXT NOT NULL,
    ranked BOOLEAN NOT NULL,
    xp INTEGER NOT NULL,
    won_in INTEGER NOT NULL, -- the attempts of a Classic win, or 0
    daily_date TEXT NOT NULL,
    board TEXT NOT NULL, -- the mode's own ranking that it enters, or empty
    score BIGINT NOT NULL, -- on that board
    outcome TEXT NOT NULL, -- JSON
    PRIMARY KEY (player, game)
);
-- It holds all that a profile needs, because one player's rows lie scattered through the table.
CREATE INDEX results_by_time ON results (player, finished_at, game, mode, xp, won_in, daily_date);

CREATE TABLE players (
    player TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    named_at BIGINT NOT NULL,
    erased_at BIGINT NOT NULL -- nothing from this moment or before it is kept
);

-- The two tables below follow from `results`, and are written in its transaction.

CREATE TABLE standings (
    player TEXT NOT NULL,
    board TEXT NOT NULL,
    score BIGINT NOT NULL, -- higher is better
    reached_at BIGINT NOT NULL,
    PRIMARY KEY (player, board)
);
CREATE INDEX standings_by_rank ON standings (board, score DESC, reached_at, player);

-- A rank is a sum over the distinct scores above, which are far fewer than the players above.
CREATE TABLE score_counts (
    board TEXT NOT NULL,
    score BIGINT NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (board, score)
);
