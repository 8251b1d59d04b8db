"""The Propose button, and the editor's own buttons and menus."""

from functools import wraps

from bot.commands.dispatch import Handler
from bot.commands.exchange import Exchange
from bot.editor.desk import Desk, at_desk, fetch_desk
from bot.editor.menus import stretch_asked_for
from bot.editor.pages import FRONT, Book
from bot.editor.screen import GO, QUICK, RESTART, Screen, Scrolled
from bot.editor.tags import tag
from bot.editor.wording import ruling
from bot.table import voting
from bot.table.permissions import vote_on_show
from bot.table.refusals import Stale
from bot.table.terms import Mode
from bot.table.vote import letter
from bot.views.card import line, paragraph

OVERTAKEN = "This draft can no longer be submitted: its vote has closed."
GONE = "That is no longer on offer. Here is your draft as it stands."
CHANGED_ELSEWHERE = (
    "**Not submitted:** your draft had changed since this message showed it. Check it, and submit again."
)


def _in_editor(handler: Handler) -> Handler:
    """An editor whose vote has closed says so in its own place."""

    @wraps(handler)
    async def handle(exchange: Exchange, *arguments: int | str) -> None:
        try:
            await handler(exchange, *arguments)
        except Stale:
            await exchange.replace(line(paragraph(OVERTAKEN, await exchange.pointer())))

    return handle


async def open_editor(exchange: Exchange, decision: int) -> None:
    async with at_desk(exchange, decision) as desk:
        card = Screen(desk).card()
    await exchange.reply(card)


async def edit_a_copy(exchange: Exchange, decision: int, number: int) -> None:
    """From a proposal's Details, which the editor replaces."""
    async with at_desk(exchange, decision) as desk:
        _start_from(desk, str(number))
        card = Screen(desk).card()
    await exchange.replace(card)


@_in_editor
async def turn(exchange: Exchange, decision: int, page: str) -> None:
    async with at_desk(exchange, decision) as desk:
        card = Screen(desk, page).card()
    await exchange.replace(card)


@_in_editor
async def pick(exchange: Exchange, decision: int, page: str, menu: str) -> None:
    value = "".join(exchange.picked)
    scrolled = None
    async with at_desk(exchange, decision) as desk:
        if (stretch := stretch_asked_for(value)) is not None:
            scrolled = Scrolled(menu, stretch)
        elif menu == GO:
            page = value
        elif menu == RESTART:
            _start_from(desk, value)
        elif menu == QUICK:
            _take_quick_pick(desk, page, value)
        else:
            _answer(desk, menu, value)
        card = Screen(desk, page, scrolled).card()
    await exchange.replace(card)


def _start_from(desk: Desk, value: str) -> None:
    for number, proposal in desk.vote.proposals.items():
        if str(number) == value:
            desk.worksheet.start_from(desk.sitting.match.read_orders(proposal.orders))
            desk.notes.append(f"Your draft is now a copy of **{letter(number)}**.")
            return
    desk.notes.append(GONE)


def _take_quick_pick(desk: Desk, page: str, value: str) -> None:
    book = Book(desk.worksheet.sheet)
    for quick in book.quick_picks(book.page(page)):
        if tag(quick.label, quick.subjects) == value:
            desk.worksheet.take_shortcut(quick.label, quick.subjects)
            return
    desk.notes.append(GONE)


def _answer(desk: Desk, question: str, value: str) -> None:
    """The menu may be that of an older message, made when other options were legal."""
    entry = next((entry for entry in desk.worksheet.sheet.entries if tag(entry.key) == question), None)
    candidates = [*entry.options, *entry.refused] if entry else []
    option = next((option for option in candidates if tag(option.order) == value), None)
    if entry is None or option is None:
        desk.notes.append(GONE)
    elif option.refusal:
        desk.notes.append(f"**Not allowed:** {ruling(option.refusal)}")
    else:
        desk.worksheet.answer(entry, option)


@_in_editor
async def submit(exchange: Exchange, decision: int, shown: str) -> None:
    async with exchange.sit() as sitting:
        desk = await fetch_desk(exchange, sitting, decision)
        orders = desk.worksheet.sheet.orders
        if tag(orders) == shown:
            already_there = set(desk.vote.proposals)
            number = voting.propose(sitting, exchange.player, decision, orders)
            card = line(_receipt(desk, number, is_new=number not in already_there))
        else:
            desk.notes.append(CHANGED_ELSEWHERE)
            card = Screen(desk, FRONT).card()
    await exchange.replace(card)


def _receipt(desk: Desk, number: int, is_new: bool) -> str:
    if desk.sitting.campaign.terms.mode is Mode.SOLO:
        return "Orders given."
    if is_new:
        return f"Your orders are now proposal **{letter(number)}**, and you have voted for it."
    return f"Those orders are the same as proposal **{letter(number)}**, so you have voted for it."


@_in_editor
async def discard(exchange: Exchange, decision: int) -> None:
    async with exchange.sit() as sitting:
        vote_on_show(sitting.campaign, decision)
        voting.discard_draft(sitting, exchange.player)
    await exchange.replace(line("Draft discarded."))


BUTTONS: dict[str, Handler] = {
    "propose": open_editor,
    "copy": edit_a_copy,
    "draftpage": turn,
    "draftpick": pick,
    "submit": submit,
    "discard": discard,
}
