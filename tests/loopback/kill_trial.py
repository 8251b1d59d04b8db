"""Kills the real process at random moments in play, and checks after each that nothing was lost or decided twice."""

import asyncio
import json
import random
import re
import signal
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from difflib import unified_diff
from itertools import chain, repeat

from bot.campaigns import journal
from bot.campaigns.vote import letter
from bot.games import built_in_definitions
from bot.narration.messages import parts_of
from bot.narration.paragraphs import stretches
from tests.loopback.channel import Channel, paper_of
from tests.loopback.process import DATABASE, FEW_WORKERS, running
from tests.loopback.server import loopback
from tests.loopback.stored_campaigns import CREW, PILOTS, VOTING, buttons_for, positions, store_positions

CHANNELS = 3
KILLS_A_CHANNEL = 5
MAX_LIFE = 0.3
"""Seconds from a process's cue to its death."""
MAX_CLICKS_A_LIFE = 2000
PERSONAL_NEWS = re.compile(r"\n-# For user\d+.*")
TITLE = re.compile("^### ", re.MULTILINE)
LAST_CAMPAIGN = "SELECT id, record FROM campaigns WHERE channel = ?"
MISSIONS_SUMMARISED = "SELECT json_array_length(summary, '$.missions') FROM summaries WHERE campaign = ?"


@dataclass
class Findings:
    kills: int = 0
    with_posts_owed: int = 0
    votes: int = 0
    reports: int = 0
    repeats_dropped: int = 0
    faults: list[str] = field(default_factory=list)


class KillTrial:
    def __init__(self, server, process, seed, channels):
        self.server, self.process, self.chance = server, process, random.Random(seed)
        self.channels = [Channel(server, number) for number in range(channels)]
        self.findings = Findings()
        self.journals = {channel: [] for channel in self.channels}
        self.definitions = built_in_definitions()

    def expect(self, holds, fault):
        if not holds:
            self.findings.faults.append(f"after kill {self.findings.kills}: {fault}")

    def stored(self, channel):
        [(campaign, record)] = self.process.query(LAST_CAMPAIGN, channel.place.channel)
        return json.loads(record), self.process.journal(campaign)

    async def live_and_die(self):
        """The random wait for the kill runs from the start, from a vote's closing or from the post that follows it."""
        live = self.process.channels("active")
        playing = [channel for channel in self.channels if channel.place.channel in live][:CHANNELS]
        assert playing, "Every campaign has been played out"
        closed, shown = self._closed(playing), self._shown(playing)
        cues = [lambda: True, lambda: self._closed(playing) > closed, lambda: self._shown(playing) > shown]
        clicking = asyncio.create_task(self._click(playing))
        try:
            await self.server.until(self.chance.choice(cues))
            await asyncio.sleep(self.chance.uniform(0, MAX_LIFE))
            await self.process.stop()
        finally:
            clicking.cancel()
        self.findings.kills += 1
        self.findings.with_posts_owed += bool(self.process.query("SELECT 1 FROM outbox"))
        for channel in playing:
            self.check_the_disk(channel)

    def _shown(self, channels):
        """The votes whose result has been followed by another post."""
        return sum("✅" in message.text for channel in channels for message in channel.messages[:-1])

    def _closed(self, channels):
        query = "SELECT json_extract(record, '$.decision') FROM campaigns WHERE channel = ?"
        return sum(self.process.query(query, channel.place.channel)[0][0] for channel in channels)

    async def _click(self, channels):
        """A player never changes their mind, so a ballot once shown must be on the disk for good."""
        with suppress(ConnectionError):
            for _ in range(MAX_CLICKS_A_LIFE):
                channel, player = self.chance.choice(channels), self.chance.choice(CREW)
                if (paper := channel.paper) and (buttons := self._buttons(channel, paper, player)):
                    dissents = player == CREW[paper.decision % len(CREW)]
                    await channel.click(buttons[-1 if dissents else 0], player, paper.message)
                await asyncio.sleep(self.chance.uniform(0, 0.03))

    def _buttons(self, channel, paper, player):
        """A pilot's are on a private card, so they are read from the disk."""
        if not paper.message.ids("cockpit"):
            return paper.buttons
        [(_, record)] = self.process.query(LAST_CAMPAIGN, channel.place.channel)
        record = json.loads(record)
        return buttons_for(record, player) if record["decision"] == paper.decision else []

    def check_the_disk(self, channel):
        record, entries = self.stored(channel)
        earlier = self.journals[channel]
        self.expect(entries[: len(earlier)] == earlier, "the journal changed")
        self.expect(len(entries) == record["journal_length"], "the journal and the campaign disagree")
        self.journals[channel] = entries
        summarised = self.process.query(MISSIONS_SUMMARISED, record["id"]) or [(0,)]
        flown = sum(entry["type"] == "Debriefed" for entry in entries)
        self.expect(summarised == [(flown,)], "the records lag the journal")
        closed = [entry for entry in entries if entry["type"] == journal.VOTE_CLOSED]
        decided = [entry["decision"] for entry in closed]
        self.expect(decided == list(range(1, record["decision"])), f"the votes decided were {decided}")
        ballots = {entry["decision"]: entry["ballots"] for entry in closed}
        ballots[record["decision"]] = record["vote"]["ballots"] if record["vote"] else {}
        for paper in filter(None, map(paper_of, channel.messages)):
            kept = {user: letter(number) for user, number in ballots.get(paper.decision, {}).items()}
            self.expect(paper.decision in ballots, "a vote was shown before it was stored")
            self.expect(tally(paper.message).items() <= kept.items(), "a ballot that was shown is not on the disk")
            self.expect(ordered(paper.message) <= kept.keys(), "an order that was shown is not on the disk")

    def check_the_channel(self, channel, before):
        """Once all is posted: each report once, in order, and as the journal now tells it after `before`."""
        record, entries = self.stored(channel)
        definition = self.definitions[record["offering"]["ruleset"]]
        narrator = definition.narrator
        events = journal.events_of(entries[before:], before, definition.ruleset.events)
        owed = [told for told in stretches(events, narrator.ends_report) if narrator.ends_report(told[-1])]
        # Neither a vote nor a review has such a title.
        titled = [message for message in channel.messages if TITLE.match(message.text)]
        shown = [PERSONAL_NEWS.sub("", message.text) for message in titled if not message.ids("again")]
        self.expect(len(titled) - len(shown) == (record["status"] == "finished"), "the finale is not shown once")
        reports = []
        # The journal does not say which reports shared a message, so each message's titles are counted.
        sizes = chain((len(TITLE.findall(text)) for text in shown), repeat(1))
        while owed:
            size = next(sizes)
            together, owed = owed[:size], owed[size:]
            self.expect(not any(told[-1].ends_mission for told in together[:-1]), "a message runs past a debrief")
            parts = parts_of(narrator, definition.content, [event for told in together for event in told])
            blocks = (block for part in parts for block in (f"### {part.title}", "\n\n".join(part.paragraphs)))
            reports.append("\n".join(filter(None, blocks)))
        differences = [*unified_diff("\n".join(reports).splitlines(), "\n".join(shown).splitlines(), n=0, lineterm="")]
        self.expect(shown == reports, f"{len(shown)} reports are shown of {len(reports)} owed: {differences[2:8]}")
        papers = [paper for paper in map(paper_of, channel.messages) if paper]
        self.expect(max(Counter(paper.decision for paper in papers).values(), default=1) == 1, "a vote is shown twice")
        if record["vote"]:
            kept = {user: letter(number) for user, number in record["vote"]["ballots"].items()}
            self.expect(papers[-1].decision == record["decision"], "the open vote is not shown")
            if record["vote"]["pilots"]:
                self.expect(ordered(papers[-1].message) == kept.keys(), "the list of orders is not true")
            else:
                self.expect(tally(papers[-1].message) == kept, "the tally is not true")
        self.findings.votes += record["decision"] - 1
        self.findings.reports += len(shown)


