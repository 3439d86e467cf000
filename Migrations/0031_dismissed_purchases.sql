-- When an admin dismissed an unmatched purchase. A dismissed purchase does not pause lapse removals.
ALTER TABLE purchases ADD dismissed_at timestamptz;

CREATE INDEX open_unmatched_purchases ON purchases (position)
    WHERE account_id IS NULL AND NOT is_sandbox AND state IS DISTINCT FROM 'ended' AND dismissed_at IS NULL;
