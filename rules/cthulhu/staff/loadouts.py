"""Which weapons go on which aircraft."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from rules.core.content import Word
from rules.core.rolls import chance
from rules.cthulhu import arming, phobias, shots
from rules.cthulhu.arming import Armoury
from rules.cthulhu.cards import WeaponCard
from rules.cthulhu.content import Content
from rules.cthulhu.mission import Load, Mission
from rules.cthulhu.pilots import Pilot
from rules.cthulhu.preflight import Seat
from rules.cthulhu.staff.stakes import punch, punch_of
from rules.cthulhu.terms import Role, Side

BANDITS_PER_DRAW = 0.8
KEPT_FOR_MISSILES = 3
"""Weight Points that a striker leaves free, if the others can carry the rest of the bombs."""


class Job(Word):
    STRIKE = "strike"
    SITES = "site suppression"
    ESCORT = "escort"


_FALLBACKS = (Job.ESCORT, Job.SITES, Job.STRIKE)


def merit(content: Content, mission: Mission, pilot: Pilot, weapon: WeaponCard, job: Job) -> float:
    """How much of a job one counter does, with something for reach."""
    if weapon.nuclear or not weapon.numbers:
        return 0
    altitudes = [altitude for altitude in weapon.altitudes if not phobias.altitude_refusal(pilot, altitude)]
    reach = min(weapon.range, phobias.forbidden_range(content, pilot) - 1)
    if not altitudes:
        return 0
    if job is Job.STRIKE:
        return punch(mission, weapon) * (1 + 0.2 * reach)
    if job is Job.ESCORT:
        suited = weapon.role is Role.AIR
        return suited * chance(min(weapon.numbers), 0) * (1 + 0.25 * reach) * (1 + 0.3 * weapon.independent)
    sites = [site for site in mission.enemies if shots.suits(mission, weapon, site)]
    hitting = sum([chance(min(weapon.numbers), shots.weapon_bonus(mission, weapon, site)) for site in sites])
    return hitting / max(len(mission.enemies), 1) * (0.3 + 0.45 * reach)


@dataclass(slots=True)
class Rack:
    """An aircraft being armed."""

    pilot: Pilot
    tanker: bool
    room: int
    choices: dict[Job, list[str]]
    """For each job, the weapons that can do it, the best for their weight first."""
    load: Load = field(default_factory=dict)

    @classmethod
    def of(cls, content: Content, mission: Mission, pilot: Pilot, tanker: bool) -> "Rack":
        weapons = {key: content.weapons[key] for key in arming.carriable(content, pilot.aircraft, mission.year)}
        # A pilot who lets go of only one or two at a time wants them heavy.
        sparing = phobias.most_at_once(content, pilot) < phobias.NO_LIMIT
        choices = {}
        for job in Job:
            merits = {key: merit(content, mission, pilot, weapon, job) for key, weapon in weapons.items()}
            ranked = sorted(
                [(-value / (sparing or weapons[key].weight), key) for key, value in merits.items() if value]
            )
            choices[job] = [key for _, key in ranked]
        return cls(pilot, tanker, arming.payload(content, mission, pilot, tanker), choices)

    def hang(self, armoury: Armoury, weapons: Sequence[str], spare: int = 0) -> str | None:
        """The first of these that fits and can be had, leaving `spare` Weight Points."""
        for key in weapons:
            if armoury.allows(key, self.room - spare):
                armoury.take(key, 1)
                self.room -= armoury.content.weapons[key].weight
                self.load[key] = self.load.get(key, 0) + 1
                return key
        return None


def arm_for(content: Content, mission: Mission, armoury: Armoury, seat: Seat, job: Job) -> Load:
    """One aircraft, filled for one job."""
    rack = Rack.of(content, mission, seat.pilot, seat.tanker)
    while rack.hang(armoury, rack.choices[job]):
        pass
    return rack.load


def arm_flight(content: Content, mission: Mission, armoury: Armoury, racks: Sequence[Rack], margin: float) -> None:
    """Bombs for `margin` times the hits needed, on the best bombers; then missiles wherever there is room."""
    bombers = sorted(racks, key=lambda rack: rack.pilot.rating.air - rack.pilot.rating.ground)
    wanted = margin * mission.hits_needed - sum(punch_of(content, mission, rack.load) for rack in racks)
    for spare in (KEPT_FOR_MISSILES, 1):
        for rack in bombers:
            while wanted > 0 and (key := rack.hang(armoury, rack.choices[Job.STRIKE], spare)):
                wanted -= punch(mission, content.weapons[key])
    bandits = BANDITS_PER_DRAW * (4 * mission.target.bandits.approach + max(0, mission.center_draws[Side.BANDIT]))
    foes = {Job.ESCORT: bandits + 0.5, Job.SITES: 0.8 * len(mission.enemies) + 0.01}
    if objective := mission.target.objective:
        foes[Job.ESCORT if objective is Side.BANDIT else Job.SITES] += mission.hits_needed
    hung = dict.fromkeys(foes, 0)
    open_racks = list(racks)
    while open_racks:
        job = min(foes, key=lambda job: hung[job] / foes[job])
        rack = max(open_racks, key=lambda rack: rack.room + _aptitude(rack.pilot, job))
        done = next((one for one in (job, *_FALLBACKS) if rack.hang(armoury, rack.choices[one])), None)
        if done in hung:
            hung[done] += 1
        elif done is None:
            open_racks = [other for other in open_racks if other is not rack]


def _aptitude(pilot: Pilot, job: Job) -> int:
    lean = pilot.rating.air - pilot.rating.ground
    return 2 * (lean if job is Job.ESCORT else -lean)
