"""The form in which a player gives their proposal a title and a line of argument."""

from discord import ui

from bot.campaigns import voting
from bot.campaigns.vote import letter
from bot.discord_ui.interactions.context import InteractionContext
from bot.discord_ui.interactions.dispatch import Form, Handler
from bot.discord_ui.views.card import line


def argument_form(custom_id: str) -> ui.Modal:
    form = ui.Modal(title="Make your case", custom_id=custom_id)
    title: ui.TextInput[ui.Modal] = ui.TextInput(custom_id="title", max_length=voting.MAX_TITLE_LENGTH)
    why: ui.TextInput[ui.Modal] = ui.TextInput(custom_id="why", max_length=voting.MAX_ARGUMENT_LENGTH, required=False)
    form.add_item(ui.Label(text="Title", component=title))
    form.add_item(ui.Label(text="Why should the others vote for it?", component=why))
    return form


async def make_case(context: InteractionContext, decision: int, number: int) -> None:
    typed = context.typed
    async with context.edit() as transaction:
        voting.make_case(transaction, context.player, decision, number, typed.get("title", ""), typed.get("why", ""))
    await context.replace(line(f"Proposal **{letter(number)}** now shows your title and argument."))


FORMS: dict[str, Form] = {"argue": argument_form}
BUTTONS: dict[str, Handler] = {"argue": make_case}
