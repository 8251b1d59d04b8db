"""How the staff makes up a flight: who flies, and with what."""

from collections.abc import Sequence
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from rules.cthulhu.mission import arming, phobias
from rules.cthulhu.mission.arming import WeaponSupply
from rules.cthulhu.mission.preflight import FlightSeat, duty_refusal, fit_to_fight, is_support
from rules.cthulhu.model.areas import Area
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.memo import per_content
from rules.cthulhu.model.mission import Mission
from rules.cthulhu.model.pilots import Pilot
from rules.cthulhu.model.state import Campaign
from rules.cthulhu.model.vocabulary import MAX_INSANITY, Role, Side, Status
from rules.cthulhu.model.wear import BY_INSANITY, stress_wear
from rules.cthulhu.staff.loadouts import Armoury, arm_flight, expected_bandits, expected_sites
from rules.cthulhu.staff.valuation import ADVANCE_COST

USUAL_MARGIN = 1.4
STRESS_UNDER_FIRE = (0, 0, 1, 2, 4)
"""Equally likely amounts of Stress for one pilot to take over the Target."""
SUPPORT_WORTH = 4.0
"""What a support aircraft adds to a flight, on the scale of `readiness`."""


class PlanOutline(NamedTuple):
    """An idea for a plan, before its weapons are chosen."""

    budget: int
    """The most SO points to spend."""
    margin: float = USUAL_MARGIN
    """The hits to load bombs for, as a multiple of those needed."""
    bomb: str | None = None


def readiness(content: Content, mission: Mission, pilot: Pilot) -> float:
    """How good a choice a pilot is for this mission: skill, capacity and room for Stress."""
    rating = pilot.rating
    skill = rating.air + rating.ground + rating.fast + rating.awareness / 2
    load = arming.payload(content, mission, pilot, False) / 2
    if pilot.drone:
        return skill + load + 3
    return skill + load + min(rating.okay - pilot.stress, 4) - ADVANCE_COST[pilot.insanity] / 4


def likely_wear(mission: Mission, pilot: Pilot) -> float:
    """What this mission would add to a pilot's wear."""
    if pilot.drone:
        return 0
    rating = pilot.rating
    certain = mission.band.stress + mission.target.stress - rating.cool
    stressed = _wear_from_stress(pilot.stress, certain, rating.okay, rating.shaken)
    if pilot.insanity == MAX_INSANITY:
        return stressed
    attack = max(0, mission.target.insanity.number - rating.cool) if mission.target.insanity else 0
    advances = (1 + mission.insanity_rolls + 1.5 * attack) / 10
    return stressed + advances * (BY_INSANITY[pilot.insanity + 1] - BY_INSANITY[pilot.insanity])


@lru_cache(maxsize=1024)
def _wear_from_stress(stress: int, certain: int, okay: int, shaken: int) -> float:
    after = [stress_wear(stress + certain + under_fire, okay, shaken) for under_fire in STRESS_UNDER_FIRE]
    return fmean(after) - stress_wear(stress, okay, shaken)


def is_useful(content: Content, state: Campaign, mission: Mission, pilot: Pilot) -> bool:
    """Against Bandits as Objectives, only an aircraft that takes a free air-to-air missile is worth its place."""
    if mission.target.objective is not Side.BANDIT:
        return True
    return _takes_a_free_missile(content, state.card, pilot.aircraft)


@per_content
def _takes_a_free_missile(content: Content, campaign: str, aircraft: str) -> bool:
    weapons = arming.carriable(content, aircraft, content.campaigns[campaign].year)
    return any(content.weapons[key].role is Role.AIR and not arming.price(content, campaign, key) for key in weapons)


def crew_for(
    content: Content, state: Campaign, mission: Mission, care: float = 0, wanted: Sequence[str] = ()
) -> list[Pilot]:
    """The `wanted` and then the readiest pilots who will fly together, and a support aircraft if one is fit."""
    crew: list[Pilot] = []

    def rank(pilot: Pilot) -> tuple[int, float]:
        place = wanted.index(pilot.id) if pilot.id in wanted else len(wanted)
        return place, (care and care * likely_wear(mission, pilot)) - readiness(content, mission, pilot)

    fit = sorted(fit_to_fight(content, state, mission), key=rank)
    useful = [pilot for pilot in fit if pilot.id in wanted or is_useful(content, state, mission, pilot)]
    for pilot in useful or fit[:1]:
        if len(crew) == mission.target.aircraft:
            break
        unfit_if_evading = not pilot.drone and pilot.stress + content.combat.evasion_stress > pilot.rating.shaken
        # Somebody must fly, so the readiest goes even if he should rest.
        if crew and unfit_if_evading and pilot.id not in wanted:
            continue
        if not phobias.company_refusal(content, pilot, crew):
            crew.append(pilot)
    for pilot in sorted([one for one in state.serving if is_support(content, one)], key=rank):
        is_well = (
            pilot.status is Status.OKAY and pilot.insanity < 3 and care * likely_wear(mission, pilot) < SUPPORT_WORTH
        )
        if is_well or pilot.id in wanted:
            refusal = duty_refusal(content, mission, pilot) or phobias.company_refusal(content, pilot, crew)
            if refusal is None:
                return [*crew, pilot]
    return crew


def expected_defenders(mission: Mission) -> float:
    return expected_bandits(mission) + expected_sites(mission)


def bomb_carrier(content: Content, mission: Mission, crew: Sequence[Pilot], bomb: str) -> Pilot | None:
    """The readiest pilot who can carry this bomb, and whose phobia lets him take it to the Center."""
    weapon = content.weapons[bomb]
    if not weapon.counters:
        return None
    for pilot in crew:
        fits = weapon.weight <= arming.payload(content, mission, pilot, False)
        barred = phobias.area_refusal(mission, pilot, Area.CENTER) or phobias.feared_altitude(pilot)
        if fits and not barred and bomb in arming.carriable(content, pilot.aircraft, mission.year):
            return pilot
    return None


def flight_for(
    content: Content, state: Campaign, crew: Sequence[Pilot], outline: PlanOutline, wanted: Sequence[str] = ()
) -> list[FlightSeat]:
    mission = state.current
    supply = WeaponSupply(content, state.card, outline.budget)
    armoury = Armoury(content, mission)
    builders = [armoury.builder(pilot, tanker=False) for pilot in crew]
    if outline.bomb and (carrier := bomb_carrier(content, mission, crew, outline.bomb)):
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
    seats = [FlightSeat(builder.pilot, builder.tanker, builder.load) for builder in builders]
    return [
        one for one in seats if one.load or is_support(content, one.pilot) or one.pilot.id in wanted or not anyone_armed
    ]
