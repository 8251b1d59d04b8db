-- Release 1.0.0 did not note when a campaign finished, so its campaigns count from the upgrade.
ALTER TABLE campaigns ADD COLUMN finished_at REAL;
UPDATE campaigns SET finished_at = strftime('%s', 'now') WHERE status = 'finished';
CREATE INDEX campaigns_by_finish ON campaigns (finished_at) WHERE finished_at IS NOT NULL;
CREATE INDEX live_campaigns_by_guild ON campaigns (guild) WHERE status != 'finished';

-- A finished campaign's journal, in place of its rows: the entries a line each, compressed with zlib.
CREATE TABLE packed_journals (
    campaign INTEGER PRIMARY KEY REFERENCES campaigns (id) ON DELETE CASCADE,
    entries  BLOB NOT NULL
);

-- `place` is the server, or the channel of a DM. The columns before `summary` repeat the parts that are searched for.
CREATE TABLE summaries (
    campaign INTEGER PRIMARY KEY REFERENCES campaigns (id) ON DELETE CASCADE,
    place    INTEGER NOT NULL,
    channel  INTEGER NOT NULL,
    scenario TEXT NOT NULL,
    is_over  INTEGER NOT NULL,
    ranked   INTEGER NOT NULL,
    won      INTEGER NOT NULL,
    points   INTEGER NOT NULL,
    losses   INTEGER NOT NULL,
    summary  TEXT NOT NULL
);
CREATE INDEX history ON summaries (place, campaign, channel) WHERE is_over;
CREATE INDEX best_results ON summaries (place, scenario, won DESC, points DESC, campaign) WHERE ranked;
CREATE INDEX memorial_wall ON summaries (place, campaign) WHERE losses;

-- The campaigns whose summaries are to be made at the next start.
CREATE TABLE unsummarised (
    campaign INTEGER PRIMARY KEY REFERENCES campaigns (id) ON DELETE CASCADE
);
INSERT INTO unsummarised SELECT id FROM campaigns WHERE status != 'lobby';

-- What each campaign adds to a player's record. The triggers keep `totals`, so that no record has to add them up.
CREATE TABLE credits (
    place    INTEGER NOT NULL,
    user     INTEGER NOT NULL,
    kind     TEXT NOT NULL,
    campaign INTEGER NOT NULL REFERENCES summaries (campaign) ON DELETE CASCADE,
    amount   INTEGER NOT NULL,
    PRIMARY KEY (place, user, kind, campaign)
) WITHOUT ROWID;
CREATE INDEX credits_by_campaign ON credits (campaign);

CREATE TABLE totals (
    place  INTEGER NOT NULL,
    user   INTEGER NOT NULL,
    kind   TEXT NOT NULL,
    amount INTEGER NOT NULL,
    PRIMARY KEY (place, user, kind)
) WITHOUT ROWID;
CREATE INDEX totals_by_amount ON totals (place, kind, amount DESC, user);

CREATE TRIGGER credit_added AFTER INSERT ON credits BEGIN
    INSERT INTO totals VALUES (new.place, new.user, new.kind, new.amount)
    ON CONFLICT (place, user, kind) DO UPDATE SET amount = amount + new.amount;
    DELETE FROM totals WHERE (place, user, kind, amount) = (new.place, new.user, new.kind, 0);
END;
CREATE TRIGGER credit_removed AFTER DELETE ON credits BEGIN
    INSERT INTO totals VALUES (old.place, old.user, old.kind, -old.amount)
    ON CONFLICT (place, user, kind) DO UPDATE SET amount = amount - old.amount;
    DELETE FROM totals WHERE (place, user, kind, amount) = (old.place, old.user, old.kind, 0);
END;

-- The campaigns that hold anything of each person, so that erasing one reads no others.
CREATE TABLE people (
    user     INTEGER NOT NULL,
    campaign INTEGER NOT NULL REFERENCES campaigns (id) ON DELETE CASCADE,
    PRIMARY KEY (user, campaign)
) WITHOUT ROWID;
CREATE INDEX people_by_campaign ON people (campaign);

INSERT OR IGNORE INTO people SELECT user, campaign FROM drafts;
INSERT OR IGNORE INTO people
SELECT CAST(CASE WHEN key IN ('user', 'author', 'commander') THEN atom ELSE key END AS INTEGER), campaigns.id
FROM campaigns, json_tree(CASE WHEN json_valid(record) THEN record ELSE '{}' END)
WHERE (key IN ('user', 'author', 'commander') AND atom IS NOT NULL)
   OR path IN ('$.vote.ballots', '$.vote.gallery', '$.vote.timing.drafting', '$.crew.names');
INSERT OR IGNORE INTO people
SELECT CAST(key AS INTEGER), campaign
FROM journal, json_each(CASE WHEN json_valid(entry) THEN entry ELSE '{}' END, '$.ballots')
WHERE entry LIKE '%table.VoteClosed%';

-- The servers that have removed the bot, and when. Their data is erased after a time.
CREATE TABLE departures (
    guild INTEGER PRIMARY KEY,
    at    REAL NOT NULL
);

-- It has a row from when someone is erased until the file has been rebuilt without the scraps of their rows.
CREATE TABLE rebuild_due (
    due INTEGER PRIMARY KEY
);
CREATE TRIGGER person_removed AFTER DELETE ON people BEGIN
    INSERT OR IGNORE INTO rebuild_due VALUES (1);
END;
