-- Every transaction of a server starts by selecting this function from `pending_restore`. The error makes PostgreSQL
-- skip the statements that were sent in the same round trip.
CREATE FUNCTION raise_restore_pending() RETURNS boolean LANGUAGE plpgsql VOLATILE AS $$
BEGIN
    RAISE '`airmail restore finish` has not completed' USING ERRCODE = '57R01';
END
$$;
