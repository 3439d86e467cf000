-- When the code runs out by the database's own clock, so that an instance whose clock is fast makes none that lasts
-- longer. Null for a code that an earlier release made.
ALTER TABLE invitations ADD COLUMN database_deadline timestamptz;
ALTER TABLE support_codes ADD COLUMN database_deadline timestamptz;
