"""§10.0: the shooting, in Style order."""

from typing import NamedTuple

from rules.core.content import look_up
from rules.core.decisions import Orders
from rules.core.rolls import Modifier, Term
from rules.hornet.mission import fire_position
from rules.hornet.mission.aces import elusiveness, remember
from rules.hornet.mission.damage import hit_hornet, hit_mig
from rules.hornet.mission.engagement import STYLES, front_line, opponents, victims
from rules.hornet.model import events
from rules.hornet.model.aircraft import Hornet, Mig, tomcat_who
from rules.hornet.model.battle import Engagement
from rules.hornet.model.effects import Tomcats
from rules.hornet.model.mission import Mission, Sortie
from rules.hornet.model.phase import Phase
from rules.hornet.model.tracers import AirShot
from rules.hornet.model.vocabulary import Positioning, Result, Store, Style


class Volley(NamedTuple):
    """Aircraft that fire at the same moment."""

    style: Style
    hornets: bool
    migs: bool


TOGETHER = [Volley(style, hornets=True, migs=True) for style in STYLES]
HORNETS_ONLY = [Volley(style, hornets=True, migs=False) for style in STYLES]
MIGS_ONLY = [Volley(style, hornets=False, migs=True) for style in STYLES]
LONG_RANGE_ORDER = {
    Positioning.HORNET_SURPRISE: HORNETS_ONLY,
    Positioning.HORNET_ADVANTAGE: HORNETS_ONLY + MIGS_ONLY,
    Positioning.EQUAL: TOGETHER,
    Positioning.MIG_ADVANTAGE: MIGS_ONLY + HORNETS_ONLY,
    Positioning.MIG_SURPRISE: MIGS_ONLY,
}


class Shot(NamedTuple):
    """A Fire Position that has yet to roll for its result."""

    hornet: Hornet
    mig: Mig
    by_mig: bool
    modifiers: list[Term]


def fire(sortie: Sortie, orders: Orders) -> Phase:
    """§10.0: each volley rolls its Fire Positions, and then the results of those that were made."""
    mission = sortie.mission
    positioning = mission.battle.positioning
    volleys = LONG_RANGE_ORDER[positioning] if mission.air_step == 1 and positioning else TOGETHER
    hornet_styles = {hornet.aviator.style for hornet in mission.escorts}
    mig_styles = {mig.style for mig in mission.fight.migs if mig.present}
    for volley in volleys:
        shots = _hornets_fire(sortie, volley.style) if volley.hornets and volley.style in hornet_styles else []
        shots += _migs_fire(sortie, volley.style) if volley.migs and volley.style in mig_styles else []
        for shot in shots:
            _resolve(sortie, shot)
    if mission.fight.en_route:
        return Phase.CARD
    _tomcats_fire(sortie)
    return Phase.HARMS


def _forfeits(sortie: Sortie, aircraft: Hornet | Mig) -> bool:
    """A Near Miss costs the next chance to fire, and is then over."""
    if not aircraft.near_miss:
        return False
    aircraft.near_miss = False
    sortie.record(events.ActionForfeited(aircraft.who))
    return True


def _launch(mission: Mission, hornet: Hornet) -> tuple[Store, ...]:
    missiles = fire_position.salvo(hornet, mission.air_step)
    for missile in missiles:
        hornet.release(missile, mission.step, fired=True)
    return missiles


def _hornets_fire(sortie: Sortie, style: Style) -> list[Shot]:
    content, mission = sortie.content, sortie.mission
    shooters = [hornet for hornet in front_line(mission) if hornet.aviator.style is style and not hornet.damaged]
    if not shooters or not mission.fight.present:
        return []
    opponent = opponents(mission)
    shots = []
    for hornet in shooters:
        if not fire_position.hornet_has_a_shot(mission, hornet) or _forfeits(sortie, hornet):
            continue
        if hornet.number not in opponent:
            continue
        mig = mission.fight.mig(opponent[hornet.number])
        if not mig.present:
            continue
        modifiers = fire_position.hornet_modifiers(content, mission, hornet, mig)
        roll = sortie.roll("hornet fire position", "10.0", modifiers, content.air_combat.fire_position)
        missiles = _launch(mission, hornet)
        if sortie.recorded:
            sortie.record(events.FirePositionRolled(hornet.who, mig.who, False, missiles, roll))
        if roll.made:
            result_modifiers = fire_position.hornet_result_modifiers(content, mission, hornet, missiles)
            shots.append(Shot(hornet, mig, False, [*result_modifiers, *elusiveness(mig)]))
    return shots


