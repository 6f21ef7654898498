-- A role and a schema for each service, so that none can read another's tables.
-- Run it once in the new database, as an administrator. It sets no passwords.
DO $$
DECLARE
    service text;
BEGIN
    FOREACH service IN ARRAY ARRAY['session', 'gameplay', 'dictionary', 'solver', 'leaderboard'] LOOP
        EXECUTE format('CREATE ROLE %I LOGIN', 'wordhall_' || service);
        EXECUTE format('CREATE SCHEMA %I AUTHORIZATION %I', service, 'wordhall_' || service);
    END LOOP;
END
$$;
