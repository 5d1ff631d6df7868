-- A setting that is NULL has its default.
CREATE TABLE settings (
    scope     BIGINT NOT NULL PRIMARY KEY,
    language  TEXT,
    lives     BIGINT,
    own_words BIGINT
);

-- `pack` and `spelling` are what tells packs and words apart; `name` and `word` are as typed.
CREATE TABLE packs (
    scope BIGINT NOT NULL,
    pack  TEXT   NOT NULL,
    name  TEXT   NOT NULL,
    PRIMARY KEY (scope, pack)
);
CREATE TABLE pack_words (
    scope    BIGINT NOT NULL,
    pack     TEXT   NOT NULL,
    spelling TEXT   NOT NULL,
    word     TEXT   NOT NULL,
    clue     TEXT   NOT NULL,
    PRIMARY KEY (scope, pack, spelling)
);

-- The words that a channel has had, a line each, oldest first.
CREATE TABLE seen_words (
    channel    BIGINT NOT NULL PRIMARY KEY,
    scope      BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    words      TEXT   NOT NULL
);
CREATE INDEX seen_words_by_scope ON seen_words (scope);
