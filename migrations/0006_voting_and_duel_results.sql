ALTER TABLE settings ADD COLUMN voting BIGINT;

-- What a duel did to its players' ratings, for its message to show. `rated` is 0 if the pair had
-- played too many that UTC day.
CREATE TABLE duel_results (
    game   BIGINT NOT NULL PRIMARY KEY,
    scope  BIGINT NOT NULL,
    day    BIGINT NOT NULL,
    rated  BIGINT NOT NULL,
    winner BIGINT NOT NULL,
    loser  BIGINT NOT NULL,
    stake  BIGINT NOT NULL
);
CREATE INDEX duel_results_by_scope ON duel_results (scope);
CREATE INDEX duel_results_by_day ON duel_results (day);
