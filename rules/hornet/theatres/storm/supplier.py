"""Desert Storm as a supplier of missions."""

from collections.abc import Iterator

from rules.core.decisions import Decision
from rules.core.flaws import Flaw
from rules.core.ruleset import Scenario
from rules.hornet.campaign.suppliers import CampaignPlay, Verdict, ladder
from rules.hornet.maps.supplier import MapSupplier
from rules.hornet.model.campaign_views import log_view
from rules.hornet.model.cards import BriefingCard
from rules.hornet.model.content import GAME, BaseContent
from rules.hornet.model.log import CampaignLog
from rules.hornet.model.mission import Setup
from rules.hornet.model.state import Campaign
from rules.hornet.model.vocabulary import Range
from rules.hornet.theatres.storm import counters
from rules.hornet.theatres.storm.board import Board, board_view
from rules.hornet.theatres.storm.cards import CAMPAIGN, Role, desert_storm_card
from rules.hornet.theatres.storm.consistency import storm_flaws
from rules.hornet.theatres.storm.decisions import site_decision
from rules.hornet.theatres.storm.events import StormReported
from rules.hornet.theatres.storm.missions import setup_at


class DesertStorm(MapSupplier):
    reserved_ids = (CAMPAIGN,)

    def flaws(self, content: BaseContent) -> Iterator[Flaw]:
        return storm_flaws(content)

    def scenarios(self, content: BaseContent) -> Iterator[Scenario]:
        card = desert_storm_card(content)
        yield Scenario(CAMPAIGN, GAME, card.name, card.tier, card.missions, card.text)

    def open(self, content: BaseContent, campaign: str) -> tuple[CampaignLog, Board]:
        card = desert_storm_card(content)
        log = CampaignLog(campaign, card.name, card.carrier, card.missions, ladder(content, card.outcomes))
        weapons = {key: site for key, site in card.sites.items() if site.role is Role.WEAPONS}
        return log, Board(arming={key: min(site.arming, card.arming.launch - 1) for key, site in weapons.items()})

    def prepare(self, play: CampaignPlay) -> None:
        if play.state.log.entries:
            counters.arm(play)
        counters.move_counters(play)
        if play.watched:
            play.events.append(StormReported(board_view(play.state.theatre_as(Board)), log_view(play.state.log)))

    def decision(self, content: BaseContent, campaign: Campaign) -> Decision:
        return site_decision(content, campaign.theatre_as(Board))

    def range_of(self, content: BaseContent, campaign: Campaign, key: str) -> Range:
        return desert_storm_card(content).sites[key].range

    def setup_at(self, content: BaseContent, campaign: Campaign, key: str, briefing: BriefingCard) -> Setup:
        return setup_at(content, campaign, key, briefing)

    def mark(self, play: CampaignPlay, key: str) -> None:
        counters.strike_site(play, key)
        counters.judge_high_profile(play, key)
        counters.hunt_hussein(play, key)

    def close(self, play: CampaignPlay) -> Verdict:
        counters.begin_ground_war(play)
        return super().close(play)
