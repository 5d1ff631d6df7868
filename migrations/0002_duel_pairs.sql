-- How many duels a pair has played on one UTC day, since only the first few are rated.
CREATE TABLE duel_pairs (
    low_player  BIGINT NOT NULL,
    high_player BIGINT NOT NULL,
    scope       BIGINT NOT NULL,
    day         BIGINT NOT NULL,
    duels       BIGINT NOT NULL,
    PRIMARY KEY (low_player, high_player, scope, day)
);
CREATE INDEX duel_pairs_by_high_player ON duel_pairs (high_player);
