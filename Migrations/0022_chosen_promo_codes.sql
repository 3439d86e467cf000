ALTER TABLE promo_codes
    -- An operator chose its text, so it has no check character.
    ADD is_chosen boolean NOT NULL DEFAULT false,
    ADD label     text;
CREATE INDEX promo_codes_chosen ON promo_codes (id) WHERE is_chosen;

-- Orders campaigns of the same second, and is their list's cursor.
ALTER TABLE campaigns ADD position bigint GENERATED ALWAYS AS IDENTITY UNIQUE;
