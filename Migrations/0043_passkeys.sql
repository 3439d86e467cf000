-- WebAuthn credentials: passkeys and Android restore keys. A credential that ends is deleted.
CREATE TABLE passkeys (
    id            uuid PRIMARY KEY,
    account_id    uuid NOT NULL REFERENCES accounts,
    member_id     uuid NOT NULL REFERENCES members,
    position      bigint GENERATED ALWAYS AS IDENTITY,
    kind          text NOT NULL CHECK (kind IN ('passkey', 'restore_key')),
    -- The id that the authenticator chose.
    credential_id bytea NOT NULL UNIQUE,
    -- A COSE key (RFC 9052).
    public_key    bytea NOT NULL,
    sign_count    bigint NOT NULL,
    -- The device that last signed in with the credential, or else the device that registered it.
    device_id     uuid NOT NULL REFERENCES devices,
    -- Null once the registering device has been revoked by `device_id`, which the credential survives.
    registered_by uuid,
    created_at    timestamptz NOT NULL,
    last_used_at  timestamptz
);
CREATE INDEX passkeys_by_account ON passkeys (account_id);
CREATE INDEX passkeys_by_member ON passkeys (member_id);
CREATE INDEX passkeys_by_device ON passkeys (device_id);
CREATE UNIQUE INDEX one_restore_key_per_device ON passkeys (device_id) WHERE kind = 'restore_key';

-- The challenges of successful ceremonies. An unused challenge is authenticated by its MAC and is not stored.
CREATE TABLE used_challenges (
    nonce      bytea PRIMARY KEY,
    expires_at timestamptz NOT NULL
);
CREATE INDEX used_challenges_by_expiry ON used_challenges (expires_at);
