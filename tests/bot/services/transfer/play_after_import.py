"""What a channel would go on to see of an import that was taken in."""

import json
import random

from bot.campaigns import moves, voting
from bot.campaigns.crew import Player
from bot.campaigns.journal import written
from bot.campaigns.posts import Imported, Notice, Report, Result
from bot.campaigns.transaction import CampaignTransaction
from bot.discord_ui.views.card import Download, line, post_card
from bot.discord_ui.views.crew import crew_card
from bot.discord_ui.views.details import details_card
from bot.discord_ui.views.imports import import_notice
from bot.discord_ui.views.renderer import Rendering
from bot.discord_ui.views.report import dice_card, report_card
from bot.discord_ui.views.result import result_card
from bot.discord_ui.views.status import status_card
from bot.discord_ui.views.vote import vote_card
from bot.narration.markup import escape
from bot.services.reports import tell
from rules.core.dice import SeededDice
from tests.bot import limits
from tests.bot.services.transfer.files import IMPORTER

RAW = ("@everyone", " <@1>", "](https://")


def cards_of(transaction, seed, most_votes):
    """Every kind of message at the import's own position, and then those of play with random ballots."""
    campaign, saved_game, chance = transaction.campaign, transaction.saved_game, random.Random(seed)
    entries = [written(entry) for entry in transaction.entries]
    definition, game, narrator = saved_game.definition, transaction.game, saved_game.definition.narrator
    past = [
        definition.ruleset.events.load(entry) for entry in transaction.entries if not entry["type"].startswith("table.")
    ]
    yield status_card(transaction, Player(IMPORTER), past, "")
    yield crew_card(campaign, definition.ruleset.roster(game.state))
    yield from (post_card(look(game)) for look in (narrator.log, narrator.squadron, narrator.briefing, narrator.map))
    yield from (post_card(narrator.aviator(game, who.id)) for who in definition.ruleset.roster(game.state))
    yield from (dice_card(campaign, Report(0, 0), narrator.dice(definition.content, past), page) for page in range(3))
    if saved_game.save.mission_ends:
        yield post_card(
            narrator.debrief(definition.content, past[: 1 + [event.ends_mission for event in past].index(True)])
        )
    for _ in range(most_votes):
        for post in transaction.posts:
            match post:
                case Report():
                    told = tell(saved_game.serialized, entries[post.start : post.end], post.start, campaign.seat)
                    yield report_card(campaign, post, told)
                case Result():
                    yield result_card(post)
                case Notice():
                    yield line(post.wording.render(escape))
                case Imported():
                    yield line(import_notice(campaign))
        if campaign.running_vote is None:
            return
        number = chance.choice(list(campaign.vote.proposals))
        yield vote_card(campaign, campaign.vote)
        yield details_card(transaction, campaign.vote, number, 0)
        transaction = CampaignTransaction(campaign, saved_game, SeededDice(chance.random()), transaction.now)
        campaign.vote.ballots = {}
        voting.cast(transaction, Player(IMPORTER), campaign.decision, number)
        moves.close_vote(transaction)
        entries += map(written, transaction.entries)


def faults_in(card):
    pictures = {block.name: b"" for block in card.blocks if hasattr(block, "draw") or isinstance(block, Download)}
    sent = Rendering(card, pictures).to_send()
    body = {"components": sent["view"].to_components(), "allowed_mentions": sent["allowed_mentions"].to_dict()}
    yield from limits.breaches(json.loads(json.dumps(body)), dict.fromkeys(pictures, 0))
    for text in (part["content"] for part in limits.walk(body["components"]) if "content" in part):
        yield from (f"raw markdown: {row[:160]}" for row in text.splitlines() if any(raw in row for raw in RAW))
    if set(card.pings) - {IMPORTER}:
        yield f"it pings {card.pings}"
