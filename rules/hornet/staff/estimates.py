"""A quick estimate of how a way of flying the mission would go, made before any Hornet is armed."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from rules.core.rolls import chance, total_of
from rules.hornet.decisions.loadouts import STAND_INS, Role, wish_list
from rules.hornet.mission.arming import Armoury
from rules.hornet.mission.engagement import MIGS_PER_ESCORT
from rules.hornet.mission.ground_attack import mean_hits, thresholds
from rules.hornet.model.aircraft import Aviator
from rules.hornet.model.areas import APPROACHES, PRE_APPROACHES, TARGET_AREA, Area
from rules.hornet.model.content import BaseContent
from rules.hornet.model.effects import Ace, MoreMigs, RollKind, SupportStrike, Tomcats
from rules.hornet.model.mission import Mission
from rules.hornet.model.outcomes import on_table
from rules.hornet.model.vocabulary import BOMBS, E_POD, HARM, HARPOON, N_POD, STEPS, Density, Installation, Store
from rules.hornet.staff import stakes

SPREAD = (-1.4, -0.7, -0.2, 0.2, 0.7, 1.4)
"""Six equally likely amounts of luck, in standard deviations."""
HITS_PER_SKILL = 0.2
"""The share by which a point of skill raises a flight's hits."""
FIRING_RANGE = {HARPOON: 2, Store.MAVERICK: 1, Store.MK83: 0, Store.MK82: 0}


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


class Estimate(NamedTuple):
    """The Mission Points that a scheme may earn, and what it risks."""

    samples: Sequence[float]
    """Equally likely Mission Points, before the flight's size and losses are counted."""
    risk: float
    """What damage and losses will cost, in Mission Points."""
    surplus: float
    """How far the expected hits or kills pass those that finish the job, in standard deviations."""


class _Run(NamedTuple):
    """What some strikers can do to the Target and what the ground can do to them, whatever their escort."""

    firepower: float
    risk: float
    stopped: float