def _migs_fire(sortie: Sortie, style: Style) -> list[Shot]:
    content, mission = sortie.content, sortie.mission
    shooters = [mig for mig in mission.fight.migs if mig.style is style and mig.present and not mig.damaged]
    victim = victims(mission) if shooters else {}
    shots = []
    for mig in shooters:
        if not fire_position.mig_has_a_shot(mission, mig) or _forfeits(sortie, mig):
            continue
        hornet = _hornet_fired_at(mission, victim[mig.number]) if mig.number in victim else None
        if hornet is None:
            continue
        modifiers = fire_position.mig_modifiers(content, mission, mig, hornet, victim[mig.number].bounce)
        roll = sortie.roll("mig fire position", "10.0", modifiers, content.air_combat.fire_position)
        if sortie.recorded:
            sortie.record(events.FirePositionRolled(mig.who, hornet.who, True, (), roll))
        if roll.made and not _wingman_covers(sortie, hornet, mig):
            shots.append(Shot(hornet, mig, True, fire_position.mig_result_modifiers(mission, mig)))
    return shots


def _hornet_fired_at(mission: Mission, engagement: Engagement) -> Hornet | None:
    """The Hornet that a MiG fires at. A destroyed Leader's attackers turn on his Wingman; no others may change."""
    hornet = mission.hornet(engagement.hornet)
    if not hornet.present and hornet.number in mission.fight.wingmen:
        hornet = mission.hornet(mission.fight.wingmen[hornet.number])
    return hornet if hornet.present else None


def _wingman_covers(sortie: Sortie, leader: Hornet, mig: Mig) -> bool:
    """Whether the Leader's Wingman makes a Fire Position on the MiG, which cancels its attack."""
    content, mission = sortie.content, sortie.mission
    number = mission.fight.wingmen.get(leader.number)
    if number is None:
        return False
    wingman = mission.hornet(number)
    if not fire_position.hornet_has_a_shot(mission, wingman):
        return False
    modifiers = fire_position.hornet_modifiers(content, mission, wingman, mig)
    roll = sortie.roll("wingman", "10.0", modifiers, content.air_combat.fire_position)
    sortie.record(events.WingmanCovered(wingman.who, leader.who, mig.who, _launch(mission, wingman), roll))
    return roll.made


def _resolve(sortie: Sortie, shot: Shot) -> None:
    hornet, mig = shot.hornet, shot.mig
    shooter, victim = (mig, hornet) if shot.by_mig else (hornet, mig)
    if not victim.present:
        return
    roll = sortie.roll("mig result" if shot.by_mig else "hornet result", "10.0", shot.modifiers)
    result = look_up(sortie.content.air_combat.results, roll.total)
    if sortie.recorded:
        sortie.record(events.ShotResolved(shooter.who, victim.who, shot.by_mig, roll, result))
    _trace(sortie.mission, hornet, mig, shot.by_mig, result)
    if shot.by_mig:
        remember(mig, hornet, result)
        hit_hornet(sortie, hornet, result)
    else:
        hit_mig(sortie, mig, result, hornet)


def _trace(mission: Mission, hornet: Hornet | None, mig: Mig, by_mig: bool, result: Result) -> None:
    """Keep a shot at the target for this Step's picture."""
    if not mission.fight.en_route:
        mission.tracers.air.append(AirShot(hornet.number if hornet else None, mig.number, by_mig, result))


def _tomcats_fire(sortie: Sortie) -> None:
    """Each F-14 shoots at a random enemy: strike aircraft first, and the damaged last. Nobody shoots back."""
    content, mission = sortie.content, sortie.mission
    tomcats = sum([effect.count for _, effect in mission.in_force(Tomcats)])
    for number in range(1, tomcats + 1):
        present = mission.battle.present
        intact = [mig for mig in present if not mig.damaged]
        prey = [mig for mig in intact if mig.type.strike] or intact or present
        if not prey:
            return
        tomcat = tomcat_who(number)
        mig = sortie.dice.pick("tomcat's pick", prey)
        value = Modifier("F-14", content.air_combat.tomcat[mission.air_step - 1])
        modifiers = [value, *fire_position.target_modifiers(content, mission, mig)]
        roll = sortie.roll("tomcat fire position", "10.0", modifiers, content.air_combat.fire_position)
        sortie.record(events.FirePositionRolled(tomcat, mig.who, False, (), roll))
        if roll.made:
            roll = sortie.roll("tomcat result", "10.0")
            result = look_up(content.air_combat.results, roll.total)
            sortie.record(events.ShotResolved(tomcat, mig.who, False, roll, result))
            hit_mig(sortie, mig, result, tomcat)
            _trace(mission, None, mig, False, result)
