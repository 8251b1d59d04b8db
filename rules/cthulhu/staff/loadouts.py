"""The staff's choice of weapons for each aircraft."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rules.core.content import Word
from rules.core.rolls import chance
from rules.cthulhu.mission import arming, phobias
from rules.cthulhu.mission.arming import WeaponSupply
from rules.cthulhu.mission.enemies import of_side
from rules.cthulhu.mission.preflight import FlightSeat
from rules.cthulhu.mission.shots import average_hits, average_hits_of_load
from rules.cthulhu.mission.weapon_charts import chart_against
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.memo import per_content
from rules.cthulhu.model.mission import Load, Mission
from rules.cthulhu.model.pilots import Pilot
from rules.cthulhu.model.vocabulary import Altitude, Role, Side

ENEMIES_PER_DRAW = 0.8
SITE_NEED = 0.5
"""The missiles that a Site calls for, against a Bandit's one. It cannot follow the flight."""
KEPT_FOR_MISSILES = 3
"""Weight Points that a striker leaves free, if the others can carry the rest of the bombs."""


class Job(Word):
    """What a loadout is for."""

    STRIKE = "strike"
    SITES = "site suppression"
    ESCORT = "escort"


_FALLBACKS = (Job.ESCORT, Job.SITES, Job.STRIKE)


def expected_bandits(mission: Mission) -> float:
    return ENEMIES_PER_DRAW * (4 * mission.target.bandits.approach + max(0, mission.center_draws[Side.BANDIT]))


def expected_sites(mission: Mission) -> float:
    """Those that the briefing drew, or before it those to be expected."""
    if mission.enemies_drawn:
        return len(of_side(mission, Side.SITE))
    return ENEMIES_PER_DRAW * (4 * mission.target.sites.approach + max(0, mission.center_draws[Side.SITE]))


def share_for_bandits(mission: Mission) -> float:
    """The share of a flight's missiles that should be air-to-air. The rest are for the Sites."""
    bandits, sites = expected_bandits(mission) + 0.5, SITE_NEED * expected_sites(mission) + 0.01
    if mission.target.objective is Side.BANDIT:
        bandits += mission.hits_needed
    elif mission.target.objective:
        sites += mission.hits_needed
    return bandits / (bandits + sites)


class Handling(NamedTuple):
    """An aircraft, and what its pilot's phobia does to his use of weapons."""

    aircraft: str
    barred: Altitude | None
    farthest: int
    per_counter: bool
    """With Disposophobia he fires only one or two counters at a time, so merit is per counter and not per weight."""

    @classmethod
    def of(cls, content: Content, pilot: Pilot) -> "Handling":
        feared = phobias.feared_altitude(pilot)
        barred = feared if feared and phobias.altitude_refusal(pilot, feared) else None
        per_counter = phobias.max_weapons_at_once(content, pilot) < phobias.NO_LIMIT
        return cls(pilot.aircraft, barred, phobias.forbidden_range(content, pilot) - 1, per_counter)


class Candidate(NamedTuple):
    """A weapon that a pilot can carry and fire."""

    key: str
    reach: int
    weight: int
    """What its merit is divided by."""
    air_merit: float


@per_content
def _candidates(content: Content, year: int, handling: Handling) -> list[Candidate]:
    candidates = []
    for key in arming.carriable(content, handling.aircraft, year):
        weapon = content.weapons[key]
        if weapon.nuclear or not weapon.numbers or all(one is handling.barred for one in weapon.altitudes):
            continue
        reach, hit = min(weapon.range, handling.farthest), chance(min(weapon.numbers), 0)
        air_merit = (weapon.role is Role.AIR) * hit * (1 + 0.25 * reach) * (1 + 0.3 * weapon.independent)
        candidates.append(Candidate(key, reach, 1 if handling.per_counter else weapon.weight, air_merit))
    return candidates


