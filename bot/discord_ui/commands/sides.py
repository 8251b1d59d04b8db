"""`/campaign opponent`, and the buttons of a war of two sides."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.campaigns.campaign import Campaign, Status
from bot.campaigns.permissions import require_live
from bot.campaigns.refusals import Refused
from bot.campaigns.sides import command, invitations
from bot.campaigns.sides.invitations import InvitationClosed
from bot.campaigns.transaction import CampaignTransaction
from bot.discord_ui.commands.posting import is_private_thread, posting_problem, require_permission_to_post
from bot.discord_ui.commands.rival_channels import Chosen, require_usable, shared_readers
from bot.discord_ui.interactions.context import InteractionContext
from bot.discord_ui.interactions.dispatch import Handler
from bot.discord_ui.interactions.services import Interaction
from bot.discord_ui.interactions.suggestions import Choices, suggest
from bot.discord_ui.views.card import Card, line, paragraph
from bot.discord_ui.views.sides import opponent_card, replay_card
from bot.narration.markup import bold, escape


async def suggest_sides(interaction: Interaction, typed: str) -> Choices:
    definitions = InteractionContext(interaction).campaigns.definitions.values()
    return suggest(typed, {seat: name for each in definitions for seat, name in each.ruleset.sides.items()}.items())


async def show_opponent(context: InteractionContext) -> Card:
    snapshot = await context.read()
    require_live(snapshot.campaign)
    return opponent_card(snapshot.campaign, snapshot.side)


async def invite(context: InteractionContext, channel: Chosen) -> str:
    warning = shared_readers(context.interaction, context.channel, channel.id, user_reads_there=True)
    async with context.edit() as transaction:
        invitations.invite(transaction, context.player, channel.id, warning)
        await require_usable(context, channel, context.channel)
    return await posting_problem(context, context.channel) or await invitation_sent(context, context.channel, warning)


async def invitation_sent(context: InteractionContext, channel: int, warning: str) -> str:
    """For after the posts of the inviting channel have had their try."""
    side = (await context.campaigns.read(channel)).side
    if side.invitation is None and side.opponent is None:
        return "The invitation could not be posted. `/campaign opponent` sends another."
    return paragraph(f"<#{side.invitation.channel if side.invitation else side.opponent}> is invited.", warning)


@asynccontextmanager
async def _inviting_campaign(context: InteractionContext) -> AsyncIterator[CampaignTransaction]:
    """An invitation's buttons name a campaign in another channel."""
    stored = await context.campaigns.stores.campaigns.by_id(context.campaign or 0)
    if stored is None or stored.status == Status.FINISHED:
        raise InvitationClosed
    async with context.campaigns.edit(stored.parsed().channel, stored.id) as transaction:
        if not transaction.campaign.has_sides:
            raise InvitationClosed
        invitations.require_invited(transaction, context.channel)
        yield transaction
    context.note_change()


async def accept(context: InteractionContext) -> None:
    interaction, player = context.interaction, context.player
    try:
        async with _inviting_campaign(context) as transaction:
            require_permission_to_post(interaction)
            await context.campaigns.require_free(context.channel)
            warning = shared_readers(interaction, context.channel, transaction.campaign.channel)
            seat = invitations.accept(transaction, player, interaction.id, context.channel, warning)
            seat.in_private_thread = is_private_thread(interaction)
    except InvitationClosed as closed:
        await context.replace(line(str(closed)))
    else:
        await context.replace(_answered(transaction.campaign, f"accepted by {escape(player.name)}"))


async def decline(context: InteractionContext) -> None:
    try:
        async with _inviting_campaign(context) as transaction:
            invitations.decline(transaction, context.player)
    except InvitationClosed as closed:
        await context.replace(line(str(closed)))
    else:
        await context.replace(_answered(transaction.campaign, f"declined by {escape(context.player.name)}"))


def _answered(campaign: Campaign, how: str) -> Card:
    return line(f"The invitation from <#{campaign.channel}> to {bold(campaign.scenario.name)} was {how}.")


async def withdraw(context: InteractionContext) -> None:
    async with context.edit() as transaction:
        invitations.withdraw(transaction, context.player)


async def hand_to_computer(context: InteractionContext) -> None:
    async with context.edit() as transaction:
        command.hand_to_computer(transaction, context.player)


async def take_back(context: InteractionContext) -> None:
    async with context.edit() as transaction:
        command.take_back(transaction, context.player)


async def replay(context: InteractionContext, page: int) -> None:
    """It goes on working after the channel has begun another campaign."""
    snapshot = await context.campaigns.read_by_id(context.campaign or 0)
    if snapshot.campaign.channel != context.channel or not snapshot.campaign.has_sides:
        raise Refused("That replay belongs to another channel.")
    await context.show_privately(replay_card(snapshot.campaign, await context.campaigns.replay_page(snapshot, page)))


BUTTONS: dict[str, Handler] = {
    "accept": accept,
    "decline": decline,
    "uninvite": withdraw,
    "computer": hand_to_computer,
    "retake": take_back,
    "replay": replay,
}
