"""Exact chances, from the same modifiers as the real rolls."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rules.core.content import DIE_FACES, look_up
from rules.core.rolls import chance, total_of
from rules.hornet import defences, fire_position
from rules.hornet.aircraft import Hornet, Mig
from rules.hornet.areas import Area
from rules.hornet.content import Content
from rules.hornet.engagement import victims
from rules.hornet.mission import Mission
from rules.hornet.terms import Result, Threat


class Outcomes(NamedTuple):
    """The chance of each result of one shot."""

    near_miss: float
    damaged: float
    destroyed: float

    @property
    def hit(self) -> float:
        return self.damaged + self.destroyed

    def times(self, factor: float) -> "Outcomes":
        return Outcomes(self.near_miss * factor, self.damaged * factor, self.destroyed * factor)


NO_SHOT = Outcomes(0, 0, 0)


@lru_cache(maxsize=512)
def on_table(table: Sequence[Result], bonus: int) -> Outcomes:
    results = [look_up(table, face + bonus) for face in range(1, DIE_FACES + 1)]
    return Outcomes(*(results.count(kind) / DIE_FACES for kind in (Result.NEAR_MISS, Result.DAMAGED, Result.DESTROYED)))


def hornet_fire_position(content: Content, mission: Mission, hornet: Hornet, mig: Mig) -> float:
    if not fire_position.hornet_has_a_shot(mission, hornet):
        return 0
    bonus = total_of(fire_position.hornet_modifiers(content, mission, hornet, mig))
    return chance(content.air_combat.fire_position, bonus)


def hornet_shot(content: Content, mission: Mission, hornet: Hornet, mig: Mig) -> Outcomes:
    bonus = total_of(fire_position.hornet_result_modifiers(content, fire_position.salvo(hornet, mission.air_step)))
    return on_table(content.air_combat.results, bonus).times(hornet_fire_position(content, mission, hornet, mig))


def mig_shot(content: Content, mission: Mission, mig: Mig, hornet: Hornet, bounce: bool) -> Outcomes:
    if mig.damaged or mig.near_miss or not fire_position.mig_has_a_shot(mission, mig):
        return NO_SHOT
    bonus = total_of(fire_position.mig_modifiers(content, mission, mig, hornet, bounce))
    result = on_table(content.air_combat.results, total_of(fire_position.mig_result_modifiers(mission, mig)))
    return result.times(chance(content.air_combat.fire_position, bonus))


def lock_on(content: Content, mission: Mission, at: Area, hornet: Hornet) -> float:
    return chance(content.sams.lock_on, total_of(defences.lock_on_modifiers(content, mission, at, hornet)))


def sam_shot(content: Content, hornet: Hornet) -> Outcomes:
    """Once locked on."""
    return on_table(content.sams.results, total_of(defences.sam_result_modifiers(content, hornet)))


def aaa_shot(content: Content, mission: Mission, hornet: Hornet) -> Outcomes:
    return on_table(content.aaa.results, total_of(defences.aaa_modifiers(content, mission, hornet)))


def incoming(content: Content, mission: Mission, hornet: Hornet, threat: Threat) -> Outcomes:
    """The worst that comes of all the shots about to be taken at a Hornet, if none is stopped first."""
    if threat is Threat.AAA:
        shots = [aaa_shot(content, mission, hornet)]
    elif threat is Threat.SAMS:
        shots = [sam_shot(content, hornet) for lock in mission.locks if lock.hornet == hornet.number]
    else:
        shots = [
            mig_shot(content, mission, mission.fight.mig(mig), hornet, engagement.bounce)
            for mig, engagement in victims(mission).items()
            if engagement.hornet == hornet.number
        ]
    untouched = unhit = alive = 1.0
    for shot in shots:
        untouched *= 1 - shot.hit - shot.near_miss
        unhit *= 1 - shot.hit
        alive *= 1 - shot.destroyed
    return Outcomes(unhit - untouched, alive - unhit, 1 - alive)
