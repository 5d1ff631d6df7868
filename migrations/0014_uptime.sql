-- When a process that ran these shards last knew the time and could play.
CREATE TABLE uptime (
    first_shard BIGINT NOT NULL,
    last_shard  BIGINT NOT NULL,
    shard_count BIGINT NOT NULL,
    seen_at     BIGINT NOT NULL,
    PRIMARY KEY (first_shard, last_shard, shard_count)
);

-- A row for each restore, with the time of the bot's next start once there has been one.
CREATE TABLE restores (
    started_at BIGINT
);

-- From here on, a new row of `duel_pairs` has a pseudonym for the pair in `low_player`, and 0 in `high_player`.
