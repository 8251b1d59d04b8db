"""How the rest of a strike would go from a position, in closed form.

Each Hornet takes the shortest way to where its weapons reach, attacks until they are gone or the Target is, and leaves.
"""

from collections.abc import Container, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, reduce
from itertools import accumulate, pairwise, zip_longest
from math import exp
from operator import mul
from statistics import fmean

from rules.core.copying import changed
from rules.core.rolls import chance, total_of
from rules.hornet.mission import odds
from rules.hornet.mission.defences import covered
from rules.hornet.mission.engagement import MIGS_PER_ESCORT, mig_can_attack
from rules.hornet.mission.fire_position import salvo
from rules.hornet.mission.ground_attack import TARGET, attack_modifiers, thresholds
from rules.hornet.model.aims import Aim
from rules.hornet.model.aircraft import Hornet
from rules.hornet.model.areas import ADJACENT, APPROACHES, DEFENDED, RANGE, TARGET_AREA, Area
from rules.hornet.model.content import BaseContent
from rules.hornet.model.effects import Points
from rules.hornet.model.mission import Mission
from rules.hornet.model.orders import Attack
from rules.hornet.model.outcomes import NO_SHOT, Outcomes, worst_of
from rules.hornet.model.phase import Phase
from rules.hornet.model.sams import Sams, Site
from rules.hornet.model.vocabulary import BOMBS, HARPOON, STEPS, Density, Store, Threat
from rules.hornet.staff import stakes, wear
from rules.hornet.staff.dilemmas import Forecast

Hits = Sequence[float]
"""The chance of no hit, of one, of two and so on."""
_Attempts = dict[Area, dict[Area, float]]
"""For each area, the lock-on attempts on one Hornet there, by the area that they come from."""

_NO_HITS: Hits = (1.0,)

LOST_AFTER_DAMAGE = 0.15
"""The chance that a damaged Hornet is hit again or crashes on landing."""
FIRES_FIRST = 0.7
"""The share of the engaged MiGs that get their shot off."""
_AIR_COMBAT_IS_OVER = (Phase.HARMS, Phase.EVADE_SAMS, Phase.EVADE_AAA, Phase.ATTACK)
_SAMS_HAVE_FIRED = (Phase.EVADE_AAA, Phase.ATTACK)
_INWARD = {
    area: min((near for near in ADJACENT[area] if near in RANGE), key=RANGE[TARGET_AREA].__getitem__) for area in RANGE
}
"""The next area on the shortest way to the Target."""


def as_if(mission: Mission, changes: Mapping[int, Hornet]) -> Mission:
    """A copy of the mission to read, with some Hornets replaced."""
    return changed(mission, hornets=[changes.get(hornet.number, hornet) for hornet in mission.hornets])


def casualties(content: BaseContent, shot: Outcomes, damaged: bool = False) -> Forecast:
    """What one shot at a Hornet costs. Its `loss` is the Hornets lost."""
    lost = shot.destroyed + shot.damaged * (1 if damaged else LOST_AFTER_DAMAGE)
    worn = wear.DAMAGED * (shot.hit - lost) + wear.CLOSE_CALL * shot.near_miss
    return Forecast(loss=lost, points=lost * (stakes.LOSS_TO_THE_CAMPAIGN - stakes.loss_cost(content)), wear=worn)


def _together(one: Hits, other: Hits) -> Hits:
    if one is _NO_HITS:
        return other
    both = [0.0] * (len(one) + len(other) - 1)
    for mine, my_chance in enumerate(one):
        for hits, their_chance in enumerate(other, mine):
            both[hits] += my_chance * their_chance
    return both


def _up_to(most: int, hits: Hits) -> Hits:
    """Exactly `most` + 1 chances, the last being that of `most` hits or more."""
    return [*hits[:most], *[0.0] * (most - len(hits)), sum(hits[most:])]


