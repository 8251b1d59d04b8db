"""The editor of a player who may not give orders for other people's jets."""

from collections.abc import Callable
from dataclasses import dataclass, field

from bot.campaigns.crew import Player
from bot.campaigns.definition import AnyGame
from bot.campaigns.pilots.asking import flown_by_people
from bot.campaigns.pilots.orders import pilot_in
from bot.campaigns.transaction import CampaignSnapshot
from bot.campaigns.vote import Vote
from bot.discord_ui.editor.worksheet import Worksheet
from rules.core.decisions import Order, Orders
from rules.core.forms import Entry, Questionnaire
from rules.core.pilots import holder


@dataclass(slots=True)
class _PartShown(Questionnaire):
    """Some of a vote's questions, with the answers to all of them."""

    all_orders: tuple[Order, ...] = field(default_factory=tuple)

    @property
    def orders(self) -> tuple[Order, ...]:
        return self.all_orders


class PartialWorksheet(Worksheet):
    def __init__(self, game: AnyGame, draft: Orders, is_shown: Callable[[Entry], bool]) -> None:
        self._is_shown = is_shown
        super().__init__(game, draft)

    def _questions(self, draft: Orders) -> Questionnaire:
        whole = super()._questions(draft)
        entries = list(filter(self._is_shown, whole.entries))
        subjects = {"", *(subject.id for entry in entries for subject in (entry.subject, *entry.group))}
        hidden = {entry.key for entry in whole.entries} - {entry.key for entry in entries}
        shortcuts = [
            shortcut
            for shortcut in whole.shortcuts
            if shortcut.subject in subjects and not hidden & {order.key for order in shortcut.orders}
        ]
        remarks = [remark for remark in whole.remarks if remark.subject in subjects]
        return _PartShown(entries, shortcuts, remarks, whole.orders)


def worksheet_for(snapshot: CampaignSnapshot, vote: Vote, player: Player, draft: Orders) -> Worksheet:
    """In a call for orders it has the player's own questions. In a vote, all but those of other people's jets."""
    if vote.pilots:
        aviator = pilot_in(snapshot, vote, player).aviator or ""
        flown = [*flown_by_people(snapshot), aviator]
        return PartialWorksheet(snapshot.game, draft, lambda entry: holder(entry, flown) == aviator)
    if snapshot.campaign.has_pilots:
        member, flown = snapshot.campaign.crew.find(player.id), flown_by_people(snapshot)
        theirs = (None, member.aviator if member else None)
        return PartialWorksheet(snapshot.game, draft, lambda entry: holder(entry, flown) in theirs)
    return Worksheet(snapshot.game, draft)
