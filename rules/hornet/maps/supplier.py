"""A map as a supplier of missions."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence

from rules.core.decisions import Decision, Form, Label, Orders, Question, Subject, Topic, of_kind
from rules.hornet.campaign.suppliers import CampaignPlay, Supplier
from rules.hornet.maps.orders import StrikeSite
from rules.hornet.maps.sites import Sites, briefings_at
from rules.hornet.model.cards import BriefingCard
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Setup
from rules.hornet.model.state import Campaign
from rules.hornet.model.vocabulary import Range


class MapSupplier(Supplier):
    """The crew chooses a site, the Briefing card is drawn for its range, and a mission that is flown marks the map."""

    @abstractmethod
    def range_of(self, content: BaseContent, campaign: Campaign, key: str) -> Range: ...

    @abstractmethod
    def setup_at(self, content: BaseContent, campaign: Campaign, key: str, briefing: BriefingCard) -> Setup: ...

    @abstractmethod
    def mark(self, play: CampaignPlay, key: str) -> None:
        """Change the map for the mission just flown to this site."""

    def task(self, play: CampaignPlay, orders: Orders) -> Setup:
        key = of_kind(orders, StrikeSite)[0].site
        play.state.theatre_as(Sites).chosen = key
        deck = briefings_at(play.content, self.range_of(play.content, play.state, key))
        return self.setup_at(play.content, play.state, key, play.dice.pick("briefing", deck))

    def settle(self, play: CampaignPlay) -> None:
        sites = play.state.theatre_as(Sites)
        key, sites.chosen = sites.chosen, None
        if key is not None and play.state.current.hornets:
            self.mark(play, key)

    def typical_setup(self, content: BaseContent, campaign: Campaign, key: str) -> Setup:
        """A site's mission under the middling Briefing card of its range, for the staff."""
        deck = sorted(briefings_at(content, self.range_of(content, campaign, key)), key=lambda card: card.weight)
        return self.setup_at(content, campaign, key, deck[len(deck) // 2])


def site_choice(
    kind: str, title: str, keys: Sequence[str], label: Callable[[str], Label], stakes: Callable[[str], Iterable[str]]
) -> Decision:
    """The crew's choice among these sites."""

    def form() -> Form:
        candidates = [StrikeSite(key) for key in keys]
        yield Question(Topic.PLAN, Subject("map", "The map"), "Next target", candidates, lambda it: label(it.site))

    def summary(orders: Orders) -> Iterator[str]:
        for order in of_kind(orders, StrikeSite):
            yield from stakes(order.site)

    return Decision(kind, title, "Where does the squadron strike next?", form, summary=summary)
