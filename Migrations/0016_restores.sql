-- A dump holds a materialized view's query and not its rows, so every restore draws a new id here. A table's oid is not
-- enough to tell a restore by: it repeats from one fresh cluster to the next.
CREATE MATERIALIZED VIEW this_copy AS SELECT gen_random_uuid() AS id;

-- The copy of the database in which the sweep last ran.
ALTER TABLE sweep_state ADD copy_id uuid;

-- This may itself be an earlier release's dump, just restored. A restore loads rows before it builds indexes, so the row
-- is then no newer than its index, although a sweep has written it.
UPDATE sweep_state
SET copy_id = (SELECT id FROM this_copy),
    halt = CASE WHEN last_good_at IS NOT NULL
                 AND age(xmin) >= (SELECT age(xmin) FROM pg_class WHERE oid = 'sweep_state_pkey'::regclass)
                THEN 'restored' ELSE halt END;

-- Uses of promo codes that a backup lacked and a restore has counted, so that none is counted twice.
CREATE TABLE replayed_redemptions (
    promo_code_id uuid NOT NULL REFERENCES promo_codes,
    -- Not a foreign key: the account may be newer than the backup.
    account_id    uuid NOT NULL,
    PRIMARY KEY (promo_code_id, account_id)
);