class Estimator:
    """Estimates schemes for one mission, and caches the figures that they share."""

    def __init__(self, content: BaseContent, mission: Mission) -> None:
        self.content, self.mission = content, mission
        self.armoury = Armoury(content, mission)
        self.forces = self._forces()
        self.migs = fmean([len(force) for force in self.forces])
        self.menace = self._menace()
        self.tomcats = sum(effect.count for _, effect in mission.in_force(Tomcats))
        self.skills = sorted((aviator.ground for aviator in mission.setup.aviators), reverse=True)
        self.radars = mission.radar_share
        self.attempts = stakes.lock_attempts(content, mission, 4)
        self.sam_fire, self.aaa_fire = stakes.sam_fire(content, mission), stakes.aaa_fire(content, mission)
        self.sam_harm, self.aaa_harm = stakes.harm(content, self.sam_fire), stakes.harm(content, self.aaa_fire)
        self.hits_needed = mission.hits_needed
        support = [strike for _, strike in mission.in_force(SupportStrike) if strike.aim is Installation.TARGET]
        self.support_hits = 0.8 * sum(strike.attacks for strike in support)
        self.crew_factor = 1.0
        self._hits: dict[tuple[Store, int, bool], float] = {}
        self._wishes: dict[tuple[Role, int], list[Store]] = {}
        self._runs: dict[tuple[int, Role, int, Area], _Run] = {}
        self._air: dict[int, tuple[float, float]] = {}

    def allow_for(self, best: Sequence[Aviator], flying: Sequence[Aviator], strikers: int) -> None:
        """Scale the hits and kills to a crew other than the best. Each lists its strikers first."""

        def skill(crew: Sequence[Aviator]) -> float:
            return fmean([each.ground for each in crew[:strikers]] or [each.air for each in crew])

        self.crew_factor = 1 + HITS_PER_SKILL * (skill(flying) - skill(best))

    def _forces(self) -> list[list[str]]:
        """The enemy aircraft for each face of the die."""
        mission = self.mission
        forces: Sequence[tuple[str, ...]]
        if mission.target.enemies is not None:
            forces = mission.target.enemies
        elif mission.target.migs is Density.NONE:
            forces = [()]
        else:
            forces = [pairs * 2 for pairs in self.content.fighter_presence.column(mission.target.migs)]
        more = [kind for _, effect in mission.in_force(MoreMigs) for kind in effect.enemies]
        more += [ace.aircraft for _, ace in mission.in_force(Ace)]
        swaps = mission.setup.enemy.migs
        return [[swaps.get(kind, kind) for kind in (*force, *more)] for force in forces]

    def _menace(self) -> float:
        """The harm that an average enemy would do over the mission, if nobody shot back."""
        tables = self.content.air_combat
        skill = self.content.qualities[self.mission.setup.enemy.quality].fire
        skill += total_of(self.mission.card_modifiers(RollKind.MIG_FIRE))
        met = Counter(chain(*self.forces))
        total = 0.0
        for kind, count in met.items():
            aircraft = self.content.aircraft[kind]
            for step in range(1, STEPS + 1):
                if (value := aircraft.value(step)) is not None:
                    shot = on_table(tables.results, aircraft.result if step > 1 else 0)
                    total += count * chance(tables.fire_position, value + skill) * stakes.harm(self.content, shot)
        return total / max(1, met.total())

    def _air_risk(self, escorts: int) -> tuple[float, float]:
        """The harm that the MiGs will do, and how many of them will get past the escorts."""
        if escorts not in self._air:
            counts = [max(0, len(force) - self.tomcats / 2) for force in self.forces]
            held = [min(count, MIGS_PER_ESCORT * escorts) for count in counts]
            bounces = fmean(counts) - fmean(held)
            outnumbered = fmean([count * count for count in held]) / max(escorts, 1)
            exposure = WEIGHTS.escort_risk * fmean(held) + WEIGHTS.outnumbered_risk * outnumbered
            self._air[escorts] = (self.menace * (exposure + WEIGHTS.bounce_risk * bounces), bounces)
        return self._air[escorts]

    def air_only(self, size: int) -> Estimate:
        target = self.mission.target
        value = fmean([target.values.get(kind, target.points) for force in self.forces for kind in force] or [0])
        risk = self._air_risk(size)[0] + WEIGHTS.other_risk
        mean = max(0.1, WEIGHTS.sweep_kills * size * self.crew_factor + self.tomcats - WEIGHTS.sweep_attrition * risk)
        kills = [min(max(0.0, mean + luck * WEIGHTS.sweep_scatter * sqrt(mean)), self.migs) for luck in SPREAD]
        samples = [count * value + (target.bonus if count == self.migs else 0) for count in kills]
        return Estimate(samples, risk, (mean + 0.5 - self.migs) / (WEIGHTS.sweep_scatter * sqrt(mean)))

    def wishes(self, role: Role, harms: int) -> list[Store]:
        if (role, harms) not in self._wishes:
            self._wishes[role, harms] = wish_list(self.content, self.mission, role, harms)
        return self._wishes[role, harms]

    def _expected_hits(self, store: Store, skill: int, has_pod: bool) -> float:
        if (store, skill, has_pod) not in self._hits:
            content, mission = self.content, self.mission
            bonus = skill + total_of(mission.card_modifiers(RollKind.GROUND_ATTACK, store))
            if mission.setup.briefing.night and not has_pod and not content.stores[store].all_weather:
                bonus += content.ground_attack.night
            needed = thresholds(content, store, FIRING_RANGE.get(store, 1))
            self._hits[store, skill, has_pod] = mean_hits(needed, bonus)
        return self._hits[store, skill, has_pod]

    def _firepower(self, wishes: Sequence[Store], strikers: int) -> tuple[float, bool]:
        """The hits that the counters on hand could score, and whether any must be dropped over the Target."""
        skill = round(sum(self.skills[:strikers]) / strikers)
        hits, bombs = 0.0, False
        for store in FIRING_RANGE:
            if store in wishes:
                wanted = wishes.count(store) * strikers
                count = min(wanted, self.armoury.left(store))
                stand_in = STAND_INS[store][-1]
                others = min(wanted - count, self.armoury.left(stand_in)) if count < wanted else 0
                for weapon, carried in ((store, count), (stand_in, others)):
                    if carried:
                        hits += carried * self._expected_hits(weapon, skill, N_POD in wishes)
                        bombs |= weapon in BOMBS
        return hits, bombs

    def _run(self, strikers: int, role: Role, harms: int, start: Area) -> _Run:
        wishes = self.wishes(role, harms)
        firepower, goes_in = self._firepower(wishes, strikers)
        lane = APPROACHES[PRE_APPROACHES.index(start)] if start in PRE_APPROACHES else start
        attempts = self.attempts[start if role is Role.ANTI_SHIP else lane]
        if goes_in:
            attempts = WEIGHTS.lane_passes * self.attempts[lane] + self.attempts[TARGET_AREA]
        if harms:
            harm_hits = harms * strikers * self._expected_hits(HARM, 0, False) * self.radars
            attempts *= max(0.2, 1 - WEIGHTS.suppression * harm_hits / max(attempts, 1))
        attempts *= min(1.0, 0.4 + 0.15 * strikers) * (0.65 if E_POD in wishes else 1)
        risk = WEIGHTS.other_risk + WEIGHTS.sam_risk * attempts * self.sam_harm
        stopped = WEIGHTS.stopped_by_sams * attempts * sum(self.sam_fire) / strikers
        if goes_in:
            risk += WEIGHTS.aaa_risk * strikers * self.aaa_harm
            stopped += WEIGHTS.stopped_by_aaa * sum(self.aaa_fire)
        return _Run(firepower, risk, stopped)

    def strike(self, strikers: int, escorts: int, role: Role, harms: int, start: Area) -> Estimate:
        key = (strikers, role, harms, start)
        if key not in self._runs:
            self._runs[key] = self._run(*key)
        run = self._runs[key]
        air_risk, bounces = self._air_risk(escorts)
        risk = run.risk + air_risk
        stopped = run.stopped + WEIGHTS.stopped_by_migs * bounces * sqrt(self.menace) / strikers
        mean = run.firepower * self.crew_factor * WEIGHTS.delivery / (1 + stopped) ** 2

        target = self.mission.target
        needed, per_hit, bonus = self.hits_needed, target.points, target.bonus
        kills = WEIGHTS.escort_kills * min(escorts, self.migs) * self.content.scoring.mig_kill
        root, samples = sqrt(mean), []
        for luck in SPREAD:
            own = mean + luck * WEIGHTS.scatter * root
            hits = self.support_hits + (own if own > 0 else 0)
            points = hits * per_hit if hits < needed else needed * per_hit + bonus
            samples.append(points + kills)
        return Estimate(samples, risk, (self.support_hits + mean + 0.5 - needed) / (WEIGHTS.scatter * root + 0.1))
