"""A quick estimate of how a way of flying the mission would go, made before any Hornet is armed."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from math import sqrt
from statistics import fmean

from rules.core.rolls import chance, total_of
from rules.hornet.decisions.loadouts import STAND_INS, Role, wishes_within
from rules.hornet.mission.arming import Armoury
from rules.hornet.mission.engagement import MIGS_PER_ESCORT
from rules.hornet.mission.ground_attack import mean_hits, thresholds
from rules.hornet.model.aircraft import Aviator
from rules.hornet.model.areas import APPROACHES, PRE_APPROACHES, TARGET_AREA, Area
from rules.hornet.model.content import BaseContent
from rules.hornet.model.effects import GROUND_ATTACK, Ace, MoreMigs, RollKind, SupportStrike, Tomcats
from rules.hornet.model.mission import Mission
from rules.hornet.model.outcomes import on_table
from rules.hornet.model.vocabulary import BOMBS, E_POD, HARM, HARPOON, N_POD, STEPS, Density, Installation, Store
from rules.hornet.staff import stakes

SPREAD = (-1.4, -0.7, -0.2, 0.2, 0.7, 1.4)
"""Six equally likely amounts of luck, in standard deviations."""
HITS_PER_SKILL = 0.2
"""The share by which a point of skill raises a flight's hits."""
FIRING_RANGE = {HARPOON: 2, Store.MAVERICK: 1, Store.MK83: 0, Store.MK82: 0}
_LANES = dict(zip(PRE_APPROACHES, APPROACHES, strict=True))

_Swaps = tuple[tuple[str, str], ...]


@dataclass(slots=True)
class Weights:
    """Factors that scale figures from the content, fitted by least squares to play-outs of the built-in campaigns."""

    delivery: float = 1.18
    stopped_by_sams: float = 0.84
    stopped_by_aaa: float = 0.03
    stopped_by_migs: float = 0.15
    scatter: float = 1.15
    suppression: float = 0.53
    lane_passes: float = 1.02
    sam_risk: float = 0.7
    aaa_risk: float = 0.58
    bounce_risk: float = 0.94
    escort_risk: float = 0.25
    outnumbered_risk: float = 0.19
    other_risk: float = 0.18
    escort_kills: float = 0.79
    sweep_kills: float = 1.27
    sweep_attrition: float = 0.08
    sweep_scatter: float = 1.04


WEIGHTS = Weights()


@dataclass(slots=True)
class Estimate:
    """The Mission Points that a scheme may earn, and what it risks."""

    samples: Sequence[float]
    """Equally likely Mission Points, before the flight's size and losses are counted."""
    risk: float
    """What damage and losses will cost, in Mission Points."""
    surplus: float
    """How far the expected hits or kills pass those that finish the job, in standard deviations."""


@dataclass(frozen=True, slots=True)
class _Forces:
    """The enemy aircraft that a mission may meet."""

    sizes: tuple[int, ...]
    """How many come, for each face of the die."""
    met: Mapping[str, int]
    """How many of each type come, over all the faces."""


@lru_cache(maxsize=128)
def _forces_of(rows: Sequence[Sequence[str]], copies: int, more: Sequence[str], swaps: _Swaps) -> _Forces:
    """A force is `copies` of each aircraft in one row of a table, and `more` besides, after the campaign's swaps."""
    swapped = dict(swaps)
    forces = [[swapped.get(kind, kind) for kind in (*copies * list(row), *more)] for row in rows]
    return _Forces(tuple(map(len, forces)), Counter(chain(*forces)))


def _forces(content: BaseContent, mission: Mission) -> _Forces:
    target = mission.target
    more = [kind for _, effect in mission.in_force(MoreMigs) for kind in effect.enemies]
    more += [ace.aircraft for _, ace in mission.in_force(Ace)]
    swaps = tuple(mission.setup.enemy.migs.items())
    if target.enemies is not None:
        return _forces_of(target.enemies, 1, tuple(more), swaps)
    pairs = ((),) if target.migs is Density.NONE else content.fighter_presence.column(target.migs)
    return _forces_of(pairs, 2, tuple(more), swaps)


@lru_cache(maxsize=256)
def _screening(sizes: Sequence[int], tomcats: int, escorts: int) -> tuple[float, float, float]:
    """The MiGs that the escorts will hold, how far those outnumber them, and the MiGs that will get past."""
    counts = [max(0, size - tomcats / 2) for size in sizes]
    held = [min(count, MIGS_PER_ESCORT * escorts) for count in counts]
    outnumbered = fmean([count * count for count in held]) / max(escorts, 1)
    return fmean(held), outnumbered, fmean(counts) - fmean(held)


