-- Copies to each account the milestones that the server derived for its `model` account in reports.sql. The server
-- throttles this work, and would take many minutes for 1,000,000 accounts.
SET work_mem = '256MB';
SET maintenance_work_mem = '512MB';

CREATE TEMPORARY TABLE dropped_indexes AS SELECT indexname, indexdef FROM pg_indexes WHERE tablename = 'milestones';
SELECT format('DROP INDEX %I', indexname) FROM dropped_indexes \gexec
ANALYZE milestones;

INSERT INTO milestones (account_id, at, figure, change, source, plan, products)
SELECT id, at, figure, change, source, plan, products FROM lives JOIN milestones ON account_id = model WHERE id <> model;

SELECT indexdef FROM dropped_indexes \gexec

TRUNCATE daily_figures;
INSERT INTO daily_figures (day, figure, source, plan, products, change)
SELECT date_trunc('day', at, 'UTC'), figure, source, plan, products, sum(change) FROM milestones GROUP BY 1, 2, 3, 4, 5;

DROP TABLE lives;
VACUUM (ANALYZE) milestones, daily_figures;
CHECKPOINT;
