"""Ways of flying a mission, each weighed roughly before any Hornet is armed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean

from rules.core.rolls import chance, total_of
from rules.hornet.areas import APPROACHES, PRE_APPROACHES, RANGE, Area
from rules.hornet.arming import Armoury
from rules.hornet.content import Content
from rules.hornet.effects import MoreMigs, RollKind, Tomcats
from rules.hornet.ground_attack import thresholds
from rules.hornet.mission import Mission
from rules.hornet.preflight import flight_sizes, size_adjustment
from rules.hornet.scoring import grade
from rules.hornet.staff import stakes
from rules.hornet.staff.loadouts import Role, wish_list
from rules.hornet.terms import BOMBS, Density, Store

FATIGUE = 0.04
"""Campaign Points that each Hornet flown costs later missions."""
SPREAD = (-1.3, -0.5, 0.0, 0.5, 1.3)
"""Five equally likely fortunes, in standard deviations."""
FIRING_RANGE = {Store.HARPOON: 2, Store.MAVERICK: 1, Store.MK83: 0, Store.MK82: 0}


@dataclass(slots=True)
class Scheme:
    size: int
    escorts: int
    role: Role
    harms: int
    """On each striker."""
    start: Area
    worth: float
    """Campaign Points expected, less what it costs the squadron."""


def expected_migs(content: Content, mission: Mission) -> float:
    target = mission.target
    more = sum(len(effect.enemies) for _, effect in mission.in_force(MoreMigs))
    if target.enemies is not None:
        return more + fmean(map(len, target.enemies))
    if target.migs is Density.NONE:
        return more
    return more + 2 * fmean(map(len, content.fighter_presence.column(target.migs)))


def schemes(content: Content, mission: Mission) -> list[Scheme]:
    """Best first."""
    found = _air_schemes(content, mission) if mission.air_only else _StrikePlanner(content, mission).schemes()
    return sorted(found, key=lambda scheme: -scheme.worth)


def _campaign_points(content: Content, mission: Mission, points: float) -> float:
    return content.scoring.success[grade(mission.target.success, round(points))].points


def _worth(content: Content, mission: Mission, size: int, fortunes: Sequence[float], risk: float) -> float:
    """`fortunes` are equally likely Mission Points, and `risk` the expected cost of losses."""
    adjustment = size_adjustment(mission, size)
    earned = sum([_campaign_points(content, mission, points + adjustment) for points in fortunes]) / len(fortunes)
    rate = content.scoring.success[-1].points / max(1, mission.target.success[-1])
    # The average breaks ties between schemes that reach the same rungs.
    return earned + rate * (0.1 * (sum(fortunes) / len(fortunes) + adjustment) - 1.3 * risk) - FATIGUE * size


def _air_schemes(content: Content, mission: Mission) -> Iterator[Scheme]:
    target = mission.target
    enemies = max(1.0, expected_migs(content, mission))
    values = [target.values.get(kind, target.points) for force in target.enemies or () for kind in force]
    value = fmean(values) if values else target.points
    tomcats = sum(effect.count for _, effect in mission.in_force(Tomcats))
    for size in flight_sizes(mission):
        mean = 1.1 * size + tomcats
        kills = [min(max(0.0, mean + luck * 0.6 * sqrt(mean)), enemies) for luck in SPREAD]
        fortunes = [count * value + (target.bonus if count == enemies else 0) for count in kills]
        risk = 0.3 * enemies * enemies / size
        yield Scheme(size, size, Role.ESCORT, 0, Area.AIR_COMBAT, _worth(content, mission, size, fortunes, risk))


class _StrikePlanner:
    def __init__(self, content: Content, mission: Mission) -> None:
        self.content, self.mission = content, mission
        self.armoury = Armoury(content, mission)
        self.migs = expected_migs(content, mission)
        self.skills = sorted((aviator.ground for aviator in mission.setup.aviators), reverse=True)
        self.sam_fire, self.aaa_fire = stakes.sam_fire(content, mission), stakes.aaa_fire(content, mission)
        self.attempts = stakes.lock_attempts(content, mission, 4)
        self.lane = min(APPROACHES, key=lambda area: (bool(mission.sams[area].long), self.attempts[area]))
        self.harm_hits = self._hits(Store.HARM, 1, 0, has_pod=False)

    def schemes(self) -> Iterator[Scheme]:
        roles = [role for role in (Role.STRIKE, Role.STAND_OFF, Role.ANTI_SHIP) if role.suits(self.mission)]
        loads = {
            (role, harms): wish_list(self.content, self.mission, role, harms)
            for role in roles
            for harms in (range(1) if role is Role.ANTI_SHIP else range(3))
        }
        for size in flight_sizes(self.mission):
            escorts = min(2 * round(self.migs / 4.4 + 0.1), size - 2)
            for (role, harms), wishes in loads.items():
                if wishes.count(Store.HARM) == harms and harms * (size - escorts) <= self.armoury.left(Store.HARM):
                    yield self._scheme(size, escorts, role, harms, wishes)

    def _hits(self, store: Store, distance: int, skill: int, has_pod: bool) -> float:
        content, mission = self.content, self.mission
        bonus = skill + total_of(mission.card_modifiers(RollKind.GROUND_ATTACK, store))
        if mission.setup.briefing.night and not has_pod and not content.stores[store].all_weather:
            bonus += content.ground_attack.night
        return sum([chance(needed, bonus) for needed in thresholds(content, store, distance)])

    def _start(self, role: Role) -> Area:
        if role is Role.ANTI_SHIP:
            return min(PRE_APPROACHES, key=lambda area: self.attempts[area] + 0.3 * self._beyond(area))
        if self.mission.sams[self.lane].long:
            return PRE_APPROACHES[APPROACHES.index(self.lane)]
        return self.lane

    def _beyond(self, pre_approach: Area) -> float:
        return min(self.attempts[area] for area in APPROACHES if RANGE[pre_approach][area] == 1)

    def _scheme(self, size: int, escorts: int, role: Role, harms: int, wishes: Sequence[Store]) -> Scheme:
        content, mission = self.content, self.mission
        strikers = size - escorts
        skill = round(sum(self.skills[:strikers]) / strikers)
        mean = 0.0
        for store, distance in FIRING_RANGE.items():
            if count := min(wishes.count(store) * strikers, self.armoury.left(store)):
                mean += count * self._hits(store, distance, skill, Store.N_POD in wishes)

        start = self._start(role)
        goes_in = any(store in BOMBS for store in wishes)
        attempts = self.attempts[start]
        if goes_in:
            attempts = 2 * self.attempts[self.lane] + self.attempts[Area.TARGET]
        attempts *= min(1.0, 0.4 + 0.15 * strikers)
        attempts *= max(0.2, 1 - 0.9 * harms * strikers * self.harm_hits / max(attempts, 1))
        bounces = max(0.0, self.migs - 2 * escorts + (0.5 if self.migs and not escorts else 0))
        risk = attempts * stakes.harm(content, self.sam_fire) + 1.4 * bounces + 0.35 * self.migs
        stopped = (0.7 * attempts * sum(self.sam_fire) + 0.45 * bounces) / strikers
        if goes_in:
            risk += strikers * stakes.harm(content, self.aaa_fire)
            stopped += sum(self.aaa_fire)
        # Some of those who are stopped have a second chance.
        mean *= max(0.1, 1 - 0.7 * stopped)

        needed, target = mission.hits_needed, mission.target
        kills = min(escorts, self.migs) * 0.5 * content.scoring.mig_kill
        hits = [min(max(0.0, mean + luck * sqrt(mean) * 0.95), needed) for luck in SPREAD]
        fortunes = [count * target.points + (target.bonus if count == needed else 0) + kills for count in hits]
        return Scheme(size, escorts, role, harms, start, _worth(content, mission, size, fortunes, risk))