@lru_cache(maxsize=512)
def _carried(wishes: Sequence[Store], strikers: int, on_hand: Sequence[int]) -> Sequence[tuple[Store, int]]:
    """How many of each weapon for the Target the strikers get. `on_hand` counts those of `FIRING_RANGE`."""
    left, carried = dict(zip(FIRING_RANGE, on_hand, strict=True)), []
    for store in FIRING_RANGE:
        wanted, stand_in = wishes.count(store) * strikers, STAND_INS[store][-1]
        count = min(wanted, left[store])
        carried += [(store, count), (stand_in, min(wanted - count, left[stand_in]))]
    return [(weapon, count) for weapon, count in carried if count]


@dataclass(slots=True)
class _Escort:
    """What the MiGs do to a flight with some escorts, and what those earn, whatever the strikers carry."""

    risk: float
    hindrance: float
    """The strikers' attacks that the MiGs who get past will stop."""
    points: float


@dataclass(slots=True)
class _Run:
    """What some strikers can do to the Target and what the ground can do to them, whatever their escort."""

    firepower: float
    risk: float
    stopped: float


class AirThreat:
    """The MiGs that a mission can expect at its target."""

    def __init__(self, content: BaseContent, mission: Mission) -> None:
        self.content, self.mission = content, mission
        self.forces = _forces(content, mission)
        self.migs = fmean(self.forces.sizes)
        self.menace = self._menace()

    def _menace(self) -> float:
        """The harm that an average enemy would do over the mission, if nobody shot back."""
        tables = self.content.air_combat
        skill = self.content.qualities[self.mission.setup.enemy.quality].fire
        skill += total_of(self.mission.card_modifiers(RollKind.MIG_FIRE))
        at_long_range = stakes.harm(self.content, on_table(tables.results, 0))
        total = 0.0
        for kind, count in self.forces.met.items():
            aircraft = self.content.aircraft[kind]
            in_a_dogfight = stakes.harm(self.content, on_table(tables.results, aircraft.result))
            for step in range(1, STEPS + 1):
                if (value := aircraft.value(step)) is not None:
                    harm = in_a_dogfight if step > 1 else at_long_range
                    total += count * chance(tables.fire_position, value + skill) * harm
        return total / max(1, sum(self.forces.sizes))


