"""When the staff would evade, and how it answers a card."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rules.core.decisions import Advice
from rules.core.prose import signed
from rules.hornet.decisions.evasion import gives_something_up
from rules.hornet.decisions.mission_events import open_choice
from rules.hornet.mission import odds
from rules.hornet.mission.engagement import opponents
from rules.hornet.mission.evasion import threatened
from rules.hornet.model import effects
from rules.hornet.model.aircraft import Hornet
from rules.hornet.model.areas import RANGE, Area
from rules.hornet.model.content import BaseContent
from rules.hornet.model.effects import RollKind
from rules.hornet.model.mission import Mission
from rules.hornet.model.orders import Choose, Evade
from rules.hornet.model.outcomes import on_table
from rules.hornet.model.vocabulary import Installation, Store, Threat
from rules.hornet.staff import stakes
from rules.hornet.staff.dogfighting import profit
from rules.hornet.staff.routes import firepower

LOST_ATTACK = 0.7
"""The share of an attack's worth that is gone for good when it is put off."""


def evade(hornets: Sequence[Hornet], threat: Threat) -> list[Evade]:
    return [Evade(hornet.number, threat, True) for hornet in hornets]


def _shot_worth(content: BaseContent, mission: Mission, hornet: Hornet, evasive: Hornet, threat: Threat) -> float:
    """What the Hornet would give up by evading. `evasive` is the same Hornet, doing so."""
    if not gives_something_up(content, mission, hornet, threat):
        return 0.0
    if hornet.area is Area.AIR_COMBAT:
        mig = mission.fight.mig(opponents(mission)[hornet.number])
        return 0.4 * (profit(content, mission, hornet, mig) - profit(content, mission, evasive, mig))
    hits = min(firepower(content, mission, hornet)[RANGE[hornet.area][Area.TARGET]], mission.hits_needed - mission.hits)
    harms = hornet.count(Store.HARM) if threat is Threat.MIGS else 0
    return LOST_ATTACK * hits * stakes.hit_worth(mission) + 0.5 * harms


def _should_evade(content: BaseContent, mission: Mission, hornet: Hornet, threat: Threat) -> bool:
    pressing = odds.incoming(content, mission, hornet, threat)
    if not any(pressing):
        return False
    evasive = replace(hornet, evasive=True)
    evading = odds.incoming(content, mission, evasive, threat)
    saved = stakes.harm(content, pressing, hornet.damaged) - stakes.harm(content, evading, hornet.damaged)
    return saved > 0 and saved >= (1 - sum(pressing)) * _shot_worth(content, mission, hornet, evasive, threat)


def evasions(threat: Threat, content: BaseContent, mission: Mission) -> Iterator[Advice]:
    hornets = threatened(mission, threat)
    careful = [hornet for hornet in hornets if _should_evade(content, mission, hornet, threat)]
    if all(hornet.area is Area.AIR_COMBAT for hornet in hornets):
        penalty = signed(content.air_combat.evasive)
        everyone = Advice("evade", "Evade", f"{penalty} to their shots, and to ours.", evade(hornets, threat))
        nobody = Advice("press-on", "Press on", "Both sides shoot at their best.", [])
    else:
        why = "The safest course, at the cost of this Step's attack."
        everyone = Advice("break-off-and-evade", "Break off and evade", why, evade(hornets, threat))
        nobody = Advice("press-on", "Press on", "Takes the fire, and keeps the attack.", [])
    if 0 < len(careful) < len(hornets):
        yield Advice(
            "evade-where-it-pays", "Evade where it pays", "Those with the least to lose evade.", evade(careful, threat)
        )
    yield from (everyone, nobody) if careful else (nobody, everyone)


HIGHER_IS_BETTER = (
    RollKind.HORNET_LONG_RANGE,
    RollKind.HORNET_DOGFIGHT,
    RollKind.GROUND_ATTACK,
    RollKind.RESCUE,
    RollKind.PILOT_CHECK,
    RollKind.HORNET_CHECK,
)
ROLL_WORTH = {RollKind.GROUND_ATTACK: 2.5, RollKind.MIG_FIRE: 1.0, RollKind.LOCK_ON: 0.8, RollKind.HORNET_DOGFIGHT: 0.7}


def _effect_worth(content: BaseContent, mission: Mission, effect: effects.Lasting | effects.Instant) -> float:
    outbound = mission.step == 0
    match effect:
        case effects.Modify(roll=RollKind.LANDING) if not outbound:
            return -0.1 * effect.value * stakes.loss_cost(content) * sum(hornet.damaged for hornet in mission.hornets)
        case effects.Modify(roll=RollKind.RESCUE) if not outbound:
            waiting = sum(hornet.crash_site is not None and hornet.fate is None for hornet in mission.hornets)
            return 0.1 * effect.value * stakes.loss_cost(content) * waiting
        case effects.Modify(roll=RollKind.GROUND_ATTACK | RollKind.LOCK_ON) if mission.air_only:
            return 0.0
        case effects.Modify(roll=RollKind.AAA) | effects.SupportStrike(aim=Installation.AAA) if not mission.aaa.level:
            return 0.0
        case effects.Modify():
            return effect.value * ROLL_WORTH.get(effect.roll, 0.4) * (1 if effect.roll in HIGHER_IS_BETTER else -1)
        case effects.Points():
            return effect.value * (0.6 if effect.if_destroyed else 1)
        case effects.GroundFire():
            shot = on_table(content.sams.results, effect.value)
            return -effect.hornets * (stakes.harm(content, shot) + outbound * 3 * shot.hit)
        case effects.LoseStore():
            return -1.2 * outbound * min(effect.hornets, len(mission.flying))
        case effects.TurnBack():
            return -3.5 * outbound
        case effects.Dogfight() | effects.MoreMigs():
            return -0.7 * len(effect.enemies)
        case effects.Tomcats() | effects.FewerMigs():
            return 1.0 * effect.count
        case effects.SupportStrike():
            return 1.5 * effect.attacks
        case effects.Toughness():
            return -1.5 * effect.value
        case effects.Intelligence():
            return 0.2 * effect.value
        case effects.MobileSams():
            return -0.3 * effect.levels
        case _:
            return -0.5


def card_choices(content: BaseContent, mission: Mission) -> Iterator[Advice]:
    choice = open_choice(mission)
    assert choice is not None
    worths = [sum(_effect_worth(content, mission, effect) for effect in branch.effects) for branch in choice.options]
    for rank, branch in enumerate(sorted(range(len(worths)), key=lambda branch: -worths[branch])):
        why = "" if rank else "The staff's choice."
        order = Choose(len(mission.frames[-1].effects), branch)
        yield Advice(f"{order.key}.{branch}", choice.options[branch].label, why, [order])
