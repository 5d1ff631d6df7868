-- A language's code, or NULL for a pack that plays with the keys of the server's language.
ALTER TABLE packs ADD COLUMN language TEXT;
