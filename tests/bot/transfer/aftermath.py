"""What a channel would go on to see of an import that was taken in."""

import json
import random

from bot.table import voting
from bot.table.crew import Player
from bot.table.journal import written
from bot.table.posts import Notice, Report, Result
from bot.table.sitting import Sitting
from bot.table.telling import tell
from bot.views.card import Download, line, post_card
from bot.views.crew import crew_card
from bot.views.details import details_card
from bot.views.easel import Rendering
from bot.views.report import dice_card, report_card
from bot.views.status import status_card
from bot.views.vote import result_card, vote_card
from rules.core.dice import SeededDice
from tests.bot import limits
from tests.bot.transfer.files import IMPORTER

RAW = ("@everyone", " <@1>", "](https://")


def cards_of(sitting, seed, most_votes):
    """Every kind of message at the import's own position, and then those of play with random ballots."""
    campaign, match, chance = sitting.campaign, sitting.match, random.Random(seed)
    entries = [written(entry) for entry in sitting.entries]
    box, game, narrator = match.box, match.game, match.box.narrator
    past = [box.ruleset.events.load(entry) for entry in sitting.entries if not entry["type"].startswith("table.")]
    yield status_card(sitting, Player(IMPORTER), past, "")
    yield crew_card(campaign, box.ruleset.roster(game.state))
    yield from (post_card(look(game)) for look in (narrator.log, narrator.squadron, narrator.briefing, narrator.map))
    yield from (post_card(narrator.aviator(game, who.id)) for who in box.ruleset.roster(game.state))
    yield from (dice_card(campaign, Report(0, 0), narrator.dice(past), page) for page in range(3))
    if match.save.mission_ends:
        yield post_card(narrator.debrief(box.content, past[: 1 + list(map(narrator.ends_mission, past)).index(True)]))
    for _ in range(most_votes):
        for post in sitting.owed:
            match post:
                case Report():
                    yield report_card(campaign, post, tell(match.sealed, entries[post.start : post.end], post.start))
                case Result():
                    yield result_card(post)
                case Notice():
                    yield line(post.text)
        if campaign.running_vote is None:
            return
        number = chance.choice(list(campaign.vote.proposals))
        yield vote_card(campaign, campaign.vote, ping=True)
        yield details_card(sitting, campaign.vote, number, 0)
        sitting = Sitting(campaign, match, SeededDice(chance.random()), sitting.now)
        campaign.vote.ballots = {}
        voting.cast(sitting, Player(IMPORTER), campaign.decision, number)
        sitting.close_vote()
        entries += map(written, sitting.entries)


def faults_in(card):
    pictures = {block.name: b"" for block in card.blocks if hasattr(block, "draw") or isinstance(block, Download)}
    sent = Rendering(card, pictures).to_send()
    body = {"components": sent["view"].to_components(), "allowed_mentions": sent["allowed_mentions"].to_dict()}
    yield from limits.breaches(json.loads(json.dumps(body)), dict.fromkeys(pictures, 0))
    for text in (part["content"] for part in limits.walk(body["components"]) if "content" in part):
        yield from (f"raw markdown: {row[:160]}" for row in text.splitlines() if any(raw in row for raw in RAW))
    if set(card.pings) - {IMPORTER}:
        yield f"it pings {card.pings}"
