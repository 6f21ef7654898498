-- Set by an operator. The recipient then tries the announcement again.
ALTER TABLE set_aside ADD COLUMN retry BOOLEAN NOT NULL DEFAULT FALSE;
