"""Looking through the server's campaigns: those that are running, those that have finished, and any one of these."""

from contextlib import suppress
from dataclasses import replace

from bot.campaigns.campaign import Status
from bot.campaigns.records.summary import Summary
from bot.campaigns.refusals import Refused
from bot.campaigns.transaction import CampaignSnapshot
from bot.discord_ui.commands.mission import debrief_card
from bot.discord_ui.commands.records import export_campaign
from bot.discord_ui.commands.visibility import NOT_HERE, Sight, Viewer, visible_campaign
from bot.discord_ui.interactions.context import MAX_ID, InteractionContext
from bot.discord_ui.interactions.dispatch import Handler
from bot.discord_ui.interactions.services import Interaction
from bot.discord_ui.interactions.suggestions import Choices, Suggestion, suggest, value_of
from bot.discord_ui.views.card import MAX_CHOICES, Accent, Card, paragraph, post_card, with_footnote
from bot.discord_ui.views.imports import import_history
from bot.discord_ui.views.records.fairness import fairness_card
from bot.discord_ui.views.records.finale import chronicle
from bot.discord_ui.views.records.history import Finished, history_card, history_label, past_controls, running_card
from bot.discord_ui.views.reviews import campaign_review
from bot.discord_ui.views.sides import replay_card
from bot.services.records import dice_of
from bot.storage.records import NEWEST

A_PAGE = 8
MAX_SCANNED = 400
"""For one page. Past this many campaigns in hidden channels, the page is cut short and offers Older."""
MAX_REQUESTS = 12
"""To Discord, for the same."""
MAX_REQUESTS_WHILE_TYPING = 4


async def _finished(
    context: InteractionContext, before: int, most: int, most_requests: int
) -> tuple[list[Finished], int | None]:
    """The latest that the player may see, and where to go on from if there may be more."""
    records, viewer, found = context.campaigns.stores.records, Viewer(context.interaction), list[Finished]()
    scanned = await records.finished(context.place, before, MAX_SCANNED)
    for campaign, channel in scanned:
        if viewer.requests >= most_requests:
            return found, before
        sight = await viewer.sight_of(channel)
        summary = None if sight is Sight.HIDDEN else await records.summary(campaign)
        if summary and (sight is Sight.SEEN or viewer.may_see_deleted(summary.crew)):
            if len(found) == most:
                return found, before
            found.append(Finished(summary, channel if sight is Sight.SEEN else None, not context.interaction.guild_id))
        before = campaign
    return found, before if len(scanned) == MAX_SCANNED else None


async def history_page(context: InteractionContext, before: int = 0) -> Card:
    page, older_than = await _finished(context, before or NEWEST, A_PAGE, MAX_REQUESTS)
    return history_card(page, older_than, is_first=not before)


async def running_page(context: InteractionContext, page: int = 0) -> Card:
    campaigns, guild, viewer = context.campaigns, context.interaction.guild_id, Viewer(context.interaction)
    if guild is None:
        stored = await campaigns.stores.campaigns.in_channel(context.channel)
        running = [(stored.id, context.channel)] if stored and stored.status != Status.FINISHED else []
    else:
        running = list(await campaigns.stores.records.running(guild))
    visible = []
    for campaign, channel in running:
        if await viewer.sight_of(channel) is Sight.SEEN:
            with suppress(Refused):
                visible.append((await campaigns.read_by_id(campaign)).campaign)
    return running_card(visible, context.player.id, page)


async def _suggestions(context: InteractionContext, most_requests: int) -> list[Suggestion]:
    found, _ = await _finished(context, NEWEST, 4 * MAX_CHOICES, most_requests)
    return [(str(each.summary.campaign), history_label(each.summary)) for each in found]


async def suggest_finished(interaction: Interaction, typed: str) -> Choices:
    return suggest(typed, await _suggestions(InteractionContext(interaction), MAX_REQUESTS_WHILE_TYPING))


async def chosen_campaign(context: InteractionContext, typed: str | None) -> CampaignSnapshot:
    """The channel's own, with nothing typed. Otherwise by id, by its label, or the latest whose label has the words."""
    if typed is None:
        return await context.read()
    if typed.strip().isdecimal() and len(typed) <= len(str(MAX_ID)) and int(typed) <= MAX_ID:
        return await visible_campaign(context, int(typed))
    known = await _suggestions(context, MAX_REQUESTS)
    matches = suggest(value_of(typed, known), known)
    if not matches:
        raise Refused(NOT_HERE)
    return await visible_campaign(context, int(matches[0].value))


def log_card(snapshot: CampaignSnapshot) -> Card:
    card = post_card(snapshot.narrator.log(snapshot.game))
    footnote = paragraph(campaign_review(snapshot.saved_game.save.reviews), import_history(snapshot.campaign))
    return with_footnote(card, footnote)


async def dice_card(context: InteractionContext, snapshot: CampaignSnapshot) -> Card:
    campaign = snapshot.campaign
    return fairness_card(campaign.scenario.name, await dice_of(context.campaigns, snapshot), bool(campaign.imports))


async def _past(context: InteractionContext, campaign: int | None = None) -> tuple[CampaignSnapshot, Summary]:
    snapshot = await visible_campaign(context, campaign or context.campaign or 0)
    summary = await context.campaigns.stores.records.summary(snapshot.campaign.id)
    if summary is None:
        raise Refused(NOT_HERE)
    return snapshot, summary


async def _show(
    context: InteractionContext, card: Card, snapshot: CampaignSnapshot, summary: Summary, mission: int = 0
) -> None:
    controls = past_controls(summary, snapshot.campaign.has_sides, mission)
    await context.show_privately(replace(card, blocks=[*card.blocks, *controls]))


async def turn_history(context: InteractionContext, before: int) -> None:
    await context.show_privately(await history_page(context, before))


async def turn_running(context: InteractionContext, page: int) -> None:
    await context.show_privately(await running_page(context, page))


async def open_log(context: InteractionContext) -> None:
    snapshot, summary = await _past(context, context.picked_number)
    await _show(context, log_card(snapshot), snapshot, summary)


async def open_story(context: InteractionContext) -> None:
    snapshot, summary = await _past(context)
    await _show(context, Card(chronicle(summary), Accent.REPORT), snapshot, summary)


async def open_replay(context: InteractionContext) -> None:
    await turn_replay(context, 0)


async def turn_replay(context: InteractionContext, page: int) -> None:
    snapshot, summary = await _past(context)
    if not snapshot.campaign.has_sides:
        raise Refused("Only a war of two sides has a replay.")
    shown = await context.campaigns.replay_page(snapshot, page)
    await _show(context, replay_card(snapshot.campaign, shown, "pastreplaypage"), snapshot, summary)


async def open_dice(context: InteractionContext) -> None:
    snapshot, summary = await _past(context)
    await _show(context, await dice_card(context, snapshot), snapshot, summary)


async def open_debrief(context: InteractionContext) -> None:
    (snapshot, summary), mission = await _past(context), context.picked_number or 0
    await _show(context, await debrief_card(context, snapshot, mission), snapshot, summary, mission)


async def export(context: InteractionContext) -> None:
    snapshot, _ = await _past(context)
    await context.reply(await export_campaign(context, snapshot.campaign.id))


BUTTONS: dict[str, Handler] = {
    "history": turn_history,
    "running": turn_running,
    "historyopen": open_log,
    "pastlog": open_log,
    "paststory": open_story,
    "pastreplay": open_replay,
    "pastreplaypage": turn_replay,
    "pastdice": open_dice,
    "pastdebrief": open_debrief,
    "pastexport": export,
}
