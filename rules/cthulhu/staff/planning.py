"""The staff's plans: who flies, and how much is spent on them."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.core.decisions import Advice, Orders
from rules.cthulhu.mission import arming, phobias
from rules.cthulhu.mission.arming import WeaponSupply
from rules.cthulhu.mission.preflight import FlightSeat, duty_refusal, fit_to_fight, is_support, orders_for
from rules.cthulhu.mission.shots import average_hits
from rules.cthulhu.model.areas import Area
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.mission import Mission
from rules.cthulhu.model.pilots import Pilot
from rules.cthulhu.model.state import Campaign
from rules.cthulhu.model.vocabulary import Role, Side, Status
from rules.cthulhu.staff.loadouts import LoadoutBuilder, arm_flight
from rules.cthulhu.staff.valuation import ADVANCE_COST

USUAL_MARGIN = 1.4
_USUAL_TITLES = {None: "A balanced strike", Side.BANDIT: "A fighter sweep", Side.SITE: "A hunt for the Sites"}


class PlanOutline(NamedTuple):
    """An idea for a plan, before its pilots and weapons are chosen."""

    id: str
    title: str
    why: str
    budget: int
    """The most SO points to spend."""
    margin: float = USUAL_MARGIN
    """The hits to load bombs for, as a multiple of those needed."""
    bomb: str | None = None
    rested_only: bool = False
    spare_seats: int = 0
    """How many aircraft fewer than the staff could send."""


def readiness(content: Content, mission: Mission, pilot: Pilot) -> float:
    """How good a choice a pilot is for this mission: skill, capacity and room for Stress."""
    rating = pilot.rating
    skill = rating.air + rating.ground + rating.fast + rating.awareness / 2
    load = arming.payload(content, mission, pilot, False) / 2
    if pilot.drone:
        return skill + load + 3
    return skill + load + min(rating.okay - pilot.stress, 4) - ADVANCE_COST[pilot.insanity] / 4


def _is_tired(pilot: Pilot) -> bool:
    return pilot.stress > 1 or pilot.insanity > 2


def is_useful(content: Content, state: Campaign, mission: Mission, pilot: Pilot) -> bool:
    """Against Bandits as Objectives, only an aircraft that takes a free air-to-air missile is worth its place."""
    if mission.target.objective is not Side.BANDIT:
        return True
    weapons = arming.carriable(content, pilot.aircraft, mission.year)
    return any(content.weapons[key].role is Role.AIR and not arming.price(content, state.card, key) for key in weapons)


def crew_for(content: Content, state: Campaign, mission: Mission, rested_only: bool = False) -> list[Pilot]:
    """The readiest pilots who will fly together, and a support aircraft if one is fit."""
    crew: list[Pilot] = []
    fit = sorted(fit_to_fight(content, state, mission), key=lambda one: -readiness(content, mission, one))
    useful = [pilot for pilot in fit if is_useful(content, state, mission, pilot)]
    for pilot in useful or fit[:1]:
        if len(crew) == mission.target.aircraft:
            break
        unfit_if_evading = not pilot.drone and pilot.stress + content.combat.evasion_stress > pilot.rating.shaken
        should_rest = unfit_if_evading or (rested_only and _is_tired(pilot))
        # Somebody must fly, so the readiest goes even if he should rest.
        if crew and should_rest:
            continue
        if not phobias.company_refusal(content, pilot, crew):
            crew.append(pilot)
    for pilot in state.serving:
        if is_support(content, pilot) and pilot.status is Status.OKAY and pilot.insanity < 3:
            refusal = duty_refusal(content, mission, pilot) or phobias.company_refusal(content, pilot, crew)
            if refusal is None:
                return [*crew, pilot]
    return crew


def bomb_weight(content: Content, state: Campaign, mission: Mission) -> float:
    """The Weight Points of the best free weapon that it takes, on average, to destroy the Target."""
    if mission.target.objective:
        return 2 * mission.hits_needed
    free = (one for key, one in content.weapons.items() if one.weight and not arming.price(content, state.card, key))
    return mission.hits_needed / max([0.1, *(average_hits(mission, weapon) / weapon.weight for weapon in free)])


def plans(content: Content, state: Campaign) -> Iterator[Advice]:
    for outline in _outlines(content, state):
        yield Advice(outline.id, outline.title, outline.why, _orders(content, state, outline))


def _outlines(content: Content, state: Campaign) -> Iterator[PlanOutline]:
    """The staff's ideas for a plan, its favourite first."""
    mission, so = state.current, state.log.so
    share = _todays_share(mission, so)
    nuclear = _nuclear_outline(content, state, share)
    if nuclear and _needs_the_bomb(content, state, nuclear):
        yield nuclear
    yield PlanOutline(
        "usual", _USUAL_TITLES[mission.target.objective], "Enough for the job, on today's share of the SO", share
    )
    if mission.day < mission.days:
        yield _thrifty_outline(content, state)
    if nuclear and mission.target.points >= 3:
        yield nuclear
    if mission.target.objective:
        yield PlanOutline(
            "spare-no-expense", "Spare no expense", "The best missiles and tankers, with less SO for later", so
        )
    else:
        why = "Fewer bombs and more missiles: safer, with few hits to spare"
        yield PlanOutline("sweep-sky-first", "Sweep the sky first", why, share, margin=1)
        why = "More bombs: surer hits, and more risk"
        yield PlanOutline("everything-on-target", "Everything on the Target", why, min(so, 2 * share), margin=2)
    why = "One aircraft fewer: less firepower, and one more pilot rests"
    yield PlanOutline("small-flight", "A small flight", why, share, spare_seats=1)


