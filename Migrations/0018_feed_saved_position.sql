-- How far `airmail events follow --file` has saved the feed. There is no row until a saver has said so.
CREATE TABLE feed_saved_position (
    is_only_row boolean PRIMARY KEY DEFAULT true CHECK (is_only_row),
    -- The position counts only while this is the feed's epoch: after a restore, the saver starts a new file.
    epoch       uuid NOT NULL,
    position    bigint NOT NULL
);
