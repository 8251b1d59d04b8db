"""A page of the editor as a message. The controls come last, since a chat shows a long message's end."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from discord import ButtonStyle, ui

from bot.campaigns.differences import WARNING
from bot.campaigns.vote import letter
from bot.discord_ui.editor import wording
from bot.discord_ui.editor.draft_editor import DraftEditor
from bot.discord_ui.editor.menus import Choice, menu
from bot.discord_ui.editor.pages import FRONT, Page, PageIndex
from bot.discord_ui.editor.tags import tag
from bot.discord_ui.views.card import MAX_TEXT, Block, Card, button, custom_id, paragraph, row, share_out, shorten
from bot.discord_ui.views.proposals import menu_name
from bot.narration.markup import bold, escape, small
from bot.narration.narrator import Picture
from rules.core.decisions import Topic
from rules.core.forms import Entry, Option

QUICK, GO, RESTART = "quick", "go", "restart"
"""The menus that are not questions. A question's menu is named by the tag of its key."""
MAX_PICTURES = 2
MAX_BUTTON_LENGTH = 30
PAGE_NAMES = {
    Topic.PLAN: "Plan",
    Topic.ARM: "Weapons",
    Topic.MOVE: "Movement",
    Topic.ENGAGE: "Air combat",
    Topic.EVADE: "Evasion",
    Topic.ATTACK: "Attacks",
    Topic.CARD: "Card",
}


class Scrolled(NamedTuple):
    """A long menu that the player has moved on to another of its lists."""

    menu: str
    stretch: int


