"""The North Atlantic as a supplier of missions."""

from collections.abc import Iterator, Sequence

from rules.core.decisions import Advice, Decision, Orders, of_kind
from rules.core.ruleset import Offering, OfferingKind
from rules.hornet.atlantic import staff, victory
from rules.hornet.atlantic.cards import NORMAL_LEVEL, NorthAtlantic, WarCard
from rules.hornet.atlantic.choice import need_of, theatre_decision
from rules.hornet.atlantic.events import WarEnded, WarReported
from rules.hornet.atlantic.needs import setup_of
from rules.hornet.atlantic.opening import open_war
from rules.hornet.atlantic.orders import FlyMission, RouteConvoys, SetEw, TakeStation
from rules.hornet.atlantic.plot import plot_of
from rules.hornet.atlantic.results import count_sortie
from rules.hornet.atlantic.terms import Weather
from rules.hornet.atlantic.theatre import Theatre
from rules.hornet.atlantic.turn import play_turn
from rules.hornet.atlantic.war import War
from rules.hornet.atlantic.watch import Watch
from rules.hornet.content import GAME, Content
from rules.hornet.log import CampaignLog, LogEntry
from rules.hornet.mission import Setup
from rules.hornet.state import Campaign
from rules.hornet.tasking import CampaignPlay, Supplier, Verdict


def _wars(card: NorthAtlantic) -> dict[str, tuple[str, int, str]]:
    """By campaign id: the war, the Soviet level and the name. The normal level needs no suffix."""
    return {
        (key if level == NORMAL_LEVEL else f"{key}-level-{level}"): (
            key,
            level,
            war.name if level == NORMAL_LEVEL else f"{war.name}, level {level}",
        )
        for key, war in card.wars.items()
        for level in range(1, len(card.levels) + 1)
    }


def due_turn(scenario: WarCard, flown: int) -> int:
    """The missions are spread evenly, from the first turn."""
    return 1 + flown * (scenario.turns - 1) // scenario.missions


def theatre_of(content: Content, campaign: Campaign) -> Theatre:
    return Theatre(content.north_atlantic, campaign.theatre_as(War))


def _watch(play: CampaignPlay) -> Watch:
    return Watch(play.content, play.state.theatre_as(War), play.state.squadron, play.dice, play.events)


class AtlanticWar(Supplier):
    def offerings(self, content: Content) -> Iterator[Offering]:
        card = content.north_atlantic
        for campaign, (key, level, name) in _wars(card).items():
            war, kind = card.wars[key], OfferingKind.CAMPAIGN if level == NORMAL_LEVEL else OfferingKind.VARIANT
            yield Offering(campaign, GAME, name, card.levels[level - 1].tier, war.missions, war.text, kind)

    def open(self, content: Content, campaign: str) -> tuple[CampaignLog, War]:
        card = content.north_atlantic
        key, level, name = _wars(card)[campaign]
        war = open_war(card, key, level)
        log = CampaignLog(campaign, name, card.missions.carrier, card.wars[key].missions, victory.ladder(card.victory))
        log.unit, log.score = "Victory Point", victory.score(Theatre(card, war))
        return log, war

    def prepare(self, play: CampaignPlay) -> None:
        """Quiet turns pass until a mission is due and the weather allows it. A storm lifts rather than cost one."""
        watch, log = _watch(play), play.state.log
        war, flown = watch.war, len(log.entries)
        latest = watch.scenario.turns - (log.missions - flown - 1)
        due = max(due_turn(watch.scenario, flown), war.turn + 1)
        while war.turn < latest and (war.turn < due or war.stormy):
            play_turn(watch)
        if war.stormy:
            war.weather = Weather.HEAVY_OVERCAST
        log.score = victory.score(watch)
        if play.watched:
            play.events.append(WarReported(plot_of(watch)))

    def decision(self, content: Content, campaign: Campaign) -> Decision:
        return theatre_decision(theatre_of(content, campaign))

    def advise(self, content: Content, campaign: Campaign) -> Iterator[Advice]:
        return staff.advise(content, campaign, theatre_of(content, campaign))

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
        watch, log = _watch(play), play.state.log
        need, watch.war.flying = watch.war.flying, None
        assert need is not None
        count_sortie(watch, need, play.state.current, log.entries[-1].campaign_points)
        watch.record_throws()
        log.score = victory.score(watch)

    def under_review(self, content: Content, log: CampaignLog) -> Sequence[LogEntry]:
        return log.entries[-content.north_atlantic.squadron.review :]

    def close(self, play: CampaignPlay) -> Verdict:
        """The war runs to its last turn, even after a loss of command."""
        watch = _watch(play)
        while watch.war.turn < watch.scenario.turns:
            play_turn(watch)
        tables, points = watch.card.victory, victory.score(watch)
        play.state.log.score = points
        verdict = Verdict(victory.result(tables, points), points >= tables.marginal)
        if play.watched:
            play.events.append(WarEnded(plot_of(watch), verdict.outcome))
        return verdict
