-- A campaign with several seats has a row for each. The first holds the saved game and the journal, and the others name it.
ALTER TABLE campaigns ADD COLUMN first_seat INTEGER REFERENCES campaigns (id) ON DELETE CASCADE;
CREATE INDEX campaigns_by_first_seat ON campaigns (first_seat) WHERE first_seat IS NOT NULL;
