"""Exact chances, from the same modifiers as the real rolls."""

from collections.abc import Sequence

from rules.core.rolls import chance, total_of
from rules.hornet.mission import defences, fire_position
from rules.hornet.mission.aces import elusiveness
from rules.hornet.mission.engagement import victims
from rules.hornet.model.aircraft import Hornet, Mig
from rules.hornet.model.areas import Area
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Mission
from rules.hornet.model.outcomes import NO_SHOT, Outcomes, on_table, on_table_if, worst_of
from rules.hornet.model.vocabulary import Threat


def hornet_fire_position(content: BaseContent, mission: Mission, hornet: Hornet, mig: Mig) -> float:
    return hornet_fire_positions(content, mission, hornet, (mig,))[0]


def hornet_fire_positions(content: BaseContent, mission: Mission, hornet: Hornet, migs: Sequence[Mig]) -> list[float]:
    """The Hornet's chance of a Fire Position on each of these MiGs."""
    if not fire_position.hornet_has_a_shot(mission, hornet):
        return [0] * len(migs)
    needed = content.air_combat.fire_position
    against_each = fire_position.hornet_modifiers_against(content, mission, hornet, migs)
    return [chance(needed, total_of(modifiers)) for modifiers in against_each]


def hornet_shot(content: BaseContent, mission: Mission, hornet: Hornet, mig: Mig) -> Outcomes:
    missiles = fire_position.salvo(hornet, mission.air_step)
    bonus = total_of([*fire_position.hornet_result_modifiers(content, mission, hornet, missiles), *elusiveness(mig)])
    return on_table(content.air_combat.results, bonus).times(hornet_fire_position(content, mission, hornet, mig))


def mig_shot(content: BaseContent, mission: Mission, mig: Mig, hornet: Hornet, bounce: bool) -> Outcomes:
    if mig.damaged or mig.near_miss or not fire_position.mig_has_a_shot(mission, mig):
        return NO_SHOT
    bonus = total_of(fire_position.mig_modifiers(content, mission, mig, hornet, bounce))
    tables = content.air_combat
    result_bonus = total_of(fire_position.mig_result_modifiers(mission, mig))
    return on_table_if(chance(tables.fire_position, bonus), tables.results, result_bonus)


def lock_on(content: BaseContent, mission: Mission, at: Area, hornet: Hornet) -> float:
    return chance(content.sams.lock_on, total_of(defences.lock_on_modifiers(content, mission, at, hornet)))


def sam_shot(content: BaseContent, hornet: Hornet) -> Outcomes:
    """The odds of a SAM's result roll, once it has locked on."""
    return on_table(content.sams.results, total_of(defences.sam_result_modifiers(content, hornet)))


def aaa_shot(content: BaseContent, mission: Mission, hornet: Hornet) -> Outcomes:
    return on_table(content.aaa.results, total_of(defences.aaa_modifiers(content, mission, hornet)))


def incoming(content: BaseContent, mission: Mission, hornet: Hornet, threat: Threat) -> Outcomes:
    """The odds of the worst result among all the shots about to be taken at a Hornet, if none is stopped first."""
    for option in mission.options:
        if (replaced := option.incoming(content, mission, hornet, threat)) is not None:
            return replaced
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
    return worst_of(shots)
