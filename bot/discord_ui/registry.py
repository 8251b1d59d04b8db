"""Every slash command, and the handler for each prefix of a `custom_id`."""

from typing import Any

from discord import app_commands

from bot.discord_ui.commands import (
    arguments,
    campaign,
    crew,
    finale,
    history,
    honours,
    learning,
    lobby,
    mission,
    pilots,
    privacy,
    records,
    settings,
    sides,
    squadron,
    vote,
)
from bot.discord_ui.editor import clicks
from bot.discord_ui.editor.commands import add_order_commands
from bot.discord_ui.interactions.dispatch import Form, Handler

add_order_commands(mission.group)

Command = app_commands.Command[Any, ..., Any]

COMMANDS: list[app_commands.Group | Command] = [
    campaign.group,
    mission.group,
    squadron.group,
    crew.group,
    vote.group,
    learning.rules,
    learning.show_help,
]

BUTTONS: dict[str, Handler] = (
    records.BUTTONS
    | crew.BUTTONS
    | lobby.BUTTONS
    | settings.BUTTONS
    | vote.BUTTONS
    | clicks.BUTTONS
    | arguments.BUTTONS
    | pilots.BUTTONS
    | sides.BUTTONS
    | finale.BUTTONS
    | history.BUTTONS
    | honours.BUTTONS
    | privacy.BUTTONS
    | learning.BUTTONS
)
FORMS: dict[str, Form] = arguments.FORMS | pilots.FORMS
