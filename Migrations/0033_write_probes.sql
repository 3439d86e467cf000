-- `airmail doctor` inserts rows here and deletes them in the same transaction, to test that the database can allocate
-- disk space. PLAIN storage prevents compression, so that each row fills most of a page.
CREATE TABLE write_probes (padding text NOT NULL);
ALTER TABLE write_probes ALTER padding SET STORAGE PLAIN;
