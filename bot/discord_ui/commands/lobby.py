"""Starting a campaign, and the lobby's buttons."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial

import discord

from bot.campaigns import catalogue, commanding, membership
from bot.campaigns.campaign import Campaign
from bot.campaigns.crew import Crew, Member
from bot.campaigns.definition import GameDefinition
from bot.campaigns.permissions import require_command, require_lobby
from bot.campaigns.refusals import Refused
from bot.campaigns.settings import PRESETS, CampaignSettings, DeciderKind, Mode
from bot.campaigns.side import Side
from bot.campaigns.sides import invitations
from bot.discord_ui.commands.crew import ALREADY_JOINED, join_crew
from bot.discord_ui.commands.naming import lettering_warning
from bot.discord_ui.commands.packs import open_attached_pack
from bot.discord_ui.commands.posting import is_private_thread, posting_problem, require_permission_to_post
from bot.discord_ui.commands.rival_channels import Chosen, require_usable, shared_readers
from bot.discord_ui.commands.sides import invitation_sent
from bot.discord_ui.commands.threads import can_open_thread, open_thread
from bot.discord_ui.interactions.context import InteractionContext
from bot.discord_ui.interactions.dispatch import Handler
from bot.discord_ui.interactions.services import Interaction
from bot.discord_ui.interactions.suggestions import Choices, Suggestion, suggest, value_of
from bot.discord_ui.views.card import MAX_CHOICES, Card, button, custom_id, line, paragraph, row
from bot.discord_ui.views.lobby import offering_facts, recommendation, recommended_button
from bot.narration.markup import bold, escape, small
from rules.core.ruleset import Scenario, ScenarioKind
from rules.core.standing import Pace

EARLIER = "This channel's earlier campaigns are kept in `/campaign history`."


@dataclass(frozen=True, slots=True)
class Request:
    """The options of `/campaign start`."""

    campaign: str | None
    squadron: str | None
    mode: Mode | None
    pace: Pace | None
    rules: str
    pack: discord.Attachment | None
    thread: bool
    decider: DeciderKind | None
    side: str | None = None
    opponent: Chosen | None = None


async def start_campaign(context: InteractionContext, request: Request) -> Card:
    campaigns, interaction, player = context.campaigns, context.interaction, context.player
    former = None
    if not request.thread:
        require_permission_to_post(interaction)
        former = await campaigns.own_lobby(context.channel, player.id)
        if former is None:
            await campaigns.require_free(context.channel)
    definition, scenario = await _choose(context, request)
    squadron = former.squadron if former else ""
    is_first = (
        former.offers_training if former else await campaigns.stores.campaigns.in_channel(context.channel) is None
    )
    campaign = Campaign(
        id=interaction.id,
        channel=context.channel,
        guild=interaction.guild_id,
        scenario=scenario,
        squadron=membership.tidy_name(request.squadron, membership.MAX_SQUADRON_NAME_LENGTH)
        if request.squadron
        else squadron,
        rules=catalogue.optional_rules(definition, request.rules.partition(":")[0]),
        pack=request.pack.filename if request.pack else "",
        content=definition.serialized.digest,
        settings=_settings(request, former, in_server=interaction.guild_id is not None),
        crew=Crew(player.id, [Member(player.id)]),
        opened=campaigns.clock(),
        offers_training=is_first and definition.training is not None and scenario.kind is not ScenarioKind.TRAINING,
        recommends=_recommendation(definition, scenario) if is_first and not request.pack else None,
        offers_thread=not request.thread and can_open_thread(interaction),
        in_private_thread=not request.thread and is_private_thread(interaction),
    )
    await _take_side(context, campaign, definition, request)
    if request.squadron:
        campaign.named[campaign.squadron] = player.id
    if request.thread:
        campaign.channel = await open_thread(interaction, scenario.name)
    invite, warning = None, ""
    if request.opponent:
        warning = shared_readers(interaction, campaign.channel, request.opponent.id, user_reads_there=True)
        invite = partial(invitations.invite, player=player, channel=request.opponent.id, warning=warning)
    await campaigns.begin(campaign, definition, player, invite)
    context.note_change()
    if problem := await posting_problem(context, campaign.channel):
        place = f" in <#{campaign.channel}>" if request.thread else ""
        return line(f"{bold(scenario.name)} is set up{place}, but nobody can see it yet. {problem}")
    if request.opponent:
        place = f" in <#{campaign.channel}>" if request.thread else ""
        sent = await invitation_sent(context, campaign.channel, warning)
        return line(f"The lobby for {bold(scenario.name)} is open{place}. {sent}")
    started = _started(campaign, elsewhere=request.thread)
    earlier = "" if is_first or former or request.thread else small(EARLIER)
    return replace(started, blocks=[*started.blocks, lettering_warning(request.squadron), earlier])


async def _take_side(
    context: InteractionContext, campaign: Campaign, definition: GameDefinition, request: Request
) -> None:
    """Raises Refused for options that the game, or the invited channel, cannot take."""
    campaign.seat = catalogue.seat_named(definition, request.side)
    if not definition.ruleset.sides:
        if request.opponent:
            raise Refused(catalogue.ONE_SIDE)
        return
    if request.squadron:
        raise Refused(commanding.NO_SQUADRON)
    if request.decider is DeciderKind.PILOTS:
        raise Refused(commanding.NO_PILOTS)
    if request.opponent:
        await require_usable(context, request.opponent, None if request.thread else context.channel)
    campaign.side, campaign.squadron = Side.of(definition.ruleset, campaign.seat), ""
    if campaign.has_pilots:
        campaign.settings = replace(campaign.settings, decider=DeciderKind.VOTE)


def _recommendation(definition: GameDefinition, chosen: Scenario) -> Scenario | None:
    is_for_newcomers = chosen.recommended or chosen.kind is ScenarioKind.TRAINING
    return None if is_for_newcomers else definition.recommended


def _settings(request: Request, former: Campaign | None, in_server: bool) -> CampaignSettings:
    """A lobby that is being replaced passes on its settings, but not its standing orders, which are one game's."""
    settings = replace(former.settings, standing={}) if former else PRESETS[Mode.GROUP if in_server else Mode.SOLO]
    settings = settings.in_mode(request.mode) if request.mode else settings
    return replace(settings, pace=request.pace or settings.pace, decider=request.decider or settings.decider)


