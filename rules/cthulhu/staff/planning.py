"""The staff's plans: who flies, and how much is spent on them."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.core.decisions import Advice, Orders
from rules.cthulhu import arming, phobias
from rules.cthulhu.areas import Area
from rules.cthulhu.arming import Armoury
from rules.cthulhu.content import Content
from rules.cthulhu.mission import Mission
from rules.cthulhu.pilots import Pilot
from rules.cthulhu.preflight import Seat, duty_refusal, fit_to_fight, is_support, orders_for
from rules.cthulhu.staff.loadouts import Rack, arm_flight
from rules.cthulhu.staff.stakes import NEXT_LEVEL, punch
from rules.cthulhu.state import Campaign
from rules.cthulhu.terms import Role, Side, Status

USUAL_MARGIN = 1.4
_USUAL_TITLES = {None: "A balanced strike", Side.BANDIT: "A fighter sweep", Side.SITE: "A hunt for the Sites"}


class Scheme(NamedTuple):
    title: str
    why: str
    purse: int
    """The most SO points to spend."""
    margin: float = USUAL_MARGIN
    bomb: str | None = None
    rested_only: bool = False
    spare_seats: int = 0


def readiness(content: Content, mission: Mission, pilot: Pilot) -> float:
    rating = pilot.rating
    skill = rating.air + rating.ground + rating.fast + rating.awareness / 2
    load = arming.payload(content, mission, pilot, False) / 2
    if pilot.drone:
        return skill + load + 3
    return skill + load + min(rating.okay - pilot.stress, 4) - NEXT_LEVEL[pilot.insanity] / 4


def _is_tired(pilot: Pilot) -> bool:
    return pilot.stress > 1 or pilot.insanity > 2


def is_useful(content: Content, state: Campaign, mission: Mission, pilot: Pilot) -> bool:
    """Against Bandits as Objectives, only an aircraft that takes a free air-to-air missile is worth its place."""
    if mission.target.objective is not Side.BANDIT:
        return True
    weapons = arming.carriable(content, pilot.aircraft, mission.year)
    return any(content.weapons[key].role is Role.AIR and not arming.price(content, state.card, key) for key in weapons)


def crew_for(content: Content, state: Campaign, mission: Mission, rested_only: bool = False) -> list[Pilot]:
    """The readiest who will fly together. Nobody goes whom one Evasion would leave Unfit, unless he is all there is."""
    crew: list[Pilot] = []
    fit = sorted(fit_to_fight(content, state, mission), key=lambda one: -readiness(content, mission, one))
    for pilot in [one for one in fit if is_useful(content, state, mission, one)] or fit[:1]:
        brittle = pilot.stress + content.combat.evasion_stress > pilot.rating.shaken and not pilot.drone
        spared = brittle or (rested_only and _is_tired(pilot))
        if len(crew) < mission.target.aircraft and not (
            (crew and spared) or phobias.company_refusal(content, pilot, crew)
        ):
            crew.append(pilot)
    for pilot in state.serving:
        willing = duty_refusal(content, mission, pilot) is None and not phobias.company_refusal(content, pilot, crew)
        if is_support(content, pilot) and willing and pilot.status is Status.OKAY and pilot.insanity < 3:
            return [*crew, pilot]
    return crew


def bomb_weight(content: Content, state: Campaign, mission: Mission) -> float:
    """The Weight Points of the best free weapon that the Target takes, on average."""
    if mission.target.objective:
        return 2 * mission.hits_needed
    free = (one for key, one in content.weapons.items() if one.weight and not arming.price(content, state.card, key))
    return mission.hits_needed / max([0.1, *(punch(mission, weapon) / weapon.weight for weapon in free)])


def plans(content: Content, state: Campaign) -> Iterator[Advice]:
    for scheme in _schemes(content, state):
        yield Advice(scheme.title, scheme.why, _orders(content, state, scheme))


def _schemes(content: Content, state: Campaign) -> Iterator[Scheme]:
    mission, so = state.current, state.log.so
    share = (
        round(so / (mission.days - mission.day + 1) * mission.target.points / 3) if mission.day < mission.days else so
    )
    share = min(so, share)
    usual = Scheme(_USUAL_TITLES[mission.target.objective], "Enough for the job, on today's share of the SO", share)
    bombs = [key for key, weapon in content.weapons.items() if weapon.nuclear and _carrier(content, state, key)]
    cost = arming.price(content, state.card, bombs[0]) if bombs else so + 1
    why = f"One bomb in the Center ends it, for {cost} SO, if its pilot gets there"
    nuclear = [Scheme("Go nuclear", why, min(so, cost + share // 2), 1.5, bombs[0])] if cost <= so else []
    formidable = bomb_weight(content, state, mission) > 3.8 * mission.target.aircraft and mission.target.points >= 4
    if formidable and so - cost >= 2 * (mission.days - mission.day):
        yield from nuclear
    yield usual
    if mission.day < mission.days:
        everyone, rested = crew_for(content, state, mission), crew_for(content, state, mission, rested_only=True)
        # Resting is no bargain if it leaves too few to do the job.
        resting = rested != everyone and len(rested) >= len(everyone) - 1
        why = f"Free weapons only{', and the tired rest for tomorrow' * resting}"
        yield Scheme("Save the SO", why, 0, rested_only=resting)
    yield from nuclear if mission.target.points >= 3 else ()
    if mission.target.objective:
        yield Scheme("Spare no expense", "The best missiles and tankers, with less SO for later", so)
    else:
        yield Scheme("Sweep the sky first", "Fewer bombs and more missiles: safer, with few hits to spare", share, 1)
        yield Scheme("Everything on the Target", "More bombs: surer hits, and more risk", min(so, 2 * share), 2)
    yield Scheme("A small flight", "One aircraft fewer: less firepower, and one more pilot rests", share, spare_seats=1)


def _carrier(content: Content, state: Campaign, bomb: str) -> Pilot | None:
    """Who would be trusted with it."""
    mission, weapon = state.current, content.weapons[bomb]
    for pilot in crew_for(content, state, mission) if weapon.counters else ():
        fits = weapon.weight <= arming.payload(content, mission, pilot, False)
        barred = phobias.area_refusal(mission, pilot, Area.CENTER) or phobias.dreaded_altitude(pilot)
        if fits and not barred and bomb in arming.carriable(content, pilot.aircraft, mission.year):
            return pilot
    return None


def _orders(content: Content, state: Campaign, scheme: Scheme) -> Orders:
    mission = state.current
    crew = crew_for(content, state, mission, scheme.rested_only)
    fighters = [pilot for pilot in crew if not is_support(content, pilot)]
    crew = [pilot for pilot in crew if pilot not in fighters[max(1, len(fighters) - scheme.spare_seats) :]]
    armoury = Armoury(content, state.card, scheme.purse)
    racks = [Rack.of(content, mission, pilot, tanker=False) for pilot in crew]
    if scheme.bomb and (carrier := _carrier(content, state, scheme.bomb)):
        next(rack for rack in racks if rack.pilot.id == carrier.id).hang(armoury, [scheme.bomb])
    for rack in racks:
        extra = arming.payload(content, mission, rack.pilot, True) - arming.payload(content, mission, rack.pilot, False)
        if extra > content.costs.tanker <= armoury.so and not is_support(content, rack.pilot):
            armoury.so -= content.costs.tanker
            rack.tanker, rack.room = True, rack.room + extra
    arm_flight(content, mission, armoury, racks, scheme.margin)
    # A fighter for whom there was no useful weapon stays on deck, unless nobody else would fly.
    anyone_armed = any(rack.load for rack in racks if not is_support(content, rack.pilot))
    useful = [rack for rack in racks if rack.load or is_support(content, rack.pilot) or not anyone_armed]
    return orders_for(content, mission, [Seat(rack.pilot, rack.tanker, rack.load) for rack in useful])
