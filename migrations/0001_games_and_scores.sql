-- Every statement here and in later migrations must run on both SQLite and PostgreSQL.
-- A scope is a server, or the channel of a DM. Times are milliseconds since the Unix epoch.

CREATE TABLE games (
    slot       BIGINT NOT NULL,
    kind       TEXT   NOT NULL,
    scope      BIGINT NOT NULL,
    revision   BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    format     BIGINT NOT NULL,
    state      TEXT   NOT NULL,
    PRIMARY KEY (slot, kind)
);
CREATE INDEX games_by_scope ON games (scope);

CREATE TABLE hangman_scores (
    player      BIGINT NOT NULL,
    scope       BIGINT NOT NULL,
    name        TEXT   NOT NULL,
    played      BIGINT NOT NULL,
    won         BIGINT NOT NULL,
    streak      BIGINT NOT NULL,
    best_streak BIGINT NOT NULL,
    hits        BIGINT NOT NULL,
    misses      BIGINT NOT NULL,
    points      BIGINT NOT NULL,
    week        BIGINT NOT NULL,
    week_points BIGINT NOT NULL,
    PRIMARY KEY (player, scope)
);
CREATE INDEX hangman_by_points ON hangman_scores (scope, points DESC, player);
CREATE INDEX hangman_by_week ON hangman_scores (scope, week, week_points DESC, player);

CREATE TABLE rps_scores (
    player      BIGINT NOT NULL,
    scope       BIGINT NOT NULL,
    name        TEXT   NOT NULL,
    played      BIGINT NOT NULL,
    won         BIGINT NOT NULL,
    streak      BIGINT NOT NULL,
    best_streak BIGINT NOT NULL,
    rock        BIGINT NOT NULL,
    paper       BIGINT NOT NULL,
    scissors    BIGINT NOT NULL,
    lizard      BIGINT NOT NULL,
    spock       BIGINT NOT NULL,
    duels       BIGINT NOT NULL DEFAULT 0,
    rating      BIGINT NOT NULL DEFAULT 1000,
    PRIMARY KEY (player, scope)
);
CREATE INDEX rps_by_scope ON rps_scores (scope);
CREATE INDEX rps_by_rating ON rps_scores (scope, rating DESC, player) WHERE duels > 0;

-- Servers that have removed the bot.
CREATE TABLE departures (
    scope   BIGINT NOT NULL PRIMARY KEY,
    left_at BIGINT NOT NULL
);
