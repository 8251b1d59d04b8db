"""Cthulhu Conflict's model, rules and decisions assembled as a `Ruleset`, and its staff as an `Advisor`."""

from collections.abc import Iterable, Iterator, Sequence

from rules.core import events as core_events
from rules.core.advisor import Advisor
from rules.core.codec import Codec
from rules.core.decisions import Advice, Decision, Order, Orders, Shortcut, Topic
from rules.core.deeds import Debrief, Deed, ServiceRecord
from rules.core.events import Event, Who
from rules.core.flaws import Flaw
from rules.core.rolls import Face
from rules.core.ruleset import MissionOutcome, Play, Progress, Ruleset, Scenario
from rules.cthulhu.campaign.deeds import debrief_in, deeds_in
from rules.cthulhu.campaign.sequence import PHASES
from rules.cthulhu.campaign.set_up import new_campaign
from rules.cthulhu.decisions.phases import DECISIONS
from rules.cthulhu.decisions.standing_orders import STANDING_ORDERS
from rules.cthulhu.model import consistency
from rules.cthulhu.model import events as cthulhu_events
from rules.cthulhu.model import orders as cthulhu_orders
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.faces import faces_in
from rules.cthulhu.model.state import Campaign, Phase
from rules.cthulhu.model.upgrades import UPGRADES
from rules.cthulhu.model.vocabulary import Fate, Length
from rules.cthulhu.staff import advice
from rules.cthulhu.staff.pilots import advice as pilot_advice
from rules.cthulhu.staff.planning import plans
from rules.cthulhu.staff.shortcuts import loadout_shortcuts


def editions(content: Content) -> dict[str, tuple[str, Length]]:
    """Each campaign at each of its lengths, by the id that a channel starts."""
    return {
        f"cthulhu-{key}-{length}": (key, length) for key, card in content.campaigns.items() for length in card.lengths
    }


class CthulhuConflict(Ruleset[Content, Campaign]):
    id = "cthulhu"
    title = "Cthulhu Conflict"
    format = 2
    upgrades = UPGRADES
    content_type = Content
    state_type = Campaign
    events = Codec[Event](Event, core_events, cthulhu_events)
    orders = Codec[Order](Order, cthulhu_orders)
    standing_orders = {order.id: order for order in STANDING_ORDERS}  # noqa: RUF012
    routine_waits = {Topic.ENGAGE: 8, Topic.ATTACK: 8, Topic.MOVE: 6}  # noqa: RUF012

    def flaws(self, content: Content) -> Iterator[Flaw]:
        return consistency.flaws(content)

    def scenarios(self, content: Content) -> list[Scenario]:
        scenarios = []
        for edition, (key, length) in editions(content).items():
            card = content.campaigns[key]
            name = f"Cthulhu: {card.name}, {length.label}"
            days_to_fly = card.lengths[length].days
            scenarios.append(
                Scenario(edition, self.id, name, card.tier, days_to_fly, card.text, brisk_votes=3, full_votes=24)
            )
        return scenarios

    def begin(self, content: Content, scenario: str, squadron: str, rules: Sequence[str]) -> Campaign:
        return new_campaign(content, *editions(content)[scenario], squadron)

    def finished(self, state: Campaign) -> bool:
        return state.phase is Phase.OVER

    def decision(self, content: Content, state: Campaign) -> Decision | None:
        ask = DECISIONS.get(state.phase)
        return ask(content, state) if ask else None

    def proceed(self, play: Play[Content, Campaign], orders: Orders) -> None:
        play.state.phase = PHASES[play.state.phase](play, orders)

    def progress(self, content: Content, state: Campaign) -> Progress:
        log = state.log
        secondaries = len(log.entries) - len({entry.day for entry in log.entries})
        return Progress(
            campaign=log.name,
            squadron=state.squadron,
            missions_flown=len(log.entries),
            missions=log.days + secondaries,
            points=log.points,
            aircraft_lost=sum(entry.aircraft_lost for entry in log.entries),
            outcome=log.grade,
            won=log.won,
        )

    def missions_flown(self, state: Campaign) -> int:
        """A day off counts, as a scrubbed mission does in the 1991 game."""
        return len(state.log.entries)

    def last_mission(self, content: Content, state: Campaign) -> MissionOutcome:
        entry = state.log.entries[-1]
        return MissionOutcome(entry.destroyed, entry.aircraft_lost, entry.points, entry.wear)

    def roster(self, state: Campaign) -> list[Who]:
        return [pilot.who for pilot in state.serving]

    def fallen(self, state: Campaign) -> list[Who]:
        return [pilot.who for pilot in state.everyone if pilot.fate is not Fate.SERVING]

    def deeds(self, event: Event) -> list[Deed]:
        return deeds_in(event)

    def service_records(self, state: Campaign) -> list[ServiceRecord]:
        """A wrecked drone is nobody to mourn."""
        fates = {Fate.MISSING: "missing", Fate.INSANE: "lost to madness"}
        return [
            ServiceRecord(pilot.who, pilot.missions, pilot.kills, pilot.hits, fates.get(pilot.fate, ""))
            for pilot in state.everyone
        ]

    def debrief(self, event: Event) -> Debrief | None:
        return debrief_in(event)

    def faces(self, event: Event) -> list[Face]:
        return faces_in(event)

    def rename_aviator(self, state: Campaign, aviator: str, name: str) -> None:
        flight = [flier.pilot for flier in state.mission.flight] if state.mission else []
        for pilot in (*state.pilots, *flight):
            if pilot.id == aviator:
                pilot.name = name

    def rename_squadron(self, state: Campaign, name: str) -> None:
        state.squadron = name


class CthulhuStaff(Advisor[Content, Campaign]):
    def advise(self, content: Content, view: Campaign) -> Iterator[Advice]:
        return advice.advise(content, view)

    def decide(self, content: Content, view: Campaign) -> Orders:
        return advice.decide(content, view)

    def advise_flying(self, content: Content, view: Campaign, aviators: Sequence[str]) -> Iterator[Advice]:
        return plans(content, view, aviators) if view.phase is Phase.PLAN else self.advise(content, view)

    def advise_pilot(self, content: Content, view: Campaign, aviator: str, draft: Orders) -> Iterator[Advice]:
        return pilot_advice.advise_pilot(content, view, aviator, draft)

    def fit(self, content: Content, view: Campaign, draft: Orders, fixed: Orders) -> Orders:
        return pilot_advice.fit(content, view, draft, fixed)

    def obey(self, content: Content, view: Campaign, choice: str) -> Orders:
        return advice.obey(content, view, choice)

    def shortcuts(self, content: Content, view: Campaign, orders: Orders) -> Iterable[Shortcut]:
        return loadout_shortcuts(content, view, orders) if view.phase is Phase.PLAN else ()


CTHULHU = CthulhuConflict()
CTHULHU_STAFF = CthulhuStaff()