def tally(message):
    """The letter that each user is shown to back."""
    shown = re.findall(r"^\*\*([A-Z]) · .*\n🗳️ \*\*\d+\*\* · (.*)", message.text, re.MULTILINE)
    return {user: proposal for proposal, backers in shown for user in re.findall(r"user(\d+)", backers)}


def ordered(message):
    """The users who are shown to have given their orders."""
    return set(re.findall(r"^✅ \*\*.*\*\* \(user(\d+)\)", message.text, re.MULTILINE))


async def run_kill_trial(folder, kills, seed, program, on_kill=lambda findings: None):
    definitions = [definition for definition in built_in_definitions().values() if not definition.ruleset.sides]
    channels = CHANNELS + kills // KILLS_A_CHANNEL
    firsts = []
    for number in range(channels):
        definition = definitions[number % len(definitions)]
        scenarios = [scenario for scenario in definition.scenarios if scenario.missions > 3]
        scenario = scenarios[number // len(definitions) % len(scenarios)].id
        firsts.append(next(positions(definition, scenario, seed, PILOTS if number % 3 == 2 else VOTING)))
    await store_positions(folder / DATABASE, firsts)
    async with loopback() as server, running(server, folder, program, **FEW_WORKERS) as process:
        trial = KillTrial(server, process, seed, channels)
        for channel in trial.channels:
            await channel.command("vote status")
            await channel.vote_number(1)
        for _ in range(kills):
            await trial.live_and_die()
            on_kill(trial.findings)
            await process.start()
        await process.owes_nothing()
        await process.stop(signal.SIGTERM)
        for channel, first in zip(trial.channels, firsts, strict=True):
            trial.check_the_disk(channel)
            trial.check_the_channel(channel, first.saved_game.save.report_start)
        trial.expect(process.query("PRAGMA integrity_check") == [("ok",)], "the database is damaged")
        trial.findings.faults += [*server.breaches, *process.complaints]
        trial.findings.repeats_dropped = server.repeats
        return trial.findings
