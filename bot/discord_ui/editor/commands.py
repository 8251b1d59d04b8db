"""`/mission plan|arm|move|engage|evade|attack`, which edit the same draft as the editor."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from discord import app_commands

from bot.campaigns.refusals import Refused, Stale
from bot.discord_ui.editor.draft_editor import DraftEditor, editing, load_editor
from bot.discord_ui.editor.pages import FRONT, PageIndex
from bot.discord_ui.editor.screen import Screen
from bot.discord_ui.editor.typed_orders import Offer, TypedOrder, exceptions, question_option, receipt
from bot.discord_ui.editor.wording import MAX_NOTE_LENGTH
from bot.discord_ui.editor.worksheet import has_choice
from bot.discord_ui.interactions.context import InteractionContext
from bot.discord_ui.interactions.services import Interaction
from bot.discord_ui.interactions.suggestions import Choices, as_choices
from bot.discord_ui.views.card import MAX_CHOICE_LENGTH, paragraph
from bot.narration.budget import fit
from bot.narration.markup import bold, escape, small
from rules.core.decisions import Topic
from rules.core.forms import subjects_of
from rules.core.prose import listed
from rules.core.standing import Pace

Typed = app_commands.Range[str, 1, MAX_CHOICE_LENGTH]

WHO = "An aviator's call sign, a task force, an airfield, or everyone"
ANY_QUESTION = "Which question the order answers. Seldom needed"


class Help(NamedTuple):
    """The descriptions of a command and its options."""

    command: str
    order: str
    question: str = ANY_QUESTION
    who: str = WHO


HELP = {
    Topic.PLAN: Help(
        "Propose who flies and from where, or a task force's mission and ships",
        "How many fly, an aviator, an aircraft or a start area. Fleet: a mission, or a force to join",
        who="A call sign, or a place in the flight such as Hornet 2. Fleet: a force, a ship or an island",
    ),
    Topic.ARM: Help(
        "Propose what an aircraft carries, or a fleet's cargo, airlift and aircraft transfers",
        "A weapon, or a whole loadout such as escort. Fleet: a cargo, or aircraft to transfer",
        "Where it hangs. The first free station, if you leave this out",
    ),
    Topic.MOVE: Help(
        "Propose where to fly or sail next",
        "An area, an attack run, or what to jettison. Fleet: an area, a route, hunt, or a convoy to escort",
    ),
    Topic.ENGAGE: Help(
        "Propose who fights whom in the air, or an airfield's CAP and search",
        "An enemy to engage, or a friend to cover. Fleet: a kind of CAP, or an area to search",
    ),
    Topic.EVADE: Help(
        "Propose who evades, or a task force's EW mode",
        "Evade, or press on. Fleet: active or passive",
        "What to evade. Every threat, if you leave this out",
    ),
    Topic.ATTACK: Help(
        "Propose what each weapon, air strike or land attack is aimed at",
        "What to attack, or hold fire. On an island: the level of the attack",
        "Which weapon. All that can, if you leave this out",
    ),
}


async def give_typed_order(context: InteractionContext, topic: Topic, who: str, order: str, question: str) -> None:
    """With no order, it opens the editor at the right page."""
    async with editing(context, None) as editor:
        _require_phase(editor, topic)
        typed_order = TypedOrder(editor.worksheet, topic, who, question)
        given = typed_order.give(order) if order.strip() else []
        if given:
            editor.notes.append(fit([f"✅ {escape(line)}" for line in receipt(given)], MAX_NOTE_LENGTH))
            if left_out := exceptions(typed_order.passed_over):
                editor.notes.append(fit(left_out, MAX_NOTE_LENGTH))
            editor.notes.append(small(f"That is in your draft. It counts once you press **{editor.submit_label}**."))
        card = Screen(editor, _page_for(editor, typed_order, given)).card()
    await context.reply(card)


def _page_for(editor: DraftEditor, typed_order: TypedOrder, given: Sequence[Offer]) -> str:
    entries = [offer.entry for offer in given] or [entry for entry in typed_order.entries if has_choice(entry)]
    if len(subjects_of(entries)) != 1:
        return FRONT
    return PageIndex(editor.worksheet.sheet).page_of(entries[0]).id


def _require_phase(editor: DraftEditor, topic: Topic) -> None:
    entries = editor.worksheet.sheet.entries
    if any(entry.topic is topic for entry in entries):
        return
    topics = dict.fromkeys(entry.topic for entry in entries if has_choice(entry))
    ways = [f"`/mission {other}`" for other in topics if other in HELP]
    is_routine = topic in (Topic.ENGAGE, Topic.EVADE) and editor.snapshot.campaign.settings.pace is Pace.BRISK
    raise Stale(
        paragraph(
            f"There is nothing for `/mission {topic}` just now: the open vote is {bold(editor.vote.title)}.",
            f"You can propose orders for it with {listed(ways)}." if ways else "",
            small("At brisk pace, standing orders answer most of these: see `/campaign settings`.") * is_routine,
        )
    )


async def _suggest(interaction: Interaction, offer: Callable[[DraftEditor], Sequence[tuple[str, str]]]) -> Choices:
    context = InteractionContext(interaction)
    try:
        pairs = offer(await load_editor(context, await context.read(), None))
    except Refused:
        return []
    return as_choices(pairs)


def _command(topic: Topic) -> app_commands.Command[Any, ..., None]:
    about, option = HELP[topic], question_option(topic)

    async def subjects(interaction: Interaction, typed: str) -> Choices:
        return await _suggest(interaction, lambda editor: TypedOrder(editor.worksheet, topic).suggest_subjects(typed))

    async def questions(interaction: Interaction, typed: str) -> Choices:
        who = interaction.namespace.who or ""
        return await _suggest(
            interaction, lambda editor: TypedOrder(editor.worksheet, topic, who).suggest_questions(typed)
        )

    async def orders(interaction: Interaction, typed: str) -> Choices:
        filled = (interaction.namespace.who or "", getattr(interaction.namespace, option) or "")
        return await _suggest(
            interaction,
            lambda editor: TypedOrder(editor.worksheet, topic, *filled).suggest_orders(typed, editor.shows_odds),
        )

    @app_commands.command(name=topic.value, description=about.command)
    @app_commands.rename(question=option)
    @app_commands.describe(who=about.who, order=about.order, question=about.question)
    @app_commands.autocomplete(who=subjects, order=orders, question=questions)
    async def command(
        interaction: Interaction, who: Typed | None = None, order: Typed | None = None, question: Typed | None = None
    ) -> None:
        await give_typed_order(InteractionContext(interaction), topic, who or "", order or "", question or "")

    return command


def add_order_commands(group: app_commands.Group) -> None:
    for topic in HELP:
        group.add_command(_command(topic))