def _together_up_to(one: Hits, other: Hits) -> Hits:
    """`_together` for two results of `_up_to`, giving a third. It is quicker, as it never parts the highest totals."""
    backwards = other[::-1]
    exactly = [sum(map(mul, one, backwards[skipped:])) for skipped in range(len(other) - 1, 0, -1)]
    return [*exactly, sum(map(mul, one, accumulate(backwards)))]


@lru_cache(maxsize=1024)
def _hits_of(rolls: tuple[tuple[Sequence[int], int], ...]) -> Hits:
    """Each roll is the totals that it needs, and its bonus."""
    total = _NO_HITS
    for totals, bonus in rolls:
        at_least = [chance(needed, bonus) for needed in totals]
        total = _together(total, [more - fewer for more, fewer in pairwise([1.0, *at_least, 0.0])])
    return tuple(total)


@lru_cache(maxsize=256)
def _survivors(sams: Sams, attacks: tuple[Hits, ...]) -> Mapping[Site, float]:
    """The chance of each site that may stand after these attacks."""
    chances: dict[Site, float] = {}
    for count, likely in enumerate(reduce(_together, attacks, _NO_HITS)):
        for site in sams.after_hits(count).sites:
            chances[site] = chances.get(site, 0) + likely
    return chances


def _hits(content: BaseContent, mission: Mission, hornet: Hornet, weapons: Sequence[Store | None], aim: Aim) -> Hits:
    rolls = {}
    for weapon in dict.fromkeys(weapons):
        bonus = total_of(attack_modifiers(content, mission, hornet, weapon, aim))
        rolls[weapon] = (thresholds(content, weapon, RANGE[hornet.area][aim.area]), bonus)
    return _hits_of(tuple(map(rolls.__getitem__, weapons)))


@dataclass(slots=True)
class _Site:
    """A SAM site as it may stand after the HARMs have struck."""

    at: Area
    value: int
    weight: float
    """The chance that it stands at this size, times its weapon's menace."""
    covered: Sequence[Area]


def _sites_after(content: BaseContent, mission: Mission, area: Area, harms: Sequence[Attack]) -> list[_Site]:
    attacks = [
        _hits(content, mission, mission.hornet(order.hornet), [order.store], order.aim)
        for order in harms
        if order.aim and order.aim.area is area
    ]
    values = content.sams.values
    return [
        _Site(area, values[site], likely * mission.battery(area, site).menace, covered(mission, site, area))
        for site, likely in _survivors(mission.sams[area], tuple(attacks)).items()
    ]


def _situation(hornet: Hornet) -> Hashable:
    """Which Hornet it is, and all that a projection changes in a striker."""
    return hornet.number, hornet.area, hornet.did_not_move, hornet.evasive, hornet.high_visibility, hornet.near_miss


@dataclass(slots=True)
class Workings:
    """What a projection works out about a position, which another can reuse if a card has changed only part of it.

    None of it depends on how many hits the Target still needs.
    """

    sites: Sequence[_Site]
    fired_harms: Container[int]
    way_out: Area
    """The safest Approach."""
    lock_ons: dict[Hashable, float] = field(default_factory=dict)
    """This and the next two are the odds looked up so far, by the Hornet's situation."""
    aaa_shots: dict[Hashable, Outcomes] = field(default_factory=dict)
    attacks: dict[Hashable, Hits] = field(default_factory=dict)

    @classmethod
    def of(cls, content: BaseContent, mission: Mission, harms: Sequence[Attack]) -> "Workings":
        defended = [area for area, sams in mission.sams.items() if sams.sites]
        sites = [site for area in defended for site in _sites_after(content, mission, area, harms)]
        fired = {order.hornet for order in harms} | {hornet.number for hornet in mission.hornets if hornet.fired_harm}
        attempts = stakes.lock_attempts(content, mission, 4)
        return cls(sites, fired, min(APPROACHES, key=attempts.__getitem__))


