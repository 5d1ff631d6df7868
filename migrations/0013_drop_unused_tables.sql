-- `memberships` has taken their place.
DROP TABLE members;
DROP TABLE departures;
