-- The identity provider account that an operator is bound to: the `iss` and `sub` claims of the first sign-in.
ALTER TABLE operators
    ADD COLUMN oidc_issuer text,
    ADD COLUMN oidc_subject text,
    ADD CHECK ((oidc_issuer IS NULL) = (oidc_subject IS NULL));
CREATE UNIQUE INDEX operators_by_oidc_identity ON operators (oidc_issuer, oidc_subject) WHERE revoked_at IS NULL;
