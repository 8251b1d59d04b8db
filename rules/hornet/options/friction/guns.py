"""F.6, F.7: every burst spends ammunition, and may jam the gun for the rest of the mission."""

from collections.abc import Sequence

from rules.core.events import Event, Who
from rules.core.rolls import Roll
from rules.hornet.model.aircraft import Hornet
from rules.hornet.model.events import FirePositionRolled, GroundAttacked, WingmanCovered
from rules.hornet.model.mission import Sortie
from rules.hornet.options.friction import events
from rules.hornet.options.friction.chances import PERCENTILE, Jam, cannon_jam, machine_gun_jam
from rules.hornet.options.friction.state import Friction
from rules.hornet.options.friction.tables import Burst, friction_tables


def check_guns(sortie: Sortie, shots: Sequence[Event]) -> None:
    """Spend ammunition and roll for a jam after each burst. A jam stops later shots, never the one that caused it."""
    mission, state, tables = sortie.mission, sortie.mission.option(Friction), friction_tables(sortie.content)
    hornets = {hornet.who: hornet for hornet in mission.hornets}
    for shot in shots:
        match shot:
            case GroundAttacked(store=None):
                _fire_cannon(sortie, hornets[shot.hornet], tables.bursts.strafing)
            case WingmanCovered():
                _fire_cannon(sortie, hornets[shot.wingman], tables.bursts.wingman)
            case FirePositionRolled(by_mig=True) if mission.air_step > 1:
                _fire_enemy_guns(sortie, shot.shooter, hornets[shot.victim])
            case FirePositionRolled() if mission.air_step > 1 and shot.shooter in hornets:
                hornet = hornets[shot.shooter]
                _fire_cannon(sortie, hornet, state.bursts.get(hornet.number, Burst.NORMAL))


def _fire_cannon(sortie: Sortie, hornet: Hornet, burst: Burst) -> None:
    content, mission, state = sortie.content, sortie.mission, sortie.mission.option(Friction)
    if not hornet.present or hornet.damaged or state.cannon_silent(hornet):
        return
    spent = friction_tables(content).bursts.ammunition.get(burst, 0)
    state.ammunition[hornet.number] = max(0, state.ammunition_of(content, hornet) - spent)
    jam = cannon_jam(friction_tables(content).jams, burst, state.band_of(content, mission, hornet))
    if _jams(sortie, hornet.who, burst, jam, "F.6"):
        state.jammed.append(hornet.number)
    elif state.cannon_silent(hornet):
        sortie.record(events.CannonEmptied(hornet.who))


def _fire_enemy_guns(sortie: Sortie, shooter: Who, victim: Hornet) -> None:
    content, mission, state = sortie.content, sortie.mission, sortie.mission.option(Friction)
    mig = next(mig for mig in mission.fight.migs if mig.who == shooter)
    if mig.present and not mig.damaged and (burst := state.enemy_burst(content, mig)):
        jam = machine_gun_jam(friction_tables(content).jams, burst, state.band_of(content, mission, victim))
        if _jams(sortie, shooter, burst, jam, "F.7"):
            state.jammed_migs.append(mig.number)


def _jams(sortie: Sortie, aircraft: Who, burst: Burst, jam: Jam, section: str) -> bool:
    roll = Roll.of(sortie.dice.roll(f"jam {aircraft.id}", PERCENTILE), section)
    sortie.record(events.JamRolled(aircraft, burst, roll, jam, jam.on(roll.die)))
    return jam.on(roll.die)
