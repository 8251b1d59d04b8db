"""The services that commands and buttons are handed."""

from dataclasses import dataclass
from typing import Any

import discord

from bot.discord_ui.delivery.outbox_sender import OutboxSender
from bot.discord_ui.interactions.access import AccessGate
from bot.discord_ui.views.renderer import MessageRenderer
from bot.services.campaigns import CampaignService
from bot.services.odds.service import OddsService
from bot.services.privacy.service import PrivacyService
from bot.services.transfer.service import TransferService

Interaction = discord.Interaction[Any]


@dataclass(frozen=True, slots=True)
class Services:
    campaigns: CampaignService
    transfers: TransferService
    odds: OddsService
    renderer: MessageRenderer
    outbox_sender: OutboxSender
    gate: AccessGate
    privacy: PrivacyService

    def attach_to(self, interaction: Interaction) -> None:
        """discord.py passes a command nothing but its interaction, so they travel with that."""
        interaction.extras[Services] = self


def services_of(interaction: Interaction) -> Services:
    services: Services = interaction.extras[Services]
    return services