class Screen:
    def __init__(self, editor: DraftEditor, page: str = FRONT, scrolled: Scrolled | None = None) -> None:
        self._editor = editor
        self._sheet = editor.worksheet.sheet
        self._index = PageIndex(self._sheet)
        self._page = self._index.page(page)
        self._scrolled = scrolled

    def card(self) -> Card:
        editor, page = self._editor, self._page
        notes = paragraph(*editor.notes, wording.costs(editor.worksheet))
        texts = [self._heading(), self._standing(), notes, *map(self._prompt, page.entries)]
        heading, standing, notes, *prompts = share_out(texts, MAX_TEXT)
        blocks: list[Block] = [*self._pictures(), paragraph(heading, standing), self._quick_picks()]
        for prompt, entry in zip(prompts, page.entries, strict=True):
            blocks += [prompt, self._question(entry)]
        if page.subject is None:
            blocks += [ui.Separator(), self._subjects(), self._proposals()]
        return Card([*blocks, notes, *self._buttons()])

    def _pictures(self) -> list[Picture]:
        """A subject's page has only the picture that bears on it most."""
        editor, subject = self._editor, self._page.subject
        topics = {entry.topic for entry in self._sheet.entries if subject is None or entry.subject.id == subject.id}
        pictures = editor.snapshot.saved_game.definition.narrator.draft(editor.worksheet.game, self._sheet.orders)
        general = [picture for picture in pictures if picture.topic is None]
        particular = [picture for picture in pictures if picture.topic in topics]
        return (particular or general)[:1] if subject else [*general, *particular][:MAX_PICTURES]

    def _heading(self) -> str:
        editor, subject = self._editor, self._page.subject
        origin = "Not submitted yet"
        if editor.source and editor.untouched and not editor.vote.pilots:
            origin = f"A copy of proposal {letter(editor.source)}, for you to change"
        title = subject.name if subject else "Your orders"
        return paragraph(f"### {escape(title)}", small(f"{escape(editor.vote.title)} · {origin}"))

    def _standing(self) -> str:
        """What the draft comes to, where the page's questions do not show it all."""
        sheet, page = self._sheet, self._page
        if page.subject:
            has_more = self._index.pages_about(page.subject.id)[-1] is not page
            lines = [wording.subject_digest(sheet, page.subject, page.entries)] if has_more else []
        else:
            unseen = [entry for entry in sheet.entries if entry not in page.entries and not entry.answer.label.idle]
            lines = self._editor.worksheet.game.summary(sheet.orders) if unseen and self._index.pages else []
        remarks = wording.remarks(sheet, page.subject.id if page.subject else None, page.entries)
        return paragraph(*map(escape, lines), remarks)

    def _prompt(self, entry: Entry) -> str:
        if self._is_compact(entry):
            return ""
        is_clear = self._page.subject or (entry.topic in (Topic.PLAN, Topic.CARD) and len(self._page.entries) == 1)
        name = bold(entry.prompt if is_clear else wording.question_name(entry))
        label = entry.answer.label
        facts = wording.facts(label, self._editor.shows_odds)
        # The menus below the first show the sign alone.
        first_warned = next(other for other in self._page.entries if other.answer.label.warning == label.warning)
        warning = f"{WARNING} {escape(label.warning)}" if label.warning and entry is first_warned else ""
        return paragraph(name, facts and small(escape(facts)), warning)

    def _is_compact(self, entry: Entry) -> bool:
        """An aircraft has many stations, so each is named in its own menu and has no line above it."""
        return entry.topic is Topic.ARM and self._page.subject is not None

    def _question(self, entry: Entry) -> Block:
        def choice(option: Option) -> Choice:
            label = option.label
            note = " · ".join(filter(None, (label.warning, wording.facts(label, self._editor.shows_odds))))
            chosen = option is entry.answer
            name = f"{entry.prompt}: {label.text}" if chosen and self._is_compact(entry) else label.text
            return Choice(tag(option.order), name, note, chosen, bool(label.warning))

        return self._menu(tag(entry.key), entry.prompt, [choice(option) for option in entry.options])

    def _quick_picks(self) -> Block:
        choices = [
            Choice(
                tag(pick.label, pick.subjects), pick.name, wording.orders_digest(self._editor.worksheet, pick.orders)
            )
            for pick in self._index.quick_picks(self._page)
        ]
        return self._menu(QUICK, "Quick orders…", choices)

    def _subjects(self) -> Block:
        choices = [
            Choice(self._first_page(subject.id).id, subject.name, wording.subject_digest(self._sheet, subject))
            for subject in self._index.subjects
        ]
        return self._menu(GO, "Change orders for…", choices)

    def _proposals(self) -> Block:
        choices = [
            Choice(
                str(number),
                menu_name(number, proposal, self._editor.snapshot.campaign.crew),
                " · ".join(proposal.summary),
            )
            for number, proposal in self._editor.vote.proposals.items()
            if not (proposal.fly_on or proposal.pilot)
        ]
        return self._menu(RESTART, "Start again from…", choices)

    def _menu(self, name: str, placeholder: str, choices: Sequence[Choice]) -> Block:
        if not choices:
            return ""
        stretch = self._scrolled.stretch if self._scrolled and self._scrolled.menu == name else None
        return row(menu(self._action("draftpick", self._page.id, name), placeholder, choices, stretch))

    def _buttons(self) -> list[Block]:
        action = self._action("submit", tag(self._sheet.orders))
        submit = button(self._editor.submit_label, action, ButtonStyle.success)
        subject = self._page.subject
        if subject is None:
            return [row(submit, button("Discard", self._action("discard")))]
        return [
            row(self._own_next_page(subject.id), self._next_subject(subject.id)),
            row(submit, self._turn("Back", self._index.front)),
        ]

    def _own_next_page(self, subject: str) -> ui.Button[Any] | None:
        pages = self._index.pages_about(subject)
        if len(pages) == 1:
            return None
        place = (pages.index(self._page) + 1) % len(pages)
        topic = pages[place].entries[0].topic
        same_topic = topic is self._page.entries[0].topic
        return self._turn(f"Page {place + 1} of {len(pages)}" if same_topic else PAGE_NAMES[topic], pages[place])

    def _next_subject(self, subject: str) -> ui.Button[Any] | None:
        subjects = self._index.subjects
        following = subjects[([other.id for other in subjects].index(subject) + 1) % len(subjects)]
        if following.id == subject:
            return None
        return self._turn(f"Next: {following.name}", self._first_page(following.id))

    def _first_page(self, subject: str) -> Page:
        return self._index.pages_about(subject)[0]

    def _turn(self, label: str, page: Page) -> ui.Button[Any]:
        return button(shorten(label, MAX_BUTTON_LENGTH), self._action("draftpage", page.id))

    def _action(self, prefix: str, *arguments: str) -> str:
        campaign = self._editor.snapshot.campaign
        return custom_id(prefix, campaign.id, campaign.decision, *arguments)
