"""Every slash command, and the handler for each prefix of a `custom_id`."""

from typing import Any

from discord import app_commands

from bot.commands import campaign, crew, learning, lobby, mission, squadron, terms, vote
from bot.commands.dispatch import Handler

COMMANDS: list[app_commands.Group | app_commands.Command[Any, ..., None]] = [
    campaign.group,
    mission.group,
    squadron.group,
    crew.group,
    vote.group,
    learning.rules,
    learning.show_help,
]

BUTTONS: dict[str, Handler] = campaign.BUTTONS | lobby.BUTTONS | terms.BUTTONS | vote.BUTTONS
