-- A browser that is signed in to the console. It names the operator's row and not the name, so that adding a revoked
-- name again brings none of its sign-ins back.
CREATE TABLE sign_ins (
    token_hash   bytea PRIMARY KEY CHECK (length(token_hash) = 32),
    position     bigint GENERATED ALWAYS AS IDENTITY,
    operator_key bytea NOT NULL REFERENCES operators (key_hash) ON DELETE CASCADE,
    -- A link opens no page. It is traded, once, for a sign-in.
    is_link      boolean NOT NULL,
    -- For `airmail dev`, where moving the test clock should not sign the developer out.
    on_real_time boolean NOT NULL,
    expires_at   timestamptz NOT NULL
);
CREATE INDEX sign_ins_by_operator ON sign_ins (operator_key, position);

-- A form that has been sent, so that sending it again does nothing. The result is sealed under the sign-in's token,
-- which only the browser has, and is null while the change is under way.
CREATE TABLE submissions (
    sign_in       bytea NOT NULL REFERENCES sign_ins ON DELETE CASCADE,
    id            text NOT NULL,
    sent_at       timestamptz NOT NULL,
    sealed_result bytea,
    PRIMARY KEY (sign_in, id)
);

-- The address by which an identity provider knows an operator, with A to Z in lower case.
ALTER TABLE operators ADD COLUMN email text;
CREATE UNIQUE INDEX operators_by_email ON operators (email) WHERE revoked_at IS NULL;