async def _choose(context: InteractionContext, request: Request) -> catalogue.Listed:
    """A pack that brings a campaign of its own was attached in order to play it."""
    definitions = context.campaigns.definitions
    typed = request.campaign and value_of(request.campaign, _campaign_suggestions(definitions.values()))
    if request.pack is None:
        return catalogue.choose(definitions.values(), typed, secrets.choice, bool(request.side or request.opponent))
    definition = await open_attached_pack(context, request.pack)
    usual = {scenario.id for scenario in definitions[definition.ruleset.id].scenarios}
    its_own = next((scenario.id for scenario in definition.scenarios if scenario.id not in usual), None)
    return catalogue.choose([definition], typed or its_own, secrets.choice)


def _started(campaign: Campaign, elsewhere: bool) -> Card:
    name, place = bold(campaign.scenario.name), f" in <#{campaign.channel}>" if elsewhere else ""
    if campaign.settings.mode is not Mode.SOLO:
        hint = "All playing right now? `/campaign settings mode:live` gives each vote three minutes."
        is_slow = campaign.settings.mode is Mode.GROUP and not elsewhere
        opened = f"The lobby for {name} is open{place}. You are in command: press **Launch** when your crew has joined."
        return line(paragraph(opened, small(hint) if is_slow else ""))
    if not campaign.offers_training or elsewhere:
        return line(f"{name} is under way{place}.")
    offer = button("Training flight instead", custom_id("training", campaign.id))
    text = f"{name} is under way. New to the game? The training flight explains each decision."
    return line(paragraph(text, recommendation(campaign)), row(offer, recommended_button(campaign)))


def _campaign_suggestions(definitions: Iterable[GameDefinition]) -> list[Suggestion]:
    suggestions = [
        (scenario.id, f"{scenario.name} ({offering_facts(scenario, bool(definition.ruleset.sides))})")
        for definition, scenario in catalogue.listing(definitions)
    ]
    # Last of those that Discord shows before anything is typed.
    suggestions.insert(MAX_CHOICES - 1, (catalogue.RANDOM, "A random campaign"))
    return suggestions


async def suggest_campaigns(interaction: Interaction, typed: str) -> Choices:
    return suggest(typed, _campaign_suggestions(InteractionContext(interaction).campaigns.definitions.values()))


async def suggest_rules(interaction: Interaction, typed: str) -> Choices:
    """Completes the last of a list with commas. A label is the list, a colon and a description."""
    *earlier, last = [part.strip() for part in typed.split(",")]
    definitions = InteractionContext(interaction).campaigns.definitions.values()
    known = {
        rule: text
        for definition in definitions
        for rule, text in definition.ruleset.optional_rules.items()
        if rule not in earlier
    }
    lists = {", ".join([*earlier, rule]): text for rule, text in known.items()}
    return suggest(last, [(rules, f"{rules}: {text}") for rules, text in lists.items()])


async def join(context: InteractionContext) -> None:
    """The button on a lobby or a vote. A lobby shows who has joined, so there it needs no answer."""
    greeting = await join_crew(context)
    campaign = (await context.read()).campaign
    if campaign.vote or greeting == ALREADY_JOINED:
        await context.reply(greeting)


async def launch(context: InteractionContext) -> None:
    async with context.edit() as transaction:
        commanding.launch(transaction, context.player)


async def take_training(context: InteractionContext) -> None:
    async with context.edit() as transaction:
        commanding.switch_to_training(transaction, context.player)
    if transaction.campaign.vote:
        await context.replace(line(f"{escape(transaction.campaign.scenario.name)} is under way."))


async def take_recommended(context: InteractionContext) -> None:
    async with context.edit() as transaction:
        commanding.switch_to_recommended(transaction, context.player)
    if transaction.campaign.vote:
        await context.replace(line(f"{escape(transaction.campaign.scenario.name)} is under way."))


async def move_to_thread(context: InteractionContext) -> None:
    async with context.edit() as transaction:
        require_lobby(transaction.campaign)
        require_command(transaction.campaign, context.player, "move the campaign")
        commanding.move_to_thread(
            transaction, await open_thread(context.interaction, transaction.campaign.scenario.name)
        )


BUTTONS: dict[str, Handler] = {
    "join": join,
    "launch": launch,
    "training": take_training,
    "recommended": take_recommended,
    "thread": move_to_thread,
}
