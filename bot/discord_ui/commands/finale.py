"""The finale's buttons: the crew's awards, and Next deployment with its lobby."""

from bot.campaigns.campaign import Status
from bot.campaigns.crew import AwardKind
from bot.campaigns.records import awards, deploying
from bot.campaigns.refusals import Refused, Stale
from bot.campaigns.transaction import CampaignSnapshot
from bot.discord_ui.commands.honours import best_results
from bot.discord_ui.commands.posting import posting_problem, require_permission_to_post
from bot.discord_ui.interactions.context import InteractionContext
from bot.discord_ui.interactions.dispatch import Handler
from bot.discord_ui.views.card import line
from bot.discord_ui.views.records.finale import awards_card, candidates_card


async def _finished_here(context: InteractionContext) -> CampaignSnapshot:
    """A finale's buttons work whatever its channel has played since."""
    snapshot = await context.campaigns.read_by_id(context.campaign or 0)
    if snapshot.campaign.channel != context.channel:
        raise Refused("That finale belongs to another channel.")
    return snapshot


async def offer_award(context: InteractionContext) -> None:
    campaign = (await _finished_here(context)).campaign
    await context.reply(candidates_card(campaign, awards.candidates(campaign, context.player)))


async def choose_member(context: InteractionContext) -> None:
    await context.replace(awards_card((await _finished_here(context)).campaign, context.picked_number or 0))


async def give_award(context: InteractionContext, to: int, kind: int) -> None:
    campaign = (await _finished_here(context)).campaign
    if kind >= len(AwardKind):
        raise Stale("That button no longer works.")
    async with context.campaigns.edit_by_id(campaign.id) as transaction:
        awards.give(transaction, context.player, to, list(AwardKind)[kind])
    context.note_change()
    await context.replace(line("It is on their record."))


async def deploy_again(context: InteractionContext) -> None:
    """A pack goes on with its crew. Otherwise the cards are the host's present ones."""
    campaigns, last = context.campaigns, await _finished_here(context)
    require_permission_to_post(context.interaction)
    own = last.saved_game.definition
    definition = own if last.campaign.pack else campaigns.definitions[own.ruleset.id]
    won_here = [scenario for scenario, summary in (await best_results(context)).items() if summary.won]
    campaign = deploying.next_deployment(
        last, definition, context.player, won_here, context.interaction.id, campaigns.clock()
    )
    if (await campaigns.read(context.channel)).campaign.status is not Status.FINISHED:
        raise Stale("This channel has already moved on to another campaign.")
    await campaigns.begin(campaign, definition, context.player)
    context.note_change()
    if problem := await posting_problem(context, context.channel):
        await context.reply(problem)


async def choose_campaign(context: InteractionContext) -> None:
    async with context.edit() as transaction:
        deploying.choose(transaction, context.player, "".join(context.picked))


async def choose_veterans(context: InteractionContext, wanted: int) -> None:
    async with context.edit() as transaction:
        deploying.choose_veterans(transaction, context.player, bool(wanted))


BUTTONS: dict[str, Handler] = {
    "award": offer_award,
    "awardto": choose_member,
    "awardgive": give_award,
    "again": deploy_again,
    "flynext": choose_campaign,
    "veterans": choose_veterans,
}
