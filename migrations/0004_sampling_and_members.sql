-- A draw reads a run of a pack's words in the order of `lot`, a random number below a million, and
-- only those in the `script` of its keys.
ALTER TABLE pack_words ADD COLUMN lot BIGINT NOT NULL DEFAULT 0;
ALTER TABLE pack_words ADD COLUMN script TEXT NOT NULL DEFAULT 'latin';
UPDATE pack_words SET lot = dealt.lot FROM (
    SELECT scope, pack, spelling,
        (ROW_NUMBER() OVER (PARTITION BY scope, pack ORDER BY random()) - 1) * 1000000
            / COUNT(*) OVER (PARTITION BY scope, pack) AS lot
    FROM pack_words
) AS dealt
WHERE pack_words.scope = dealt.scope AND pack_words.pack = dealt.pack
    AND pack_words.spelling = dealt.spelling;
UPDATE pack_words SET script = 'cyrillic' WHERE EXISTS (
    SELECT 1 FROM (VALUES
        ('А'), ('Б'), ('В'), ('Г'), ('Д'), ('Е'), ('Ё'), ('Ж'), ('З'), ('И'), ('Й'), ('К'), ('Л'),
        ('М'), ('Н'), ('О'), ('П'), ('Р'), ('С'), ('Т'), ('У'), ('Ф'), ('Х'), ('Ц'), ('Ч'), ('Ш'),
        ('Щ'), ('Ъ'), ('Ы'), ('Ь'), ('Э'), ('Ю'), ('Я')
    ) AS letters WHERE spelling LIKE '%' || column1 || '%'
);
CREATE INDEX pack_words_by_lot ON pack_words (scope, pack, script, lot);

-- Servers that had the bot when it last looked. Only a server can have settings.
CREATE TABLE members (
    scope BIGINT NOT NULL PRIMARY KEY
);
INSERT INTO members SELECT scope FROM settings WHERE scope NOT IN (SELECT scope FROM departures);

-- Each batch of a purge is found by one of these.
CREATE INDEX games_by_expiry ON games (expires_at);
CREATE INDEX seen_words_by_expiry ON seen_words (expires_at);
CREATE INDEX duel_pairs_by_day ON duel_pairs (day);
CREATE INDEX duel_pairs_by_scope ON duel_pairs (scope);
CREATE INDEX departures_by_time ON departures (left_at);
