-- Creates airmail_server, a role that can read and write rows but cannot change the schema.
--
-- `airmail setup` runs this. By hand, run it with `psql --set=ON_ERROR_STOP=1` as the database's owner, after the first
-- `airmail migrate`. Creating the role requires CREATEROLE, and sets no password. The script is idempotent, and its
-- grants cover objects from later migrations, as long as the same role applies them.
BEGIN;

DO $$
DECLARE
    owner_role regrole;
    home regnamespace;
BEGIN
    SELECT relowner, relnamespace INTO owner_role, home FROM pg_class WHERE oid = to_regclass('schema_migrations');
    IF NOT FOUND THEN
        RAISE 'The database % has no Airmail schema. Run `airmail migrate` first.', current_database();
    END IF;
    IF to_regrole('airmail_server') IS NULL THEN
        CREATE ROLE airmail_server LOGIN;
    END IF;

    EXECUTE format('GRANT CONNECT ON DATABASE %I TO airmail_server', current_database());
    EXECUTE format('REVOKE TEMPORARY ON DATABASE %I FROM PUBLIC', current_database());
    EXECUTE format('GRANT USAGE ON SCHEMA %s TO airmail_server', home);
    EXECUTE format('REVOKE CREATE ON SCHEMA %s FROM PUBLIC', home);

    -- TRUNCATE and TRIGGER are not granted, so the role cannot bypass the append-only triggers.
    EXECUTE format('GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA %s TO airmail_server', home);
    EXECUTE format('GRANT USAGE ON ALL SEQUENCES IN SCHEMA %s TO airmail_server', home);
    EXECUTE format(
        'ALTER DEFAULT PRIVILEGES FOR ROLE %s IN SCHEMA %s GRANT SELECT, INSERT, UPDATE, DELETE ON TABLES TO airmail_server',
        owner_role, home);
    EXECUTE format(
        'ALTER DEFAULT PRIVILEGES FOR ROLE %s IN SCHEMA %s GRANT USAGE ON SEQUENCES TO airmail_server', owner_role, home);
END
$$;

REVOKE INSERT, UPDATE, DELETE ON schema_migrations FROM airmail_server;

COMMIT;