@dataclass(slots=True)
class Armoury:
    """The weapons ranked for each job on one mission, with a bonus for range."""

    content: Content
    mission: Mission
    _choices: dict[Handling, dict[Job, list[str]]] = field(default_factory=dict)

    def builder(self, pilot: Pilot, tanker: bool) -> "LoadoutBuilder":
        handling = Handling.of(self.content, pilot)
        if handling not in self._choices:
            self._choices[handling] = self._rank(handling)
        room = arming.payload(self.content, self.mission, pilot, tanker)
        return LoadoutBuilder(pilot, tanker, room, self._choices[handling])

    def _rank(self, handling: Handling) -> dict[Job, list[str]]:
        content, mission = self.content, self.mission
        target = chart_against(content, mission, None)
        sites = [chart_against(content, mission, site) for site in mission.enemies]
        strikes, against_sites, escorts = [], [], []
        for key, reach, weight, air_merit in _candidates(content, mission.year, handling):
            if key in target and (hits := target[key].average_hits):
                strikes.append((-hits * (1 + 0.1 * reach) / weight, key))
            hitting = 0.0
            for chart in sites:
                if key in chart:
                    hitting += chart[key].average_hits
            if hitting:
                against_sites.append((-hitting / len(sites) * (0.3 + 0.45 * reach) / weight, key))
            if air_merit:
                escorts.append((-air_merit / weight, key))
        ranked = {Job.STRIKE: strikes, Job.SITES: against_sites, Job.ESCORT: escorts}
        return {job: [key for _, key in sorted(weapons)] for job, weapons in ranked.items()}


@dataclass(slots=True)
class LoadoutBuilder:
    """An aircraft being armed."""

    pilot: Pilot
    tanker: bool
    room: int
    choices: dict[Job, list[str]]
    """For each job, the weapons that can do it, the best for their weight first."""
    load: Load = field(default_factory=dict)
    air_lean: int = field(init=False)
    """How far his air skill is above his ground skill."""

    def __post_init__(self) -> None:
        self.air_lean = self.pilot.rating.air - self.pilot.rating.ground

    def add_first(self, supply: WeaponSupply, weapons: Sequence[str], spare: int = 0) -> str | None:
        """Load one counter of the first weapon that is in supply and leaves `spare` Weight Points, and return it."""
        if self.room <= spare:
            return None
        for key in weapons:
            if supply.allows(key, self.room - spare):
                supply.take(key, 1)
                self.room -= supply.content.weapons[key].weight
                self.load[key] = self.load.get(key, 0) + 1
                return key
        return None


def arm_for(content: Content, mission: Mission, supply: WeaponSupply, seat: FlightSeat, job: Job) -> Load:
    """The load that fills one aircraft for one job."""
    builder = Armoury(content, mission).builder(seat.pilot, seat.tanker)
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
    bombers = sorted(builders, key=lambda builder: builder.air_lean)
    loaded = sum(average_hits_of_load(content, mission, builder.load) for builder in builders)
    wanted = margin * mission.hits_needed - loaded
    for spare in (KEPT_FOR_MISSILES, 1):
        for builder in bombers:
            bombs = builder.choices[Job.STRIKE]
            while wanted > 0 and (key := builder.add_first(supply, bombs, spare)):
                wanted -= average_hits(content, mission, key)


def _load_missiles(mission: Mission, supply: WeaponSupply, builders: Sequence[LoadoutBuilder]) -> None:
    """Fill every aircraft, sharing the counters between Bandits and Sites by how many of each are expected."""
    for_bandits = share_for_bandits(mission)
    escort, sites = Job.ESCORT, Job.SITES
    added = dict.fromkeys(_FALLBACKS, 0)
    unfilled = [builder for builder in builders if builder.room > 0]
    while unfilled:
        needs_escorts = added[escort] / for_bandits <= added[sites] / (1 - for_bandits)
        neediest, aptitude = (escort, 2) if needs_escorts else (sites, -2)
        merits = [builder.room + aptitude * builder.air_lean for builder in unfilled]
        place = merits.index(max(merits))
        builder = unfilled[place]
        for job in (neediest, *_FALLBACKS):
            if loaded := builder.add_first(supply, builder.choices[job]):
                added[job] += 1
                break
        if not loaded or builder.room <= 0:
            del unfilled[place]