@dataclass(slots=True)
class _Volley:
    """The weapons that a Hornet releases together."""

    weapons: tuple[Store | None, ...]
    reach: int
    held: float = 1.0
    """The chance that he is unhurt and still has them."""
    scored: Hits = field(default_factory=lambda: [0.0])
    """The chance that they have been released, for each number of hits."""

    @property
    def hits(self) -> Hits:
        return [1 - sum(self.scored[1:]), *self.scored[1:]]


@dataclass(slots=True)
class _Striker:
    hornet: Hornet
    """A copy, which the projection moves."""
    volleys: list[_Volley]
    """The shortest in reach first."""
    there: float = 1.0
    """The chance that he is where `hornet` has him, not on his way home."""


@lru_cache(maxsize=256)
def _bombs_and_missiles(stores: tuple[Store, ...], naval: bool) -> tuple[tuple[Store, ...], tuple[Store, ...]]:
    """Those that can hit the Target."""
    guided = (Store.MAVERICK, HARPOON) if naval else (Store.MAVERICK,)
    return tuple(store for store in stores if store in BOMBS), tuple(store for store in stores if store in guided)


def _volleys(content: BaseContent, mission: Mission, hornet: Hornet) -> list[_Volley]:
    if hornet.damaged or mission.target_destroyed:
        return []
    bombs, missiles = _bombs_and_missiles(tuple(hornet.stores.values()), mission.target.naval)
    volleys = [_Volley(bombs, 0)] if bombs else []
    if missiles:
        volleys.append(_Volley(missiles, min(len(content.stores[store].hits) for store in missiles) - 1))
    is_coming_in = hornet.area in APPROACHES and hornet.came_from not in (None, *DEFENDED)
    return volleys or ([_Volley((None,), 0)] if hornet.area is TARGET_AREA or is_coming_in else [])


