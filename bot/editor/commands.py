"""`/mission plan|arm|move|engage|evade|attack`, which edit the same draft as the editor."""

from collections.abc import Callable, Sequence
from typing import Any

from discord import app_commands

from bot.commands.exchange import Exchange, Interaction
from bot.editor.desk import Desk, at_desk, fetch_desk
from bot.editor.dictation import Dictation, Offer
from bot.editor.pages import FRONT, Book
from bot.editor.screen import Screen
from bot.editor.wording import LONGEST_NOTE
from bot.editor.worksheet import has_choice
from bot.narration.budget import fit, head
from bot.narration.markup import bold, escape, small
from bot.table.refusals import Refused, Stale
from bot.views.card import LONGEST_CHOICE, MOST_CHOICES, paragraph, shorten
from rules.core.decisions import Topic
from rules.core.forms import subjects_of
from rules.core.prose import listed
from rules.core.standing import Pace

Typed = app_commands.Range[str, 1, LONGEST_CHOICE]
Suggestions = list[app_commands.Choice[str]]

# The command's description, then those of its options `order` and `where`.
HELP = {
    Topic.PLAN: ("Draft who flies, and from where", "A flight size, aviator, aircraft or start area", "Which choice"),
    Topic.ARM: (
        "Draft what an aircraft carries",
        "A weapon, or a whole loadout",
        "The station. Else the first free one",
    ),
    Topic.MOVE: ("Draft this Step's movement", "An area, an attack run, or what to jettison", "Which choice"),
    Topic.ENGAGE: ("Draft who fights whom in the air", "An enemy to engage, or a friend to cover", "Which choice"),
    Topic.EVADE: ("Draft who evades", "Evade, or press on", "Which threat"),
    Topic.ATTACK: (
        "Draft what each weapon is aimed at",
        "What to attack, or hold fire",
        "The weapon. Else all that can",
    ),
}


async def dictate(exchange: Exchange, topic: Topic, who: str, order: str, where: str) -> None:
    """With no order, it opens the editor at the right page."""
    async with at_desk(exchange, None) as desk:
        _require_phase(desk, topic)
        dictation = Dictation(desk.worksheet, topic, who, where)
        given = dictation.give(order) if order.strip() else []
        desk.notes.append(fit([f"✅ {escape(offer.in_full)}" for offer in given], LONGEST_NOTE))
        card = Screen(desk, _page_for(desk, dictation, given)).card()
    await exchange.reply(card)


def _page_for(desk: Desk, dictation: Dictation, given: Sequence[Offer]) -> str:
    entries = [offer.entry for offer in given] or [entry for entry in dictation.entries if has_choice(entry)]
    if len(subjects_of(entries)) != 1:
        return FRONT
    return Book(desk.worksheet.sheet).page_of(entries[0]).id


def _require_phase(desk: Desk, topic: Topic) -> None:
    entries = desk.worksheet.sheet.entries
    if any(entry.topic is topic for entry in entries):
        return
    topics = dict.fromkeys(entry.topic for entry in entries if has_choice(entry))
    ways = [f"`/mission {other}`" for other in topics if other in HELP]
    waiting = f"The game is waiting for {bold(desk.vote.title)}: {escape(desk.vote.question)}"
    is_routine = topic in (Topic.ENGAGE, Topic.EVADE) and desk.sitting.campaign.terms.pace is Pace.BRISK
    raise Stale(
        paragraph(
            f"There is nothing for `/mission {topic}` just now. {waiting}",
            f"You can answer it with {listed(ways)}." if ways else "",
            small("At brisk pace, standing orders answer most of these: see `/campaign settings`.") * is_routine,
        )
    )


async def _suggest(interaction: Interaction, offer: Callable[[Desk], Sequence[tuple[str, str]]]) -> Suggestions:
    exchange = Exchange(interaction)
    try:
        pairs = offer(await fetch_desk(exchange, await exchange.look(), None))
    except Refused:
        return []
    return [
        app_commands.Choice(name=shorten(name, LONGEST_CHOICE), value=head(value, LONGEST_CHOICE))
        for value, name in pairs[:MOST_CHOICES]
    ]


def _command(topic: Topic) -> app_commands.Command[Any, ..., None]:
    description, about_order, about_where = HELP[topic]

    async def subjects(interaction: Interaction, typed: str) -> Suggestions:
        return await _suggest(interaction, lambda desk: Dictation(desk.worksheet, topic).suggest_subjects(typed))

    async def questions(interaction: Interaction, typed: str) -> Suggestions:
        who = interaction.namespace.who or ""
        return await _suggest(interaction, lambda desk: Dictation(desk.worksheet, topic, who).suggest_questions(typed))

    async def orders(interaction: Interaction, typed: str) -> Suggestions:
        filled = (interaction.namespace.who or "", interaction.namespace.where or "")
        return await _suggest(
            interaction, lambda desk: Dictation(desk.worksheet, topic, *filled).suggest_orders(typed, desk.shows_odds)
        )

    @app_commands.command(name=topic.value, description=description)
    @app_commands.describe(who="Whom the order is for", order=about_order, where=about_where)
    @app_commands.autocomplete(who=subjects, order=orders, where=questions)
    async def command(
        interaction: Interaction, who: Typed | None = None, order: Typed | None = None, where: Typed | None = None
    ) -> None:
        await dictate(Exchange(interaction), topic, who or "", order or "", where or "")

    return command


def add_order_commands(group: app_commands.Group) -> None:
    for topic in HELP:
        group.add_command(_command(topic))