def _todays_share(mission: Mission, so: int) -> int:
    """The SO points to spend on this mission: an even share of the days left for a Target of 3 Victory Points."""
    if mission.day >= mission.days:
        return so
    per_day = so / (mission.days - mission.day + 1)
    return min(so, round(per_day * mission.target.points / 3))


def _nuclear_outline(content: Content, state: Campaign, share: int) -> PlanOutline | None:
    """None if nobody can carry a nuclear bomb, or the squadron cannot pay for it."""
    bombs = [key for key, weapon in content.weapons.items() if weapon.nuclear and _bomb_carrier(content, state, key)]
    if not bombs:
        return None
    cost, so = arming.price(content, state.card, bombs[0]), state.log.so
    if cost > so:
        return None
    why = f"One bomb in the Center ends it, for {cost} SO, if its pilot gets there"
    return PlanOutline("go-nuclear", "Go nuclear", why, min(so, cost + share // 2), margin=1.5, bomb=bombs[0])


def _needs_the_bomb(content: Content, state: Campaign, nuclear: PlanOutline) -> bool:
    """Whether a valuable Target is too tough for ordinary bombs, and this one leaves 2 SO points for each day left."""
    assert nuclear.bomb is not None
    mission = state.current
    too_tough = bomb_weight(content, state, mission) > 3.8 * mission.target.aircraft
    so_left = state.log.so - arming.price(content, state.card, nuclear.bomb)
    return too_tough and mission.target.points >= 4 and so_left >= 2 * (mission.days - mission.day)


def _thrifty_outline(content: Content, state: Campaign) -> PlanOutline:
    """Free weapons only. The tired rest, unless that costs the flight more than one aircraft."""
    everyone = crew_for(content, state, state.current)
    rested = crew_for(content, state, state.current, rested_only=True)
    if rested != everyone and len(rested) >= len(everyone) - 1:
        return PlanOutline(
            "save-so", "Save the SO", "Free weapons only, and the tired rest for tomorrow", 0, rested_only=True
        )
    return PlanOutline("save-so", "Save the SO", "Free weapons only", 0)


def _bomb_carrier(content: Content, state: Campaign, bomb: str) -> Pilot | None:
    """The readiest pilot who can carry this bomb, and whose phobia lets him take it to the Center."""
    mission, weapon = state.current, content.weapons[bomb]
    if not weapon.counters:
        return None
    for pilot in crew_for(content, state, mission):
        fits = weapon.weight <= arming.payload(content, mission, pilot, False)
        barred = phobias.area_refusal(mission, pilot, Area.CENTER) or phobias.feared_altitude(pilot)
        if fits and not barred and bomb in arming.carriable(content, pilot.aircraft, mission.year):
            return pilot
    return None


def _orders(content: Content, state: Campaign, outline: PlanOutline) -> Orders:
    mission = state.current
    crew = crew_for(content, state, mission, outline.rested_only)
    fighters = [pilot for pilot in crew if not is_support(content, pilot)]
    left_behind = fighters[max(1, len(fighters) - outline.spare_seats) :]
    crew = [pilot for pilot in crew if pilot not in left_behind]
    supply = WeaponSupply(content, state.card, outline.budget)
    builders = [LoadoutBuilder.of(content, mission, pilot, tanker=False) for pilot in crew]
    if outline.bomb and (carrier := _bomb_carrier(content, state, outline.bomb)):
        next(builder for builder in builders if builder.pilot.id == carrier.id).add_first(supply, [outline.bomb])
    for builder in builders:
        pilot = builder.pilot
        extra = arming.payload(content, mission, pilot, True) - arming.payload(content, mission, pilot, False)
        worth_a_tanker = extra > content.costs.tanker and not is_support(content, pilot)
        if worth_a_tanker and content.costs.tanker <= supply.so:
            supply.so -= content.costs.tanker
            builder.tanker, builder.room = True, builder.room + extra
    arm_flight(content, mission, supply, builders, outline.margin)
    # A fighter for whom there was no useful weapon stays on deck, unless nobody else would fly.
    anyone_armed = any(builder.load for builder in builders if not is_support(content, builder.pilot))
    useful = [builder for builder in builders if builder.load or is_support(content, builder.pilot) or not anyone_armed]
    return orders_for(content, mission, [FlightSeat(builder.pilot, builder.tanker, builder.load) for builder in useful])