class _Projection:
    def __init__(self, content: BaseContent, mission: Mission, workings: Workings) -> None:
        self.content, self.mission, self.workings = content, mission, workings
        self.strikers = [_Striker(changed(hornet), _volleys(content, mission, hornet)) for hornet in mission.strikers]
        self.escorts = mission.escorts
        self.migs = 1.0
        """The share of the MiGs that are still in the fight."""
        self.hits_needed = mission.hits_needed
        self.hits_wanted = max(0, self.hits_needed - mission.hits)
        self.kills = 0.0
        self.shots = {False: [0.0, 0.0, 0.0], True: [0.0, 0.0, 0.0]}
        """The Near Misses, damage and kills to be expected on Hornets that are intact (False) and damaged (True)."""
        self._hits: Hits | None = None

    def run(self) -> Forecast:
        mission = self.mission
        for step in range(mission.step, STEPS + 1):
            if step > mission.step:
                self._move(step)
            is_fought = step == mission.step and mission.phase in _AIR_COMBAT_IS_OVER
            bounce = NO_SHOT if is_fought else self._dogfight(step)
            if remaining := [striker for striker in self.strikers if striker.there]:
                attempts = self._attempts([(striker.hornet.area, striker.there) for striker in remaining])
                for striker in remaining:
                    self._run_in(striker, step, bounce, attempts)
        hits = self._target_hits()
        job = self._finish_chance(hits)
        scored = sum(likely * min(mission.hits + count, self.hits_needed) for count, likely in enumerate(hits))
        bonus = mission.target.bonus + sum(card.value for _, card in mission.in_force(Points) if card.if_destroyed)
        total = Forecast(points=self.kills * self.content.scoring.mig_kill)
        for damaged, shots in self.shots.items():
            total = total.plus(casualties(self.content, Outcomes(*shots), damaged))
        points = total.points + scored * mission.target.points + job * bonus
        return Forecast(job, 1 - exp(-total.loss), points, total.wear)

    def _target_hits(self) -> Hits:
        """The last chance is that of enough hits, or more."""
        if self._hits is None:
            volleys = [volley for striker in self.strikers for volley in striker.volleys if len(volley.scored) > 1]
            each = [_up_to(self.hits_wanted, volley.hits) for volley in volleys]
            self._hits = reduce(_together_up_to, each) if each else _NO_HITS
        return self._hits

    def _finish_chance(self, hits: Hits) -> float:
        return sum(hits[self.hits_wanted :])

    def _move(self, step: int) -> None:
        """Those who still have weapons close in while the Target stands. The others leave, under fire if over it."""
        leaving = []
        for striker in self.strikers:
            if not striker.there:
                continue
            hornet, area = striker.hornet, striker.hornet.area
            volleys = striker.volleys if step < STEPS else [volley for volley in striker.volleys if volley.reach]
            staying = 0.0
            if volleys:
                standing = 1 - self._finish_chance(self._target_hits())
                staying = min(striker.there, standing * max([volley.held for volley in volleys]))
            if volleys and RANGE[area][TARGET_AREA] > volleys[0].reach:
                hornet.area = _INWARD[area]
            elif area is TARGET_AREA and step == STEPS:
                hornet.area = self.workings.way_out
            hornet.did_not_move = hornet.area is area and area in DEFENDED
            hornet.evasive = hornet.high_visibility = hornet.near_miss = False
            if area is TARGET_AREA:
                runner = changed(hornet, area=self.workings.way_out, did_not_move=False, evasive=True)
                leaving.append((runner, striker.there - staying))
            striker.there = staying
        if leaving:
            attempts = self._attempts([(hornet.area, likely) for hornet, likely in leaving])
            for hornet, likely in leaving:
                self._suffer(hornet, self._sam_fire(hornet, self._locks(hornet, attempts)), likely)

    def _suffer(self, hornet: Hornet, shot: Outcomes, likely: float) -> None:
        shots = self.shots[hornet.damaged]
        shots[0] += likely * shot.near_miss
        shots[1] += likely * shot.damaged
        shots[2] += likely * shot.destroyed

    def _dogfight(self, step: int) -> Outcomes:
        """One Step of air combat. Returns the MiGs' fire at each striker."""
        present = self.mission.battle.present
        if not present:
            return NO_SHOT
        content, mission = self.content, changed(self.mission, step=step)
        hunters = [mig for mig in present if mig_can_attack(mig, step)]
        count = self.migs * len(hunters)
        engaged = min(count, MIGS_PER_ESCORT * len(self.escorts))

        def fire_at(hornet: Hornet, bounce: bool) -> Outcomes:
            shots = [odds.mig_shot(content, mission, mig, hornet, bounce) for mig in hunters] or [NO_SHOT]
            return Outcomes(*map(fmean, zip(*shots, strict=True)))

        bounce = NO_SHOT
        if self.strikers and count > engaged:
            bounce = fire_at(self.strikers[0].hornet, True).times(min(1, (count - engaged) / len(self.strikers)))
        unhit, unkilled = 0.0, 0.0
        for place, hornet in enumerate(self.escorts):
            self._suffer(hornet, fire_at(hornet, False), FIRES_FIRST * engaged / len(self.escorts))
            if not hornet.damaged:
                shot = odds.hornet_shot(content, mission, hornet, present[place % len(present)])
                unhit, unkilled = unhit + shot.hit, unkilled + shot.destroyed
                spent = self.escorts[place] = changed(hornet, stores=dict(hornet.stores), spent={})
                for missile in salvo(hornet, step):
                    spent.release(missile, step, fired=True)
        left = self.migs * len(present)
        if unhit and left:
            put_out = left * (1 - exp(-unhit / max(left, 1)))
            self.kills += put_out * unkilled / unhit
            self.migs -= put_out / len(present)
        return bounce

    def _attempts(self, crowd: Sequence[tuple[Area, float]]) -> _Attempts:
        """`crowd` has each Hornet's area, and the chance that he is there."""
        hornets: dict[Area, float] = {}
        for area, there in crowd:
            hornets[area] = hornets.get(area, 0) + there
        attempts: _Attempts = {area: {} for area in hornets}
        for site in self.workings.sites:
            if hornets.keys().isdisjoint(site.covered):
                continue
            areas = [area for area in hornets if area in site.covered]
            in_reach = sum(map(hornets.__getitem__, areas))
            tries = site.weight * min(1.0, site.value / max(in_reach, 1))
            for area in areas:
                attempts[area][site.at] = attempts[area].get(site.at, 0) + tries
        return attempts

    def _locks(self, hornet: Hornet, attempts: _Attempts) -> float:
        locks, known, situation = 0.0, self.workings.lock_ons, _situation(hornet)
        for at, tries in attempts[hornet.area].items():
            if (at, situation) not in known:
                known[at, situation] = odds.lock_on(self.content, self.mission, at, hornet)
            locks += tries * known[at, situation]
        return min(locks, 1.5)

    def _aaa_fire(self, hornet: Hornet) -> Outcomes:
        known, situation = self.workings.aaa_shots, _situation(hornet)
        if situation not in known:
            known[situation] = odds.aaa_shot(self.content, self.mission, hornet)
        return known[situation]

    def _attack(self, hornet: Hornet, volley: _Volley) -> Hits:
        known, key = self.workings.attacks, (volley.weapons, _situation(hornet))
        if key not in known:
            known[key] = _hits(self.content, self.mission, hornet, volley.weapons, TARGET)
        return known[key]

    def _sam_fire(self, hornet: Hornet, locks: float) -> Outcomes:
        return odds.sam_shot(self.content, hornet).times(locks) if locks else NO_SHOT

    def _run_in(self, striker: _Striker, step: int, bounce: Outcomes, attempts: _Attempts) -> None:
        """One striker's Step: the fire that he meets, and then his attack."""
        content, mission, hornet = self.content, self.mission, striker.hornet
        phase = mission.phase if step == mission.step else None
        distance = RANGE[hornet.area][TARGET_AREA]
        missiles_only = step == mission.step and hornet.number in self.workings.fired_harms
        usable = [each for each in striker.volleys if each.reach >= distance and (each.reach or not missiles_only)]
        attacks = bool(usable) and not hornet.evasive and not hornet.near_miss
        target = hornet if attacks or hornet.evasive else changed(hornet, evasive=True)
        shots, presses_on = [bounce], 1.0
        if phase is Phase.EVADE_SAMS:
            shots.append(odds.incoming(content, mission, target, Threat.SAMS))
        elif attempts[hornet.area] and phase not in _SAMS_HAVE_FIRED:
            locks = self._locks(target, attempts)
            if attacks and usable[0].weapons[0] is None:
                # A cannon pass is not worth flying into a missile.
                presses_on = exp(-locks)
                shots.append(self._sam_fire(changed(hornet, evasive=True), locks))
            else:
                shots.append(self._sam_fire(target, locks))
        if hornet.area is TARGET_AREA and mission.aaa is not Density.NONE and phase is not Phase.ATTACK:
            shots.append(self._aaa_fire(target))
        shot = worst_of(shots)
        self._suffer(hornet, shot, striker.there)
        striker.there *= 1 - shot.hit
        for volley in striker.volleys:
            released = 0.0
            if attacks and volley is usable[0]:
                released = volley.held * presses_on * max(0.0, 1 - sum(shot))
                hits = self._attack(hornet, volley)
                volley.scored = [old + released * new for old, new in zip_longest(volley.scored, hits, fillvalue=0.0)]
                self._hits = None
            volley.held = max(0.0, volley.held * (1 - shot.hit) - released)


def project(content: BaseContent, mission: Mission, harms: Sequence[Attack] = ()) -> Forecast:
    """The outlook of a strike whose Hornets have moved for this Step, and will fire these HARMs in it."""
    return project_with(content, mission, Workings.of(content, mission, harms))


def project_with(content: BaseContent, mission: Mission, workings: Workings) -> Forecast:
    """Like `project`, from workings that hold for this mission. It adds to them."""
    return _Projection(content, mission, workings).run()
