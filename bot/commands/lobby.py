"""Starting a campaign, and the lobby's buttons."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass, replace

import discord

from bot.commands.crew import ALREADY_JOINED, join_crew
from bot.commands.dispatch import Handler
from bot.commands.exchange import Exchange, Interaction
from bot.commands.naming import lettering_warning
from bot.commands.packs import open_attached_pack
from bot.commands.posting import is_private_thread, posting_problem, require_permission_to_post
from bot.commands.suggestions import Choices, Suggestion, suggest, value_of
from bot.commands.threads import can_open_thread, open_thread
from bot.narration.markup import bold, escape, small
from bot.table import catalogue, command, crewing
from bot.table.box import Box
from bot.table.campaign import Campaign
from bot.table.crew import Crew, Member
from bot.table.permissions import require_command, require_lobby
from bot.table.terms import PRESETS, Mode, Terms
from bot.views.card import MOST_CHOICES, Card, button, custom_id, line, paragraph, row
from bot.views.lobby import offering_facts
from rules.core.ruleset import OfferingKind
from rules.core.standing import Pace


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


async def start_campaign(exchange: Exchange, request: Request) -> Card:
    tables, interaction, player = exchange.tables, exchange.interaction, exchange.player
    lobby = None
    if not request.thread:
        require_permission_to_post(interaction)
        lobby = await tables.own_lobby(exchange.channel, player.id)
        if lobby is None:
            await tables.require_free(exchange.channel)
    former = lobby.campaign if lobby else None
    box, offering = await _choose(exchange, request)
    squadron = former.squadron if former else ""
    is_first = former.offers_training if former else await tables.store.campaigns.in_channel(exchange.channel) is None
    campaign = Campaign(
        id=interaction.id,
        channel=exchange.channel,
        guild=interaction.guild_id,
        offering=offering,
        squadron=crewing.tidy_name(request.squadron, crewing.LONGEST_SQUADRON_NAME) if request.squadron else squadron,
        rules=catalogue.optional_rules(box, request.rules.partition(":")[0]),
        pack=request.pack.filename if request.pack else "",
        content=box.sealed.digest,
        terms=_terms(request, former, in_server=interaction.guild_id is not None),
        crew=Crew(player.id, [Member(player.id)]),
        opened=tables.clock(),
        offers_training=is_first and box.training is not None and offering.kind is not OfferingKind.TRAINING,
        offers_thread=not request.thread and can_open_thread(interaction),
        in_private_thread=not request.thread and is_private_thread(interaction),
    )
    if request.thread:
        campaign.channel = await open_thread(interaction, offering.name)
    await tables.begin(campaign, box, player)
    exchange.note_change()
    if problem := await posting_problem(exchange, campaign.channel):
        place = f" in <#{campaign.channel}>" if request.thread else ""
        return line(f"{bold(offering.name)} is set up{place}, but nobody can see it yet. {problem}")
    started = _started(campaign, elsewhere=request.thread)
    return replace(started, blocks=[*started.blocks, lettering_warning(request.squadron)])


def _terms(request: Request, former: Campaign | None, in_server: bool) -> Terms:
    """A lobby that is being replaced passes on its settings, but not its standing orders, which are one game's."""
    terms = replace(former.terms, standing={}) if former else PRESETS[Mode.GROUP if in_server else Mode.SOLO]
    terms = terms.in_mode(request.mode) if request.mode else terms
    return replace(terms, pace=request.pace or terms.pace)


async def _choose(exchange: Exchange, request: Request) -> catalogue.Listed:
    """A pack that brings a campaign of its own was attached in order to play it."""
    boxes = exchange.tables.boxes
    typed = request.campaign and value_of(request.campaign, _campaign_suggestions(boxes.values()))
    if request.pack is None:
        return catalogue.choose(boxes.values(), typed, secrets.choice)
    box = await open_attached_pack(exchange, request.pack)
    usual = {offering.id for offering in boxes[box.ruleset.id].offerings}
    its_own = next((offering.id for offering in box.offerings if offering.id not in usual), None)
    return catalogue.choose([box], typed or its_own, secrets.choice)


def _started(campaign: Campaign, elsewhere: bool) -> Card:
    name, place = bold(campaign.offering.name), f" in <#{campaign.channel}>" if elsewhere else ""
    if campaign.terms.mode is not Mode.SOLO:
        hint = "All playing right now? `/campaign settings mode:live` gives each vote three minutes."
        is_slow = campaign.terms.mode is Mode.GROUP and not elsewhere
        opened = f"The lobby for {name} is open{place}. You are in command: press **Launch** when your crew has joined."
        return line(paragraph(opened, small(hint) if is_slow else ""))
    if not campaign.offers_training or elsewhere:
        return line(f"{name} is under way{place}.")
    offer = button("Training flight instead", custom_id("training", campaign.id))
    return line(f"{name} is under way. New to the game? The training flight explains each decision.", row(offer))


def _campaign_suggestions(boxes: Iterable[Box]) -> list[Suggestion]:
    listed = [offering for _, offering in catalogue.listing(boxes)]
    suggestions = [(offering.id, f"{offering.name} ({offering_facts(offering)})") for offering in listed]
    # Last of those that Discord shows before anything is typed.
    suggestions.insert(MOST_CHOICES - 1, (catalogue.RANDOM, "A random campaign"))
    return suggestions


async def suggest_campaigns(interaction: Interaction, typed: str) -> Choices:
    return suggest(typed, _campaign_suggestions(interaction.client.tables.boxes.values()))


async def suggest_rules(interaction: Interaction, typed: str) -> Choices:
    """Completes the last of a list with commas. A label is the list, a colon and a description."""
    *earlier, last = [part.strip() for part in typed.split(",")]
    boxes = interaction.client.tables.boxes.values()
    known = {rule: text for box in boxes for rule, text in box.ruleset.optional_rules.items() if rule not in earlier}
    lists = {", ".join([*earlier, rule]): text for rule, text in known.items()}
    return suggest(last, [(rules, f"{rules}: {text}") for rules, text in lists.items()])


async def join(exchange: Exchange) -> None:
    """The button on a lobby or a vote. A lobby shows who has joined, so there it needs no answer."""
    greeting = await join_crew(exchange)
    campaign = (await exchange.look()).campaign
    if campaign.vote or greeting == ALREADY_JOINED:
        await exchange.reply(greeting)


async def launch(exchange: Exchange) -> None:
    async with exchange.sit() as sitting:
        command.launch(sitting, exchange.player)


async def take_training(exchange: Exchange) -> None:
    async with exchange.sit() as sitting:
        command.switch_to_training(sitting, exchange.player)
    if sitting.campaign.vote:
        await exchange.replace(line(f"{escape(sitting.campaign.offering.name)} is under way."))


async def move_to_thread(exchange: Exchange) -> None:
    async with exchange.sit() as sitting:
        require_lobby(sitting.campaign)
        require_command(sitting.campaign, exchange.player, "move the campaign")
        command.move_to_thread(sitting, await open_thread(exchange.interaction, sitting.campaign.offering.name))


BUTTONS: dict[str, Handler] = {"join": join, "launch": launch, "training": take_training, "thread": move_to_thread}
