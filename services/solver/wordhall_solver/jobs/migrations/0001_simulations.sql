CREATE TABLE simulations (
    id TEXT PRIMARY KEY,
    request TEXT NOT NULL, -- a StartSimulationRequest as JSON
    created_at BIGINT NOT NULL,
    claim TEXT NOT NULL DEFAULT '', -- new with each claim, so that an ousted runner writes nothing
    claimed_until BIGINT NOT NULL DEFAULT 0,
    tries INTEGER NOT NULL DEFAULT 0, -- claims that were not handed back
    result TEXT,
    failure TEXT
);
CREATE INDEX unfinished_simulations ON simulations (created_at)
    WHERE result IS NULL AND failure IS NULL;
