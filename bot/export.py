"""A whole campaign as one JSON file."""

import asyncio
import json

from bot.store.campaigns import Campaigns
from bot.table.campaign import FORMAT, Campaign
from bot.table.sitting import Sitting
from rules.core.codec import adapter


async def export_campaign(campaigns: Campaigns, sitting: Sitting) -> bytes:
    """Never loads the game, so that a campaign that will not load can still be saved."""
    campaign = sitting.campaign
    content = await campaigns.content(campaign.content)
    document = {
        "format": FORMAT,
        "status": campaign.status.value,
        "decision": campaign.decision,
        "ballots": campaign.vote.ballots if campaign.vote else {},
        "ruleset": content.ruleset,
        "ruleset_format": content.format,
        "campaign": adapter(Campaign).dump_python(campaign, mode="json"),
        "saves": json.loads(sitting.match.stored()),
        "content": json.loads(content.body),
        "journal": await campaigns.journal(campaign.id, 0, campaign.journal_length),
    }
    return (await asyncio.to_thread(json.dumps, document, separators=(",", ":"))).encode()
