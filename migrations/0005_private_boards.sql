ALTER TABLE settings ADD COLUMN category TEXT;
ALTER TABLE settings ADD COLUMN timezone TEXT;

-- Set where the words are those of one player's solo boards, and not a channel's.
ALTER TABLE seen_words ADD COLUMN player BIGINT;
CREATE INDEX seen_words_by_player ON seen_words (player) WHERE player IS NOT NULL;

-- A row for each daily word that a player finished. `day` is a date in the server's time zone, as
-- days since the Unix epoch.
CREATE TABLE daily_results (
    player   BIGINT NOT NULL,
    scope    BIGINT NOT NULL,
    day      BIGINT NOT NULL,
    name     TEXT   NOT NULL,
    won      BIGINT NOT NULL,
    lives    BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    PRIMARY KEY (player, scope, day)
);
CREATE INDEX daily_by_lives ON daily_results (scope, day, won, lives DESC, ended_at);
