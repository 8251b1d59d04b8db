"""The Propose button, and the editor's own buttons and menus."""

from functools import wraps

from bot.campaigns import voting
from bot.campaigns.permissions import vote_on_show
from bot.campaigns.pilots import orders as pilot_orders
from bot.campaigns.refusals import Stale
from bot.campaigns.settings import Mode
from bot.campaigns.vote import letter
from bot.discord_ui.editor.draft_editor import DraftEditor, editing, load_editor
from bot.discord_ui.editor.menus import stretch_asked_for
from bot.discord_ui.editor.pages import FRONT, PageIndex
from bot.discord_ui.editor.screen import GO, QUICK, RESTART, Screen, Scrolled
from bot.discord_ui.editor.tags import tag
from bot.discord_ui.editor.wording import ruling
from bot.discord_ui.interactions.context import InteractionContext
from bot.discord_ui.interactions.dispatch import Handler
from bot.discord_ui.views.card import button, custom_id, line, paragraph, row
from bot.discord_ui.views.cockpit import receipt_card

OVERTAKEN = "This draft can no longer be submitted: its vote has closed."
GONE = "That is no longer on offer. Here is your draft as it stands."
CHANGED_ELSEWHERE = (
    "**Not submitted:** your draft had changed since this message showed it. Check it, and submit again."
)


def _in_editor(handler: Handler) -> Handler:
    """An editor whose vote has closed says so in its own place."""

    @wraps(handler)
    async def handle(context: InteractionContext, *arguments: int | str) -> None:
        try:
            await handler(context, *arguments)
        except Stale:
            await context.replace(line(paragraph(OVERTAKEN, await context.pointer())))

    return handle


async def open_editor(context: InteractionContext, decision: int) -> None:
    async with editing(context, decision) as editor:
        card = Screen(editor).card()
    await context.reply(card)


async def edit_a_copy(context: InteractionContext, decision: int, number: int) -> None:
    """From a proposal's Details, which the editor replaces."""
    async with editing(context, decision) as editor:
        _start_from(editor, str(number))
        card = Screen(editor).card()
    await context.replace(card)


@_in_editor
async def turn(context: InteractionContext, decision: int, page: str) -> None:
    async with editing(context, decision) as editor:
        card = Screen(editor, page).card()
    await context.replace(card)


@_in_editor
async def pick(context: InteractionContext, decision: int, page: str, menu: str) -> None:
    value = "".join(context.picked)
    scrolled = None
    async with editing(context, decision) as editor:
        if (stretch := stretch_asked_for(value)) is not None:
            scrolled = Scrolled(menu, stretch)
        elif menu == GO:
            page = value
        elif menu == RESTART:
            _start_from(editor, value)
        elif menu == QUICK:
            _take_quick_pick(editor, page, value)
        else:
            _answer(editor, menu, value)
        card = Screen(editor, page, scrolled).card()
    await context.replace(card)


def _start_from(editor: DraftEditor, value: str) -> None:
    for number, proposal in editor.vote.proposals.items():
        if str(number) == value and not (proposal.fly_on or proposal.pilot):
            editor.worksheet.start_from(editor.snapshot.saved_game.read_orders(proposal.orders))
            editor.notes.append(f"Your draft is now a copy of **{letter(number)}**.")
            return
    editor.notes.append(GONE)


def _take_quick_pick(editor: DraftEditor, page: str, value: str) -> None:
    index = PageIndex(editor.worksheet.sheet)
    for quick in index.quick_picks(index.page(page)):
        if tag(quick.label, quick.subjects) == value:
            editor.worksheet.take_shortcut(quick.id, quick.subjects)
            return
    editor.notes.append(GONE)


def _answer(editor: DraftEditor, question: str, value: str) -> None:
    """The menu may be that of an older message, made when other options were legal."""
    entry = next((entry for entry in editor.worksheet.sheet.entries if tag(entry.key) == question), None)
    candidates = [*entry.options, *entry.refused] if entry else []
    option = next((option for option in candidates if tag(option.order) == value), None)
    if entry is None or option is None:
        editor.notes.append(GONE)
    elif option.refusal:
        editor.notes.append(f"**Not allowed:** {ruling(option.refusal)}")
    else:
        editor.worksheet.answer(entry, option)


@_in_editor
async def submit(context: InteractionContext, decision: int, shown: str) -> None:
    async with context.edit() as transaction:
        editor = await load_editor(context, transaction, decision)
        orders = editor.worksheet.sheet.orders
        if tag(orders) == shown and editor.vote.pilots:
            pilot_orders.give(transaction, context.player, decision, orders)
            pilot = pilot_orders.pilot_in(transaction, editor.vote, context.player)
            card = receipt_card(transaction, editor.vote, pilot)
        elif tag(orders) == shown:
            already_there = set(editor.vote.proposals)
            number = voting.propose(transaction, context.player, decision, orders)
            is_new = number not in already_there
            may_argue = is_new and len(transaction.campaign.crew.members) > 1
            argue = button("Add a title and argument", custom_id("argue", transaction.campaign.id, decision, number))
            card = line(_receipt(editor, number, is_new), row(argue if may_argue else None))
        else:
            editor.notes.append(CHANGED_ELSEWHERE)
            card = Screen(editor, FRONT).card()
    await context.replace(card)


def _receipt(editor: DraftEditor, number: int, is_new: bool) -> str:
    if editor.snapshot.campaign.settings.mode is Mode.SOLO:
        return "Orders given."
    if is_new:
        return f"Your orders are now proposal **{letter(number)}**, and you have voted for it."
    return f"Those orders are the same as proposal **{letter(number)}**, so you have voted for it."


@_in_editor
async def discard(context: InteractionContext, decision: int) -> None:
    async with context.edit() as transaction:
        vote_on_show(transaction.campaign, decision)
        voting.discard_draft(transaction, context.player)
    await context.replace(line("Draft discarded."))


BUTTONS: dict[str, Handler] = {
    "propose": open_editor,
    "copy": edit_a_copy,
    "draftpage": turn,
    "draftpick": pick,
    "submit": submit,
    "discard": discard,
}
