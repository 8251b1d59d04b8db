"""§9.0, §11.2: where one aviator may take his Section and how he makes his run, and how the staff's Sections follow."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rules.core.decisions import Advice, Aim, Orders, of_kind
from rules.hornet.decisions.labels import area_label
from rules.hornet.mission.engagement import mig_can_attack
from rules.hornet.mission.movement import move_refusal, visibility_refusal
from rules.hornet.model.aircraft import Hornet, ground_weapons
from rules.hornet.model.areas import ADJACENT, APPROACHES, RANGE, Area
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Mission
from rules.hornet.model.orders import Expose, Move
from rules.hornet.model.vocabulary import STEPS, Density, Store
from rules.hornet.staff import routes, stakes
from rules.hornet.staff.targeting import firepower

MIN_HITS = 0.5
"""The hits on the Target for which a Section might go somewhere else."""
MIN_SAVING = 0.1
"""The chance of being hit that a Hornet must be spared, for a move away from the job to be sensible."""
MIN_EXPOSED_HITS = 0.15
"""The extra hits for which High Visibility is worth offering."""


def _dangers(content: BaseContent, mission: Mission, company: int) -> dict[Area, float]:
    """For each ground area, a rough chance that one of so many Hornets there is hit in a Step."""
    sam = stakes.sam_fire(content, mission).hit
    dangers = {area: sam * tries / company for area, tries in stakes.lock_attempts(content, mission, company).items()}
    dangers[Area.TARGET] += stakes.aaa_fire(content, mission).hit
    return dangers


def _is_under_fire(mission: Mission, dangers: dict[Area, float], area: Area) -> bool:
    """Guns too light to hit an ordinary run can still rattle it, or hit one in High Visibility."""
    return bool(dangers.get(area)) or (area is Area.TARGET and mission.aaa is not Density.NONE)


class _SectionMoves:
    """What one Section could do in each area that it can reach."""

    def __init__(self, content: BaseContent, mission: Mission, section: Sequence[Hornet]) -> None:
        self.mission, self.section, self.lead = mission, section, section[0]
        here = self.lead.area
        self.reachable = [area for area in (here, *ADJACENT[here]) if not move_refusal(mission, self.lead, area)]
        self.danger = _dangers(content, mission, len(section))
        self.power = [sum(hits) for hits in zip(*(firepower(content, mission, each) for each in section), strict=True)]
        self.is_armed = any(map(ground_weapons, section)) and not mission.target_destroyed and not self.lead.damaged
        self.has_migs = any(mig_can_attack(mig, mission.step) for mig in mission.battle.migs)

    def hits(self, area: Area) -> float:
        return self.power[RANGE[area][Area.TARGET]] if area in RANGE else 0

    def sets_up_a_run(self, area: Area) -> bool:
        return self.is_armed and area in APPROACHES and self.mission.step < STEPS - 1

    def alternatives(self, briefed: Area) -> Iterator[Area]:
        """To hit harder, to get into position, to be safer, and to help against the MiGs."""
        ground = sorted((area for area in self.reachable if area in RANGE), key=self.danger.__getitem__)
        is_escorting = briefed is Area.AIR_COMBAT and self.has_migs
        if ground and (self.is_armed or not is_escorting):
            if self.hits(hardest := max(ground, key=self.hits)) >= self.hits(briefed) + MIN_HITS:
                yield hardest
            elif not self.hits(briefed) and not self.sets_up_a_run(briefed):
                yield from [area for area in ground if self.sets_up_a_run(area)][:1]
        safer = [area for area in ground if self.danger[area] <= self.danger.get(briefed, 0) - MIN_SAVING]
        if safer:
            yield max(safer, key=lambda area: (self.hits(area), self.sets_up_a_run(area)))
        can_fight = not self.lead.damaged and any(each.carries(Store.SIDEWINDER) for each in self.section)
        if self.has_migs and can_fight and not self.is_armed and Area.AIR_COMBAT in self.reachable:
            yield Area.AIR_COMBAT

    def idea(self, area: Area) -> Advice:
        stays, hits = area is self.lead.area, self.hits(area)
        orders = [Move(self.lead.number, area)]
        if area is Area.AIR_COMBAT and self.has_migs:
            title = "Stay with the MiGs" if stays else "Join the dogfight"
            return Advice("fight", title, "Safe from the SAMs, and a shot at the MiGs.", orders, stays, Aim.POINTS)
        gain, aim = f"About {hits:.1f} hits on the Target from your Section", Aim.JOB
        if area is Area.TARGET and hits:
            title = "Make another pass" if stays else "Roll in on the Target"
            title = title if self.is_armed else "Strafe the Target"
        elif hits:
            title, aim = f"Shoot from the {area.label}", Aim.SAFETY
        elif self.sets_up_a_run(area):
            title, gain = f"{'Wait in' if stays else 'Line up in'} the {area.label}", "The Target is one move away"
            aim = Aim.SAFETY if self.lead.area in (Area.TARGET, *APPROACHES) else Aim.JOB
        else:
            place = area.label if area is Area.AIR_COMBAT else f"the {area.label}"
            title, aim = f"{'Hold in' if stays else 'Pull out to'} {place}", Aim.SAFETY
            gain = "The job is done" if self.mission.target_destroyed else "No attack on the Target"
        threats = area_label(self.mission, area).hint
        is_exposed = _is_under_fire(self.mission, self.danger, area)
        risk = f"you face {threats}" if is_exposed else "nothing on the ground can reach you"
        return Advice(f"move.{area}", title, f"{gain}; {risk}.", orders, aim=aim)


def moves(content: BaseContent, mission: Mission, hornet: Hornet, draft: Orders) -> Iterator[Advice]:
    section = next(section for section in mission.sections() if hornet in section)
    briefed = next(order.area for order in of_kind(draft, Move) if order.hornet == section[0].number)
    choice = _SectionMoves(content, mission, section)
    yield from map(choice.idea, dict.fromkeys((briefed, *choice.alternatives(briefed))))


def other_routes(content: BaseContent, mission: Mission, draft: Orders, fixed: Orders) -> Orders:
    """The staff routes its Sections afresh, with people's already where they are going and held there."""
    chosen = {order.hornet: order.area for order in of_kind(fixed, Move)}
    held = {
        hornet.number: replace(hornet, area=area, leaves_after=mission.step)
        for section in mission.sections()
        if (area := chosen.get(section[0].number)) and not move_refusal(mission, section[0], area)
        for hornet in section
    }
    moved = replace(mission, hornets=[held.get(hornet.number, hornet) for hornet in mission.hornets])
    return [order for order in of_kind(next(routes.moves(content, moved)).orders, Move) if order.hornet not in held]


def attack_runs(content: BaseContent, mission: Mission, hornet: Hornet, draft: Orders) -> Iterator[Advice]:
    briefed = next((order for order in of_kind(draft, Expose) if order.hornet == hornet.number), None)
    if briefed is None or visibility_refusal(mission):
        return
    normal, exposed = (firepower(content, mission, replace(hornet, high_visibility=it))[0] for it in (False, True))
    is_defended = _is_under_fire(mission, _dangers(content, mission, 1), Area.TARGET)
    why = f"About {normal:.1f} hits from you, and no help to the gunners."
    low = Advice("normal-run", "Make a normal run", why, [Expose(hornet.number, False)], aim=Aim.SAFETY)
    risk = "but you are easier to hit" if is_defended else "and nothing on the ground can reach you"
    why = f"About {exposed:.1f} hits from you rather than {normal:.1f}, {risk}."
    high = Advice("high-visibility", "Go in High Visibility", why, [Expose(hornet.number, True)], aim=Aim.JOB)
    if briefed.high_visibility:
        yield from (high, low) if is_defended else (high,)
    elif exposed - normal >= MIN_EXPOSED_HITS:
        yield from (low, high)
