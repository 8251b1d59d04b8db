"""The staff's choice of weapons for each aircraft."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from rules.core.content import Word
from rules.core.rolls import chance
from rules.cthulhu.mission import arming, phobias, shots
from rules.cthulhu.mission.arming import WeaponSupply
from rules.cthulhu.mission.preflight import FlightSeat
from rules.cthulhu.mission.shots import average_hits, average_hits_of_load
from rules.cthulhu.model.cards import WeaponCard
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.mission import Load, Mission
from rules.cthulhu.model.pilots import Pilot
from rules.cthulhu.model.vocabulary import Role, Side

BANDITS_PER_DRAW = 0.8
KEPT_FOR_MISSILES = 3
"""Weight Points that a striker leaves free, if the others can carry the rest of the bombs."""


class Job(Word):
    """What a loadout is for."""

    STRIKE = "strike"
    SITES = "site suppression"
    ESCORT = "escort"


_FALLBACKS = (Job.ESCORT, Job.SITES, Job.STRIKE)


def merit(content: Content, mission: Mission, pilot: Pilot, weapon: WeaponCard, job: Job) -> float:
    """How well one counter does a job, with a bonus for range."""
    if weapon.nuclear or not weapon.numbers:
        return 0
    altitudes = [altitude for altitude in weapon.altitudes if not phobias.altitude_refusal(pilot, altitude)]
    reach = min(weapon.range, phobias.forbidden_range(content, pilot) - 1)
    if not altitudes:
        return 0
    if job is Job.STRIKE:
        return average_hits(mission, weapon) * (1 + 0.2 * reach)
    if job is Job.ESCORT:
        suited = weapon.role is Role.AIR
        return suited * chance(min(weapon.numbers), 0) * (1 + 0.25 * reach) * (1 + 0.3 * weapon.independent)
    sites = [site for site in mission.enemies if shots.suits(mission, weapon, site)]
    hitting = sum([chance(min(weapon.numbers), shots.weapon_bonus(mission, weapon, site)) for site in sites])
    return hitting / max(len(mission.enemies), 1) * (0.3 + 0.45 * reach)


@dataclass(slots=True)
class LoadoutBuilder:
    """An aircraft being armed."""

    pilot: Pilot
    tanker: bool
    room: int
    choices: dict[Job, list[str]]
    """For each job, the weapons that can do it, the best for their weight first."""
    load: Load = field(default_factory=dict)

    @classmethod
    def of(cls, content: Content, mission: Mission, pilot: Pilot, tanker: bool) -> "LoadoutBuilder":
        weapons = {key: content.weapons[key] for key in arming.carriable(content, pilot.aircraft, mission.year)}
        # With Disposophobia he fires only one or two counters at a time, so merit is per counter and not per weight.
        per_counter = phobias.max_weapons_at_once(content, pilot) < phobias.NO_LIMIT
        choices = {}
        for job in Job:
            ranked = []
            for key, weapon in weapons.items():
                if value := merit(content, mission, pilot, weapon, job):
                    ranked.append((-value if per_counter else -value / weapon.weight, key))
            choices[job] = [key for _, key in sorted(ranked)]
        return cls(pilot, tanker, arming.payload(content, mission, pilot, tanker), choices)

    def add_first(self, supply: WeaponSupply, weapons: Sequence[str], spare: int = 0) -> str | None:
        """Load one counter of the first weapon that is in supply and leaves `spare` Weight Points, and return it."""
        for key in weapons:
            if supply.allows(key, self.room - spare):
                supply.take(key, 1)
                self.room -= supply.content.weapons[key].weight
                self.load[key] = self.load.get(key, 0) + 1
                return key
        return None


def arm_for(content: Content, mission: Mission, supply: WeaponSupply, seat: FlightSeat, job: Job) -> Load:
    """The load that fills one aircraft for one job."""
    builder = LoadoutBuilder.of(content, mission, seat.pilot, seat.tanker)
    while builder.add_first(supply, builder.choices[job]):
        pass
    return builder.load


def arm_flight(
    content: Content, mission: Mission, supply: WeaponSupply, builders: Sequence[LoadoutBuilder], margin: float
) -> None:
    """Bombs for `margin` times the hits needed, on the best bombers; then missiles wherever there is room."""
    _load_bombs(content, mission, supply, builders, margin)
    _load_missiles(mission, supply, builders)


def _load_bombs(
    content: Content, mission: Mission, supply: WeaponSupply, builders: Sequence[LoadoutBuilder], margin: float
) -> None:
    bombers = sorted(builders, key=lambda builder: builder.pilot.rating.air - builder.pilot.rating.ground)
    loaded = sum(average_hits_of_load(content, mission, builder.load) for builder in builders)
    wanted = margin * mission.hits_needed - loaded
    for spare in (KEPT_FOR_MISSILES, 1):
        for builder in bombers:
            while wanted > 0 and (key := builder.add_first(supply, builder.choices[Job.STRIKE], spare)):
                wanted -= average_hits(mission, content.weapons[key])


def _load_missiles(mission: Mission, supply: WeaponSupply, builders: Sequence[LoadoutBuilder]) -> None:
    """Fill every aircraft, sharing the counters between Bandits and Sites by how many of each are expected."""
    bandit_draws = 4 * mission.target.bandits.approach + max(0, mission.center_draws[Side.BANDIT])
    foes = {Job.ESCORT: BANDITS_PER_DRAW * bandit_draws + 0.5, Job.SITES: 0.8 * len(mission.enemies) + 0.01}
    if objective := mission.target.objective:
        foes[Job.ESCORT if objective is Side.BANDIT else Job.SITES] += mission.hits_needed
    added = dict.fromkeys(foes, 0)
    unfilled = list(builders)
    while unfilled:
        neediest = min(foes, key=lambda job: added[job] / foes[job])
        builder = max(unfilled, key=lambda builder: builder.room + _aptitude(builder.pilot, neediest))
        for job in (neediest, *_FALLBACKS):
            if builder.add_first(supply, builder.choices[job]):
                if job in added:
                    added[job] += 1
                break
        else:
            unfilled = [other for other in unfilled if other is not builder]


def _aptitude(pilot: Pilot, job: Job) -> int:
    lean = pilot.rating.air - pilot.rating.ground
    return 2 * (lean if job is Job.ESCORT else -lean)
