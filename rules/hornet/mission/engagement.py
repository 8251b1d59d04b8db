"""§10.0: who fights whom."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from rules.core.content import look_up
from rules.core.decisions import Orders, of_kind
from rules.core.rolls import Modifier
from rules.hornet.mission.aces import old_victims
from rules.hornet.model import events
from rules.hornet.model.aircraft import Hornet, Mig
from rules.hornet.model.areas import AIR_COMBAT, APPROACHES, TARGET_AREA
from rules.hornet.model.battle import Battle, Engagement
from rules.hornet.model.effects import RollKind
from rules.hornet.model.mission import Mission, Sortie
from rules.hornet.model.orders import Cover, Engage
from rules.hornet.model.phase import Phase
from rules.hornet.model.vocabulary import Style

STYLES = tuple(Style)
MIGS_PER_ESCORT = 2
_NEXT_TO_PICK = dict(pairwise(STYLES))


def roll_positioning(sortie: Sortie, orders: Orders) -> Phase:
    """§10.0: roll for who has the advantage at long range. A higher total favours the enemy."""
    mission = sortie.mission
    quality = sortie.content.qualities[mission.setup.enemy.quality]
    modifiers = [Modifier(f"{quality.name} pilots", quality.positioning), *mission.card_modifiers(RollKind.POSITIONING)]
    roll = sortie.roll("positioning", "10.0", modifiers)
    result = mission.battle.positioning = look_up(sortie.content.air_combat.positioning, roll.total)
    sortie.record(events.PositioningRolled(roll, result))
    return Phase.ENGAGE


def post_wingmen(sortie: Sortie, orders: Orders) -> Phase:
    mission = sortie.mission
    for order in of_kind(orders, Cover):
        if order.leader is not None:
            mission.fight.wingmen[order.leader] = order.hornet
            sortie.record(events.WingmanPosted(mission.hornet(order.leader).who, mission.hornet(order.hornet).who))
    return Phase.ENGAGE


def hornet_can_act(hornet: Hornet) -> bool:
    """Whether a Hornet may pick a MiG, fire, or be a Wingman."""
    return hornet.present and not hornet.damaged and not hornet.near_miss


def mig_can_attack(mig: Mig, step: int) -> bool:
    """Whether a MiG may pick a Hornet, and so counts toward the 2:1 ratio."""
    return mig.present and not mig.damaged and not mig.near_miss and mig.type.value(step) is not None


def front_line(mission: Mission) -> list[Hornet]:
    """The escorts that MiGs can engage: all but the Wingmen."""
    wingmen = mission.fight.wingmen.values()
    return [hornet for hornet in mission.escorts if hornet.number not in wingmen]


def _free_migs(battle: Battle, migs: Sequence[Mig]) -> list[Mig]:
    engaged = [engagement.mig for engagement in battle.engagements]
    return [mig for mig in migs if mig.present and mig.number not in engaged]


def free_migs(mission: Mission) -> list[Mig]:
    battle = mission.fight
    return _free_migs(battle, battle.migs)


def _free(battle: Battle, escorts: Sequence[Hornet]) -> list[Hornet]:
    busy = [engagement.hornet for engagement in battle.engagements]
    busy += battle.wingmen.values()
    return [hornet for hornet in escorts if hornet.number not in busy]


def free_hornets(mission: Mission) -> list[Hornet]:
    return _free(mission.fight, mission.escorts)


def pickers(mission: Mission) -> list[Hornet]:
    """The Hornets whose turn it is to pick a MiG."""
    battle = mission.fight
    style = battle.picking
    in_turn = [hornet for hornet in mission.escorts if hornet.aviator.style is style and hornet_can_act(hornet)]
    return _free(battle, in_turn) if in_turn else []


def victims(mission: Mission) -> dict[int, Engagement]:
    """The engagement that each MiG fires in, which is its first, by the MiG's number."""
    return {engagement.mig: engagement for engagement in reversed(mission.fight.engagements)}


def opponents(mission: Mission) -> dict[int, int]:
    """The MiG that each escort fires at, which is the first that it engaged, by the Hornet's number."""
    engagements = reversed(mission.fight.engagements)
    return {engagement.hornet: engagement.mig for engagement in engagements if not engagement.bounce}


def engage(sortie: Sortie, orders: Orders) -> Phase:
    """One Style's turn: its Hornets pick, then its MiGs."""
    mission = sortie.mission
    battle = mission.fight
    for order in of_kind(orders, Engage):
        _pair(sortie, mission.hornet(order.hornet), battle.mig(order.mig), by_mig=False)
    in_turn = [mig for mig in battle.migs if mig.style is battle.picking and _hunts(mission, mig)]
    hunting = _free_migs(battle, in_turn) if in_turn else []
    if hunting and mission.flying:
        for mig in sortie.dice.sample("mig order", hunting, len(hunting)):
            prey = (mig.ace and old_victims(mig, [*front_line(mission), *mission.strikers])) or _prey(mission)
            _pair(sortie, sortie.dice.pick("mig's pick", prey), mig, by_mig=True)
    if battle.picking not in _NEXT_TO_PICK:
        return Phase.EVADE_MIGS
    battle.picking = _NEXT_TO_PICK[battle.picking]
    return Phase.ENGAGE


def _hunts(mission: Mission, mig: Mig) -> bool:
    return mig_can_attack(mig, mission.air_step) and not mission.holds_course(mig)


def _pair(sortie: Sortie, hornet: Hornet, mig: Mig, by_mig: bool) -> None:
    battle = sortie.mission.fight
    bounce = not battle.en_route and hornet.area is not AIR_COMBAT
    battle.engagements.append(Engagement(hornet.number, mig.number, bounce))
    if sortie.recorded:
        sortie.record(events.Engaged(hornet.who, mig.who, by_mig, bounce))


def _prey(mission: Mission) -> list[Hornet]:
    """The Hornets among which the next MiG picks at random."""
    if free := free_hornets(mission):
        return _least(free, _priority)
    battle = mission.fight
    hunted = [each.hornet for mig, each in victims(mission).items() if _hunts(mission, battle.mig(mig))]
    attackers = hunted.count
    escorts, strikers = front_line(mission), mission.strikers
    if strikers and all(attackers(hornet.number) >= MIGS_PER_ESCORT for hornet in escorts):
        return _least(strikers, lambda hornet: (attackers(hornet.number), _depth(hornet)))
    return _least(escorts, lambda hornet: (attackers(hornet.number), *_priority(hornet)))


def _priority(hornet: Hornet) -> tuple[int]:
    """A MiG's order of preference: damaged Hornets first, then Defensive, Normal and Aggressive ones."""
    return (0 if hornet.damaged else len(STYLES) - STYLES.index(hornet.style),)


def _depth(hornet: Hornet) -> int:
    """A MiG's order of preference among strikers: the Target Area, the Approaches, then the Pre-Approaches."""
    if hornet.area is TARGET_AREA:
        return 0
    return 1 if hornet.area in APPROACHES else 2


def _least(hornets: Sequence[Hornet], rank: Callable[[Hornet], tuple[int, ...]]) -> list[Hornet]:
    """The Hornets that share the lowest rank."""
    if len(hornets) == 1:
        return list(hornets)
    ranks = list(map(rank, hornets))
    lowest = min(ranks)
    return [hornet for hornet, own in zip(hornets, ranks, strict=True) if own == lowest]
