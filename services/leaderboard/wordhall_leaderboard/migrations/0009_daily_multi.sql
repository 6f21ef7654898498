-- Like the other Dailies' rankings, it is empty and not unknown until somebody wins.
INSERT INTO boards VALUES ('daily-multi', 2, 3, 2, '') ON CONFLICT DO NOTHING;
