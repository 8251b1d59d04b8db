"""Jump links to a campaign's messages."""

from bot.campaigns.campaign import Campaign, Status
from bot.storage.outbox import PostedPanel


def panel_link(campaign: Campaign, panel: PostedPanel | None) -> str:
    """To the message that shows the lobby or the open vote. Empty while there is none."""
    if panel is None or campaign.status is Status.FINISHED:
        return ""
    address = f"https://discord.com/channels/{campaign.guild or '@me'}/{panel.channel}/{panel.message}"
    return f"[Go to the {'open vote' if campaign.vote else 'lobby'}]({address})"
