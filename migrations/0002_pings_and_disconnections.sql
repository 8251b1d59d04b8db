-- The message that last pinged the crew for this lobby or vote, so that it can be deleted once it is stale.
ALTER TABLE panels ADD COLUMN ping INTEGER;

-- The times when a running process had no gateway connection for one shard. `ended` is NULL while that lasts.
CREATE TABLE disconnections (
    shard       INTEGER NOT NULL,
    shard_count INTEGER NOT NULL,
    began       REAL NOT NULL,
    ended       REAL
);
CREATE INDEX disconnections_by_end ON disconnections (ended);