class Estimator(AirThreat):
    """Estimates schemes for one mission, and caches the figures that they share."""

    def __init__(self, content: BaseContent, mission: Mission) -> None:
        super().__init__(content, mission)
        self.armoury = Armoury(content, mission)
        self.on_hand = tuple(map(self.armoury.left, FIRING_RANGE))
        self.tomcats = sum(effect.count for _, effect in mission.in_force(Tomcats))
        self.skills = sorted((aviator.ground for aviator in mission.setup.aviators), reverse=True)
        self.radars = mission.radar_share
        self.attempts = stakes.lock_attempts(content, mission, 4)
        sam_fire, aaa_fire = stakes.sam_fire(content, mission), stakes.aaa_fire(content, mission)
        self.sam_harm, self.aaa_harm = stakes.harm(content, sam_fire), stakes.harm(content, aaa_fire)
        self.sam_stops, self.aaa_stops = sum(sam_fire), sum(aaa_fire)
        """The chances that a shot spoils an attack."""
        self.per_hit, self.bonus = mission.target.points, mission.target.bonus
        self.hits_needed = mission.hits_needed
        support = [strike for _, strike in mission.in_force(SupportStrike) if strike.aim is Installation.TARGET]
        self.support_hits = 0.8 * sum(strike.attacks for strike in support)
        self.crew_factor = 1.0
        self._hits: dict[tuple[Store, int, bool], float] = {}
        self._wishes: dict[tuple[Role, int], Sequence[Store]] = {}
        self._runs: dict[tuple[int, Role, int, Area], _Run] = {}
        self._escorts: dict[int, _Escort] = {}

    def allow_for(self, best: Sequence[Aviator], flying: Sequence[Aviator], strikers: int) -> None:
        """Scale the hits and kills to a crew other than the best. Each lists its strikers first."""

        def skill(crew: Sequence[Aviator]) -> float:
            return fmean([each.ground for each in crew[:strikers]] or [each.air for each in crew])

        self.crew_factor = 1 + HITS_PER_SKILL * (skill(flying) - skill(best))

    def _escort(self, escorts: int) -> _Escort:
        if escorts not in self._escorts:
            held, outnumbered, bounces = _screening(self.forces.sizes, self.tomcats, escorts)
            exposure = WEIGHTS.escort_risk * held + WEIGHTS.outnumbered_risk * outnumbered
            self._escorts[escorts] = _Escort(
                risk=self.menace * (exposure + WEIGHTS.bounce_risk * bounces),
                hindrance=WEIGHTS.stopped_by_migs * bounces * sqrt(self.menace),
                points=WEIGHTS.escort_kills * min(escorts, self.migs) * self.content.scoring.mig_kill,
            )
        return self._escorts[escorts]

    def air_only(self, size: int) -> Estimate:
        target = self.mission.target
        values = [count * target.values.get(kind, target.points) for kind, count in self.forces.met.items()]
        value = sum(values) / max(1, sum(self.forces.sizes))
        risk = self._escort(size).risk + WEIGHTS.other_risk
        mean = max(0.1, WEIGHTS.sweep_kills * size * self.crew_factor + self.tomcats - WEIGHTS.sweep_attrition * risk)
        kills = [min(max(0.0, mean + luck * WEIGHTS.sweep_scatter * sqrt(mean)), self.migs) for luck in SPREAD]
        samples = [count * value + (target.bonus if count == self.migs else 0) for count in kills]
        return Estimate(samples, risk, (mean + 0.5 - self.migs) / (WEIGHTS.sweep_scatter * sqrt(mean)))

    def wishes(self, role: Role, harms: int) -> Sequence[Store]:
        if (role, harms) not in self._wishes:
            self._wishes[role, harms] = wishes_within(self.armoury, self.mission.setup.briefing.night, role, harms)
        return self._wishes[role, harms]

    def _expected_hits(self, store: Store, skill: int, has_pod: bool) -> float:
        key = (store, skill, has_pod)
        if key not in self._hits:
            content, mission = self.content, self.mission
            bonus = skill + total_of(mission.card_modifiers(GROUND_ATTACK, store))
            if mission.setup.briefing.night and not has_pod and not content.stores[store].all_weather:
                bonus += content.ground_attack.night
            needed = thresholds(content, store, FIRING_RANGE.get(store, 1))
            self._hits[key] = mean_hits(needed, bonus)
        return self._hits[key]

    def _firepower(self, wishes: Sequence[Store], strikers: int) -> tuple[float, bool]:
        """The hits that the counters on hand could score, and whether any must be dropped over the Target."""
        skill, has_pod = round(sum(self.skills[:strikers]) / strikers), N_POD in wishes
        hits, bombs = 0.0, False
        for weapon, count in _carried(wishes, strikers, self.on_hand):
            hits += count * self._expected_hits(weapon, skill, has_pod)
            bombs |= weapon in BOMBS
        return hits, bombs

    def _run(self, strikers: int, role: Role, harms: int, start: Area) -> _Run:
        wishes = self.wishes(role, harms)
        firepower, goes_in = self._firepower(wishes, strikers)
        lane = _LANES.get(start, start)
        if goes_in:
            attempts = WEIGHTS.lane_passes * self.attempts[lane] + self.attempts[TARGET_AREA]
        else:
            attempts = self.attempts[start if role is Role.ANTI_SHIP else lane]
        if harms and attempts:
            harm_hits = harms * strikers * self._expected_hits(HARM, 0, False) * self.radars
            attempts *= max(0.2, 1 - WEIGHTS.suppression * harm_hits / max(attempts, 1))
        attempts *= min(1.0, 0.4 + 0.15 * strikers) * (0.65 if E_POD in wishes else 1)
        risk = WEIGHTS.other_risk + WEIGHTS.sam_risk * attempts * self.sam_harm
        stopped = WEIGHTS.stopped_by_sams * attempts * self.sam_stops / strikers
        if goes_in:
            risk += WEIGHTS.aaa_risk * strikers * self.aaa_harm
            stopped += WEIGHTS.stopped_by_aaa * self.aaa_stops
        return _Run(firepower, risk, stopped)

    def strike(self, strikers: int, escorts: int, role: Role, harms: int, start: Area) -> Estimate:
        key = (strikers, role, harms, start)
        if key not in self._runs:
            self._runs[key] = self._run(*key)
        run, escort = self._runs[key], self._escort(escorts)
        stopped = run.stopped + escort.hindrance / strikers
        mean = run.firepower * self.crew_factor * WEIGHTS.delivery / (1 + stopped) ** 2

        needed, per_hit, kills = self.hits_needed, self.per_hit, escort.points
        if_destroyed = needed * per_hit + self.bonus + kills
        support, scatter, samples = self.support_hits, WEIGHTS.scatter * sqrt(mean), []
        for luck in SPREAD:
            own = mean + luck * scatter
            hits = support + own if own > 0 else support
            samples.append(hits * per_hit + kills if hits < needed else if_destroyed)
        surplus = (support + mean + 0.5 - needed) / (scatter + 0.1)
        return Estimate(samples, run.risk + escort.risk, surplus)
