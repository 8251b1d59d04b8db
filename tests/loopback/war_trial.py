"""Wars of two sides against the real process, and all that must hold of them whatever is done to it."""

import json
import random
import signal
from collections import Counter

from bot.campaigns import journal
from bot.campaigns.vote import letter
from bot.games import built_in_definitions
from bot.narration.messages import parts_of
from tests.loopback.channel import paper_of
from tests.loopback.kill_trial import Findings, tally
from tests.loopback.war import CREWS, channels_of_war, launch_war

WARS_AT_ONCE = 2


class WarTrial:
    crews = CREWS

    def __init__(self, server, process, seed):
        self.server, self.process, self.chance = server, process, random.Random(seed)
        [self.definition] = [each for each in built_in_definitions().values() if each.ruleset.sides]
        self.findings = Findings()
        self.journals = {}
        """By war, as last read."""

    @property
    def moment(self):
        """When a fault was found."""
        raise NotImplementedError

    def expect(self, holds, fault):
        if not holds:
            self.findings.faults.append(f"{self.moment}: {fault}")

    def records(self, war):
        query = "SELECT record FROM campaigns WHERE channel = ?"
        return [json.loads(self.process.query(query, channel.place.channel)[0][0]) for channel in war]

    async def wars_in_play(self):
        """A war that is over makes way for a new one."""
        while len(wars := [war for war in self.journals if self.records(war)[0]["status"] == "active"]) < WARS_AT_ONCE:
            war = channels_of_war(self.server, len(self.journals))
            await launch_war(war, self.crews, side=self.chance.choice(list(self.definition.ruleset.sides)))
            self.journals[war] = []
        return wars

    async def finish(self):
        """Lets the process post what it owes, stops it, and checks everything."""
        await self.process.owes_nothing()
        await self.process.stop(signal.SIGTERM)
        for war in self.journals:
            self.check_the_disk(war)
            self.check_the_channels(war)
        self.expect(self.process.query("PRAGMA integrity_check") == [("ok",)], "the database is damaged")
        self.findings.faults += [*self.server.breaches, *self.process.complaints]
        self.findings.repeats_dropped = self.server.repeats
        return self.findings

    def check_the_disk(self, war):
        records = self.records(war)
        entries, earlier = self.process.journal(records[0]["id"]), self.journals[war]
        self.journals[war] = entries
        self.expect(entries[: len(earlier)] == earlier, "the journal changed")
        self.expect({each["journal_length"] for each in records} == {len(entries)}, "the journal and a side disagree")
        self.expect(records[0]["status"] == records[1]["status"], "only one side has finished")
        is_over = records[0]["status"] == "finished"
        self.expect(is_over or any(each["vote"] for each in records), "each side is waiting for the other")
        decided = Counter(entry["decision"] for entry in entries if entry["type"] == journal.VOTE_CLOSED)
        closed = Counter(number for each in records for number in range(1, self.votes_closed(each) + 1))
        self.expect(decided == closed, f"the votes decided were {dict(decided)}")
        for channel, record in zip(war, records, strict=True):
            for paper in filter(None, map(paper_of, channel.messages)):
                self.expect(paper.decision <= record["decision"], "a vote was shown before it was stored")
                if record["vote"] and paper.decision == record["decision"]:
                    self.expect(tally(paper.message).items() <= _ballots(record).items(), "a ballot shown was lost")

    @staticmethod
    def votes_closed(record):
        is_waiting = record["status"] == "active" and not record["vote"]
        return record["decision"] - (not is_waiting)

    def check_the_channels(self, war):
        """Once all is posted: a side has had each of its reports once, in order, and they leave nothing out."""
        entries, definition = self.journals[war], self.definition
        for channel, record in zip(war, self.records(war), strict=True):
            side, codec = record["side"], definition.ruleset.events
            told = [
                journal.events_of(entries[start:end], start, codec, record["seat"]) for start, end in side["reports"]
            ]
            known = journal.events_of(entries, 0, codec, record["seat"])
            self.expect(sum(map(len, told)) + len(side["untold"]) == len(known), "an event was told twice, or never")
            owed = [self._worded(events) for events in told]
            shown = [message.text for message in channel.messages if message.text in owed]
            self.expect(shown == owed, f"{len(shown)} reports are shown of {len(owed)} owed")
            papers = list(filter(None, map(paper_of, channel.messages)))
            self.expect(
                [each.decision for each in papers] == [record["decision"]] * bool(record["vote"]), "a wrong vote"
            )
            if record["vote"] and papers:
                self.expect(tally(papers[-1].message) == _ballots(record), "the tally is not true")
            replays = sum(bool(message.ids("replay")) for message in channel.messages)
            self.expect(replays == (record["status"] == "finished"), f"the replay is offered {replays} times")
            self.findings.votes += self.votes_closed(record)
            self.findings.reports += len(shown)

    def _worded(self, events):
        parts = parts_of(self.definition.narrator, self.definition.content, events)
        blocks = (block for part in parts for block in (f"### {part.title}", "\n\n".join(part.paragraphs)))
        return "\n".join(filter(None, blocks))


def _ballots(record):
    return {user: letter(number) for user, number in record["vote"]["ballots"].items()}
