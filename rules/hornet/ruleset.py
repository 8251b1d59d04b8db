"""The 1991 game assembled: the base game, its theatres and its optional rules, as a `Ruleset` and an `Advisor`."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from rules.atlantic.consistency import stray_ids
from rules.atlantic.war import War
from rules.core import events as core_events
from rules.core.advisor import Advisor
from rules.core.codec import Codec
from rules.core.decisions import Advice, Decision, Order, Orders, Topic
from rules.core.deeds import Debrief, Deed, Milestone, ServiceRecord, Veteran
from rules.core.events import Event, Who
from rules.core.flaws import Flaw
from rules.core.rolls import Face
from rules.core.ruleset import MissionOutcome, Play, Progress, Ruleset, Scenario, ScenarioKind, Tier
from rules.hornet.campaign import outcome
from rules.hornet.campaign.decks import TargetDeck, TrainingFlight
from rules.hornet.campaign.deeds import debrief_in, deeds_in
from rules.hornet.campaign.stages import CampaignRules, Decide
from rules.hornet.campaign.suppliers import Supplier
from rules.hornet.campaign.veterans import enlist, veterans_of
from rules.hornet.content import Content
from rules.hornet.decisions.preflight import plan_decision
from rules.hornet.decisions.sequence import DECISIONS
from rules.hornet.decisions.standing_orders import STANDING_ORDERS
from rules.hornet.faces import faces_in
from rules.hornet.maps import orders as map_orders
from rules.hornet.model import consistency
from rules.hornet.model import events as hornet_events
from rules.hornet.model import orders as hornet_orders
from rules.hornet.model.content import GAME
from rules.hornet.model.extensions import OPTION_ID, OPTION_STATE, THEATRE_STATE
from rules.hornet.model.phase import Phase
from rules.hornet.model.state import Campaign, Decks, Stage
from rules.hornet.model.upgrades import UPGRADES
from rules.hornet.options.air_defence.rule import AIR_DEFENCE
from rules.hornet.options.air_defence.state import AirDefence
from rules.hornet.options.friction.rule import FRICTION
from rules.hornet.options.friction.state import Friction
from rules.hornet.staff import advice
from rules.hornet.staff.pilots.advice import PILOT_ADVISORS, fit
from rules.hornet.staff.pilots.loads import loads
from rules.hornet.staff.planning import plans
from rules.hornet.staff.wear import wear_on
from rules.hornet.theatres.atlantic import events as atlantic_events
from rules.hornet.theatres.atlantic import orders as atlantic_orders
from rules.hornet.theatres.atlantic import staff as atlantic_staff
from rules.hornet.theatres.atlantic.supplier import AtlanticWar, theatre_of
from rules.hornet.theatres.operations import events as operation_events
from rules.hornet.theatres.operations import staff as operation_staff
from rules.hornet.theatres.operations.board import OperationBoard
from rules.hornet.theatres.operations.idle_parts import idle_parts
from rules.hornet.theatres.operations.milestones import milestone_in
from rules.hornet.theatres.operations.supplier import Operations
from rules.hornet.theatres.storm import events as storm_events
from rules.hornet.theatres.storm import staff as storm_staff
from rules.hornet.theatres.storm.board import Board
from rules.hornet.theatres.storm.supplier import DesertStorm

SUPPLIERS: dict[str, Supplier] = {
    "target deck": TargetDeck(),
    "desert storm": DesertStorm(),
    "operation": Operations(),
    "north atlantic": AtlanticWar(),
    "training flight": TrainingFlight(),
}
"""Every kind of campaign, by the name under which it is stored."""
THEATRE_STATE.store_as(Decks | Board | OperationBoard | War | None)

OPTIONAL_RULES = {rule.id: rule for rule in (AIR_DEFENCE, FRICTION)}
OPTION_ID.store_as(Literal["air-defence", "friction"])
OPTION_STATE.store_as(Annotated[AirDefence | Friction, Field(discriminator="kind")])

CAMPAIGN_RULES = CampaignRules(SUPPLIERS, OPTIONAL_RULES)

_OPTIONS = OPTIONAL_RULES.values()
_ADDED_PHASES = {phase: added for rule in _OPTIONS for phase, added in rule.added.items()}
_DECISIONS = DECISIONS | {phase: added.decision for phase, added in _ADDED_PHASES.items()}
_ADVISORS = advice.ADVISORS | {phase: added.advise for phase, added in _ADDED_PHASES.items()}
_DECIDERS = {phase: advice.no_orders for phase in Phase if phase not in _ADVISORS} | advice.DECIDERS
"""A phase that has no advisor has no decision."""
_PILOT_ADVISORS = PILOT_ADVISORS | {phase: added.advise_pilot for phase, added in _ADDED_PHASES.items()}
_STANDING_ORDERS = [*STANDING_ORDERS, *(order for rule in _OPTIONS for order in rule.standing_orders)]
_MISSION = Stage.MISSION
"""A shortcut for speed: Python 3.11 is slow to find a member of an Enum, and every phase tests this one."""


def _brisk_votes(content: Content, scenario: Scenario) -> int:
    """A training flight holds every vote, and a theatre adds one for choosing each mission."""
    if scenario.kind is ScenarioKind.TRAINING:
        return scenario.brisk_votes
    return 3 if scenario.id in content.campaigns or scenario.kind is ScenarioKind.TOUR else 4


class HornetLeader(Ruleset[Content, Campaign]):
    id = GAME
    title = "Hornet Leader"
    format = 2
    upgrades = UPGRADES
    content_type = Content
    later_decks = {"operations": 2}  # noqa: RUF012
    state_type = Campaign
    events = Codec[Event](
        Event,
        core_events,
        hornet_events,
        storm_events,
        operation_events,
        atlantic_events,
        *(rule.events for rule in _OPTIONS),
    )
    orders = Codec[Order](Order, hornet_orders, map_orders, atlantic_orders, *(rule.orders for rule in _OPTIONS))
    standing_orders = {order.id: order for order in _STANDING_ORDERS}  # noqa: RUF012
    optional_rules = {rule.id: rule.blurb for rule in _OPTIONS}  # noqa: RUF012
    routine_waits = {Topic.ENGAGE: 6, Topic.ATTACK: 6, Topic.MOVE: 5}  # noqa: RUF012

    def flaws(self, content: Content) -> Iterator[Flaw]:
        reserved_ids = [each for supplier in SUPPLIERS.values() for each in supplier.reserved_ids]
        yield from consistency.campaign_flaws(content, reserved_ids)
        for supplier in SUPPLIERS.values():
            yield from supplier.flaws(content)
        yield from consistency.card_flaws(content)
        for rule in _OPTIONS:
            yield from rule.flaws(content)

    def remarks(self, content: Content) -> Iterator[Flaw]:
        return idle_parts(content)

    def stray_ids(self, content: Content, state: Campaign) -> Iterator[str]:
        if isinstance(state.theatre, War):
            yield from stray_ids(theatre_of(content, state).card, state.theatre)

    def scenarios(self, content: Content) -> list[Scenario]:
        tiers = list(Tier)
        singles = [scenario for _, scenario in CAMPAIGN_RULES.single_campaigns(content).values()]
        singles.sort(key=lambda scenario: tiers.index(scenario.tier))
        tours = []
        for key, tour in content.tours.items():
            legs = [content.campaigns[campaign] for campaign in tour.campaigns]
            # It is won with more than half of its campaigns, so the hardest of those sets its tier.
            tier = sorted((leg.tier for leg in legs), key=tiers.index)[len(legs) // 2]
            missions = sum(leg.missions for leg in legs)
            tours.append(Scenario(key, self.id, tour.name, tier, missions, tour.text, ScenarioKind.TOUR))
        listed = [replace(scenario, brisk_votes=_brisk_votes(content, scenario)) for scenario in (*singles, *tours)]
        return sorted(listed, key=lambda scenario: list(ScenarioKind).index(scenario.kind))

    def begin(self, content: Content, scenario: str, squadron: str, rules: Sequence[str]) -> Campaign:
        return CAMPAIGN_RULES.set_up(content, scenario, squadron, rules)

    def holds_secrets(self, state: Campaign) -> bool:
        return isinstance(state.theatre, War)

    def finished(self, state: Campaign) -> bool:
        return state.stage is Stage.OVER

    def decision(self, content: Content, state: Campaign) -> Decision | None:
        if state.stage is not Stage.MISSION:
            return CAMPAIGN_RULES.supplier_of(state).decision(content, state) if state.stage is Stage.TASKING else None
        mission = state.current
        if ask := _DECISIONS.get(mission.phase):
            return ask(content, mission)
        return plan_decision(content, mission, state.last_plan) if mission.phase is Phase.PLAN else None

    def proceed(self, play: Play[Content, Campaign], orders: Orders) -> None:
        CAMPAIGN_RULES.proceed(play, orders)

    def proceed_further(self, play: Play[Content, Campaign], orders: Orders, decide: Decide) -> None:
        if play.state.stage is _MISSION:
            play.state.stage = CAMPAIGN_RULES.fly(play, orders, decide)
        else:
            self.proceed(play, orders)

    def progress(self, content: Content, state: Campaign) -> Progress:
        progress = outcome.progress(content, state)
        ending = state.theatre.ending if isinstance(state.theatre, OperationBoard) else None
        return replace(progress, ending=ending) if ending else progress

    def missions_flown(self, state: Campaign) -> int:
        flown = len(state.log.entries)
        for log in state.earlier:
            flown += len(log.entries)
        return flown

    def last_mission(self, content: Content, state: Campaign) -> MissionOutcome:
        entry = (state.log.entries or state.earlier[-1].entries)[-1]
        job_done = bool(entry.flight) and entry.hits >= entry.hits_needed
        return MissionOutcome(job_done, entry.hornets_lost, entry.mission_points, wear_on(content, state.squadron))

    def roster(self, state: Campaign) -> list[Who]:
        return [career.who for career in state.squadron.serving]

    def biographies(self, state: Campaign) -> dict[str, str]:
        return {career.id: career.biography for career in state.squadron.aviators if career.biography}

    def fallen(self, state: Campaign) -> list[Who]:
        return [career.who for career in state.squadron.aviators if career.lost]

    def awaiting_rescue(self, state: Campaign) -> list[Who]:
        captives = state.theatre.captives if isinstance(state.theatre, OperationBoard) else []
        return [state.squadron.career(captive.aviator).who for captive in captives]

    def deeds(self, event: Event) -> list[Deed]:
        return deeds_in(event)

    def service_records(self, state: Campaign) -> list[ServiceRecord]:
        return [
            ServiceRecord(each.who, each.missions, each.kills, each.target_hits, each.lost.value if each.lost else "")
            for each in state.squadron.aviators
        ]

    def debrief(self, event: Event) -> Debrief | None:
        return debrief_in(event)

    def milestone(self, event: Event) -> Milestone | None:
        return milestone_in(event)

    def faces(self, event: Event) -> list[Face]:
        return faces_in(event)

    def veterans(self, state: Campaign) -> list[Veteran]:
        return veterans_of(state.squadron)

    def enlist(self, state: Campaign, veterans: Sequence[Veteran]) -> None:
        enlist(state, veterans)

    def rename_aviator(self, state: Campaign, aviator: str, name: str) -> None:
        state.squadron.career(aviator).call_sign = name
        if state.mission is not None:
            flight = [hornet.aviator for hornet in state.mission.hornets]
            for flier in (*state.mission.setup.aviators, *flight):
                if flier.id == aviator:
                    flier.call_sign = name

    def rename_squadron(self, state: Campaign, name: str) -> None:
        state.squadron.name = name


class HornetStaff(Advisor[Content, Campaign]):
    def advise(self, content: Content, view: Campaign) -> Iterator[Advice]:
        if view.stage is Stage.TASKING:
            return _TASKING_ADVISORS[type(view.theatre)](content, view)
        mission = view.current
        return _ADVISORS[mission.phase](content, mission)

    def decide(self, content: Content, view: Campaign) -> Orders:
        orders = self.decide_by_default(content, view)
        return super().decide(content, view) if orders is None else orders

    def decide_by_default(self, content: Content, view: Campaign) -> Orders | None:
        mission = view.mission
        if view.stage is _MISSION and mission and (decide := _DECIDERS.get(mission.phase)):
            return decide(content, mission)
        return None

    def advise_flying(self, content: Content, view: Campaign, aviators: Sequence[str]) -> Iterator[Advice]:
        if view.stage is Stage.MISSION and view.current.phase is Phase.PLAN:
            return plans(content, view.current, aviators)
        return self.advise(content, view)

    def obey(self, content: Content, view: Campaign, choice: str) -> Orders:
        return advice.obey(content, view.current, choice)

    def advise_pilot(self, content: Content, view: Campaign, aviator: str, draft: Orders) -> Iterator[Advice]:
        if view.stage is not Stage.MISSION:
            return
        mission = view.current
        if mission.phase is Phase.PLAN:
            yield from loads(content, mission, aviator, draft)
        elif advise := _PILOT_ADVISORS.get(mission.phase):
            for hornet in mission.flying:
                if hornet.aviator.id == aviator:
                    yield from advise(content, mission, hornet, draft)

    def fit(self, content: Content, view: Campaign, draft: Orders, fixed: Orders) -> Orders:
        decision = HORNET.decision(content, view)
        if view.stage is not Stage.MISSION or decision is None:
            return draft
        return fit(content, view.current, decision, self.advise(content, view), draft, fixed)


def _advise_on_the_war(content: Content, campaign: Campaign) -> Iterator[Advice]:
    return atlantic_staff.advise(content, campaign, theatre_of(content, campaign))


_TASKING_ADVISORS: dict[type, Callable[[Content, Campaign], Iterator[Advice]]] = {
    Board: storm_staff.advise,
    OperationBoard: operation_staff.advise,
    War: _advise_on_the_war,
}
"""By the type of the theatre's state, for the theatres in which the crew chooses its missions."""

HORNET = HornetLeader()
HORNET_STAFF = HornetStaff()
