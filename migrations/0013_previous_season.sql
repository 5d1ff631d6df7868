-- `memberships` has taken their place.
DROP TABLE members;
DROP TABLE departures;

-- The season that ended when this one began.
ALTER TABLE seasons ADD COLUMN previous BIGINT;
