"""The North Atlantic as a supplier of missions."""

from collections.abc import Iterator, Sequence

from rules.atlantic import victory
from rules.atlantic.cards import CAMPAIGN, NORMAL_LEVEL, WarCard
from rules.atlantic.events import WarEnded, WarReported
from rules.atlantic.opening import open_war
from rules.atlantic.plot import plot_of
from rules.atlantic.turn import play_turn
from rules.atlantic.vocabulary import Weather
from rules.atlantic.war import War
from rules.core.decisions import Decision, Orders, of_kind
from rules.core.flaws import Flaw
from rules.core.ruleset import Scenario, ScenarioKind
from rules.hornet.campaign.suppliers import CampaignPlay, Supplier, Verdict
from rules.hornet.model.content import GAME, BaseContent
from rules.hornet.model.log import CampaignLog, LogEntry
from rules.hornet.model.mission import Setup
from rules.hornet.model.state import Campaign
from rules.hornet.theatres.atlantic.cards import NorthAtlantic, north_atlantic_card
from rules.hornet.theatres.atlantic.consistency import atlantic_flaws
from rules.hornet.theatres.atlantic.decisions import need_of, theatre_decision
from rules.hornet.theatres.atlantic.needs import setup_of
from rules.hornet.theatres.atlantic.orders import FlyMission, RouteConvoys, SetEw, TakeStation
from rules.hornet.theatres.atlantic.referee import SquadronReferee, SquadronTheatre
from rules.hornet.theatres.atlantic.results import count_sortie


def _wars(card: NorthAtlantic) -> dict[str, tuple[str, int, str]]:
    """The war, the Soviet level and the name of each campaign, by its id. The normal level has no suffix."""
    wars = {}
    for key, war in card.wars.items():
        for level in range(1, len(card.levels) + 1):
            if level == NORMAL_LEVEL:
                wars[key] = (key, level, war.name)
            else:
                wars[f"{key}-level-{level}"] = (key, level, f"{war.name}, level {level}")
    return wars


def due_turn(scenario: WarCard, flown: int) -> int:
    """The turn of the next mission. Missions are spread evenly over the war, from its first turn."""
    return 1 + flown * (scenario.turns - 1) // scenario.missions


def theatre_of(content: BaseContent, campaign: Campaign) -> SquadronTheatre:
    return SquadronTheatre(north_atlantic_card(content), campaign.theatre_as(War))


def _referee(play: CampaignPlay) -> SquadronReferee:
    return SquadronReferee(play.content, play.state.theatre_as(War), play.state.squadron, play.dice, play.events)


class AtlanticWar(Supplier):
    reserved_ids = (CAMPAIGN,)

    def flaws(self, content: BaseContent) -> Iterator[Flaw]:
        return atlantic_flaws(content)

    def scenarios(self, content: BaseContent) -> Iterator[Scenario]:
        card = north_atlantic_card(content)
        for campaign, (key, level, name) in _wars(card).items():
            war, kind = card.wars[key], ScenarioKind.CAMPAIGN if level == NORMAL_LEVEL else ScenarioKind.VARIANT
            yield Scenario(campaign, GAME, name, card.levels[level - 1].tier, war.missions, war.text, kind)

    def open(self, content: BaseContent, campaign: str) -> tuple[CampaignLog, War]:
        card = north_atlantic_card(content)
        key, level, name = _wars(card)[campaign]
        war = open_war(card, key, level, card.missions.carrier, card.squadron.first_tempo)
        log = CampaignLog(campaign, name, card.missions.carrier, card.wars[key].missions, victory.ladder(card.victory))
        log.unit, log.score = "Victory Point", victory.score(SquadronTheatre(card, war))
        return log, war

    def prepare(self, play: CampaignPlay) -> None:
        """Play turns until a mission is due and the weather allows it. A storm is ended if it would cost a mission."""
        referee, log = _referee(play), play.state.log
        war, flown = referee.war, len(log.entries)
        latest = referee.scenario.turns - (log.missions - flown - 1)
        due = max(due_turn(referee.scenario, flown), war.turn + 1)
        while war.turn < latest and (war.turn < due or war.stormy):
            play_turn(referee)
        if war.stormy:
            war.weather = Weather.HEAVY_OVERCAST
        log.score = victory.score(referee)
        if play.watched:
            play.events.append(WarReported(plot_of(referee)))

    def decision(self, content: BaseContent, campaign: Campaign) -> Decision:
        return theatre_decision(theatre_of(content, campaign))

    def task(self, play: CampaignPlay, orders: Orders) -> Setup:
        theatre = theatre_of(play.content, play.state)
        war = theatre.war
        war.station = of_kind(orders, TakeStation)[0].area
        war.active_ew = of_kind(orders, SetEw)[0].active
        war.route = next((order.route for order in of_kind(orders, RouteConvoys)), war.route)
        war.flying = need_of(theatre, of_kind(orders, FlyMission)[0])
        if host := theatre.host():
            host.active_ew = war.active_ew
        return setup_of(theatre, play.state, war.flying)

    def settle(self, play: CampaignPlay) -> None:
        referee, log = _referee(play), play.state.log
        need, referee.war.flying = referee.war.flying, None
        assert need is not None
        count_sortie(referee, need, play.state.current, log.entries[-1].campaign_points)
        referee.record_rolls()
        log.score = victory.score(referee)

    def under_review(self, content: BaseContent, log: CampaignLog) -> Sequence[LogEntry]:
        return log.entries[-north_atlantic_card(content).squadron.review :]

    def close(self, play: CampaignPlay) -> Verdict:
        """The war runs to its last turn, even after a loss of command."""
        referee = _referee(play)
        while referee.war.turn < referee.scenario.turns:
            play_turn(referee)
        tables, points = referee.card.victory, victory.score(referee)
        play.state.log.score = points
        verdict = Verdict(victory.result(tables, points), points >= tables.marginal)
        if play.watched:
            play.events.append(WarEnded(plot_of(referee), verdict.outcome))
        return verdict
