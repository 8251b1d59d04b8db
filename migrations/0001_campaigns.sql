-- Times are seconds since 1970, UTC. `guild` is 0 in a DM, which Discord sends to shard 0.

CREATE TABLE contents (
    hash    TEXT PRIMARY KEY,
    ruleset TEXT NOT NULL,
    format  INTEGER NOT NULL,
    body    TEXT NOT NULL
);

-- `record` is the truth. The columns before it repeat the parts that are searched for.
CREATE TABLE campaigns (
    id       INTEGER PRIMARY KEY,
    channel  INTEGER NOT NULL,
    guild    INTEGER NOT NULL,
    status   TEXT NOT NULL,
    content  TEXT NOT NULL REFERENCES contents (hash),
    wake_at  REAL,
    revision INTEGER NOT NULL,
    format   INTEGER NOT NULL,
    record   TEXT NOT NULL
);
CREATE INDEX campaigns_by_guild ON campaigns (guild, channel);
CREATE INDEX campaigns_by_content ON campaigns (content, guild);
CREATE INDEX campaigns_by_format ON campaigns (format, guild);
CREATE INDEX campaigns_by_channel ON campaigns (channel, id);
CREATE UNIQUE INDEX one_live_campaign_a_channel ON campaigns (channel) WHERE status != 'finished';
CREATE INDEX campaigns_by_wake ON campaigns (wake_at, guild, channel) WHERE wake_at IS NOT NULL;

-- Apart from `campaigns`, so that a ballot does not rewrite the game.
CREATE TABLE matches (
    campaign INTEGER PRIMARY KEY REFERENCES campaigns (id) ON DELETE CASCADE,
    saves    TEXT NOT NULL
);

-- Its events are in the format of the campaign's content.
CREATE TABLE journal (
    campaign INTEGER NOT NULL REFERENCES campaigns (id) ON DELETE CASCADE,
    position INTEGER NOT NULL,
    entry    TEXT NOT NULL,
    PRIMARY KEY (campaign, position)
);

CREATE TABLE drafts (
    campaign INTEGER NOT NULL REFERENCES campaigns (id) ON DELETE CASCADE,
    user     INTEGER NOT NULL,
    draft    TEXT NOT NULL,
    PRIMARY KEY (campaign, user)
);

-- AUTOINCREMENT, because an id is a post's nonce and must never come round again.
CREATE TABLE outbox (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    campaign INTEGER NOT NULL REFERENCES campaigns (id) ON DELETE CASCADE,
    channel  INTEGER NOT NULL,
    guild    INTEGER NOT NULL,
    post     TEXT NOT NULL
);
CREATE INDEX outbox_by_channel ON outbox (channel, id);
CREATE INDEX outbox_by_campaign ON outbox (campaign);

-- The message that shows a campaign's lobby or open vote.
CREATE TABLE panels (
    campaign INTEGER PRIMARY KEY REFERENCES campaigns (id) ON DELETE CASCADE,
    decision INTEGER NOT NULL,
    channel  INTEGER NOT NULL,
    message  INTEGER NOT NULL
);

-- When each set of shards was last known to be running, and the gaps in which it was not.
CREATE TABLE watches (
    shards TEXT PRIMARY KEY,
    seen   REAL NOT NULL
);

CREATE TABLE outages (
    shards TEXT NOT NULL,
    began  REAL NOT NULL,
    ended  REAL NOT NULL
);
CREATE INDEX outages_by_end ON outages (shards, ended);
