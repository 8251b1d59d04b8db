"""The 1991 game, as the table sees it."""

from collections.abc import Iterator, Sequence

from rules.core import events as core_events
from rules.core.codec import Codec
from rules.core.decisions import Advice, Decision, Order, Orders
from rules.core.events import Event, Who
from rules.core.flaws import Flaw
from rules.core.ruleset import MissionOutcome, Offering, OfferingKind, Play, Progress, Ruleset, Tier
from rules.hornet import consistency
from rules.hornet import events as hornet_events
from rules.hornet import orders as hornet_orders
from rules.hornet.atlantic import events as atlantic_events
from rules.hornet.atlantic import orders as atlantic_orders
from rules.hornet.campaign import STAGES, set_up
from rules.hornet.content import GAME, Content
from rules.hornet.options.catalogue import ADDED_PHASES, OPTIONAL_RULES
from rules.hornet.phase import Phase
from rules.hornet.questions.phases import DECISIONS
from rules.hornet.questions.plan import plan_decision
from rules.hornet.staff import advice
from rules.hornet.state import Campaign, Stage
from rules.hornet.storm import events as storm_events
from rules.hornet.storm import orders as storm_orders
from rules.hornet.suppliers import supplied, supplier_of

_OPTIONS = OPTIONAL_RULES.values()
_DECISIONS = DECISIONS | {phase: added.decision for phase, added in ADDED_PHASES.items()}
_STANDING_ORDERS = [*advice.STANDING_ORDERS, *(order for rule in _OPTIONS for order in rule.standing_orders)]


class HornetLeader(Ruleset[Content, Campaign]):
    id = GAME
    title = "Hornet Leader"
    format = 1
    content_type = Content
    state_type = Campaign
    events = Codec[Event](
        Event, core_events, hornet_events, storm_events, atlantic_events, *(rule.events for rule in _OPTIONS)
    )
    orders = Codec[Order](Order, hornet_orders, storm_orders, atlantic_orders, *(rule.orders for rule in _OPTIONS))
    standing_orders = {order.id: order for order in _STANDING_ORDERS}  # noqa: RUF012
    optional_rules = {rule.id: rule.blurb for rule in _OPTIONS}  # noqa: RUF012

    def flaws(self, content: Content) -> Iterator[Flaw]:
        yield from consistency.flaws(content)
        for rule in _OPTIONS:
            yield from rule.flaws(content)

    def offerings(self, content: Content) -> list[Offering]:
        tiers = list(Tier)
        singles = sorted((each for _, each in supplied(content).values()), key=lambda each: tiers.index(each.tier))
        tours = []
        for key, tour in content.tours.items():
            legs = [content.campaigns[campaign] for campaign in tour.campaigns]
            tier, missions = max((leg.tier for leg in legs), key=tiers.index), sum(leg.missions for leg in legs)
            tours.append(Offering(key, self.id, tour.name, tier, missions, tour.text, OfferingKind.TOUR))
        return sorted([*singles, *tours], key=lambda offering: list(OfferingKind).index(offering.kind))

    def begin(self, content: Content, offering: str, squadron: str, rules: Sequence[str]) -> Campaign:
        return set_up(content, offering, squadron, rules)

    def holds_secrets(self, state: Campaign) -> bool:
        return state.theatre is not None and state.theatre.kind == "north atlantic"

    def finished(self, state: Campaign) -> bool:
        return state.stage is Stage.OVER

    def decision(self, content: Content, state: Campaign) -> Decision | None:
        if state.stage is not Stage.MISSION:
            return supplier_of(state).decision(content, state) if state.stage is Stage.TASKING else None
        mission = state.current
        if mission.phase is Phase.PLAN:
            return plan_decision(content, mission, state.last_plan)
        ask = _DECISIONS.get(mission.phase)
        return ask(content, mission) if ask else None

    def proceed(self, play: Play[Content, Campaign], orders: Orders) -> None:
        play.state.stage = STAGES[play.state.stage](play, orders)

    def advise(self, content: Content, state: Campaign) -> Iterator[Advice]:
        if state.stage is Stage.TASKING:
            return supplier_of(state).advise(content, state)
        if added := ADDED_PHASES.get(state.current.phase):
            return added.advise(content, state.current)
        return advice.advise(content, state.current)

    def obey(self, content: Content, state: Campaign, choice: str) -> Orders:
        return advice.obey(content, state.current, choice)

    def progress(self, content: Content, state: Campaign) -> Progress:
        logs = [*state.earlier, state.log]
        entries = [entry for log in logs for entry in log.entries]
        outcome, won = state.log.outcome, state.log.won
        if state.offering in content.tours and not state.log.relieved:
            wins = sum(log.won for log in logs)
            outcome, won = f"{wins} of {len(logs)} campaigns won", 2 * wins > len(logs)
        over = self.finished(state)
        return Progress(
            campaign=content.tours[state.offering].name if state.offering in content.tours else state.log.name,
            squadron=state.squadron.name,
            missions_flown=len(entries),
            missions=sum(log.missions for log in logs) + sum(content.campaigns[key].missions for key in state.to_come),
            points=sum(log.points for log in logs),
            aircraft_lost=sum(entry.hornets_lost for entry in entries),
            outcome=outcome if over else None,
            won=won and over,
        )

    def missions_flown(self, state: Campaign) -> int:
        flown = len(state.log.entries)
        for log in state.earlier:
            flown += len(log.entries)
        return flown

    def last_mission(self, content: Content, state: Campaign) -> MissionOutcome:
        entry = (state.log.entries or state.earlier[-1].entries)[-1]
        return MissionOutcome(
            bool(entry.flight) and entry.hits >= entry.hits_needed, entry.hornets_lost, entry.mission_points
        )

    def roster(self, state: Campaign) -> list[Who]:
        return [career.who for career in state.squadron.serving]

    def rename_aviator(self, state: Campaign, aviator: str, name: str) -> None:
        state.squadron.career(aviator).call_sign = name
        if state.mission is not None:
            flight = [hornet.aviator for hornet in state.mission.hornets]
            for flier in (*state.mission.setup.aviators, *flight):
                if flier.id == aviator:
                    flier.call_sign = name

    def rename_squadron(self, state: Campaign, name: str) -> None:
        state.squadron.name = name


HORNET = HornetLeader()
