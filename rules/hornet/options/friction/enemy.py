"""F.4, F.5: a formation taken by surprise, and the fighter that joins late."""

from rules.core.decisions import Orders
from rules.core.rolls import Modifier
from rules.hornet.mission.engagement import roll_positioning
from rules.hornet.mission.inflight import next_mig_number
from rules.hornet.model.aircraft import Mig
from rules.hornet.model.cards import MAX_ENEMIES
from rules.hornet.model.mission import Sortie
from rules.hornet.model.phase import Phase
from rules.hornet.model.vocabulary import Positioning, Style
from rules.hornet.options.friction import events
from rules.hornet.options.friction.formations import Flier, formations
from rules.hornet.options.friction.state import Friction
from rules.hornet.options.friction.tables import friction_tables, set_piece_of


def take_positions(sortie: Sortie, orders: Orders) -> Phase:
    """F.4: in a set piece the enemy is surprised as printed, with no roll."""
    mission = sortie.mission
    if not mission.target.set_piece:
        onward = roll_positioning(sortie, orders)
        _check_surprise(sortie)
        return onward
    mission.battle.positioning = Positioning.HORNET_SURPRISE
    mission.option(Friction).surprised += [mig.number for mig in mission.battle.migs]
    sortie.record(events.SurpriseSprung([mig.who for mig in mission.battle.migs]))
    return Phase.ENGAGE


def _check_surprise(sortie: Sortie) -> None:
    """F.4: each formation rolls against surprise. Hornet Surprise catches all, and a MiG advantage none."""
    pilots, battle, state = (
        friction_tables(sortie.content).pilots,
        sortie.mission.battle,
        sortie.mission.option(Friction),
    )
    if battle.positioning in (Positioning.MIG_ADVANTAGE, Positioning.MIG_SURPRISE):
        return
    for formation in formations(state.fliers, battle.migs):
        if battle.positioning is not Positioning.HORNET_SURPRISE:
            leader = state.fliers[formation[0].number].pilot
            alertness = Modifier(f"{leader} leader", pilots.alertness.get(leader, 0))
            roll = sortie.roll("surprise", "F.4", [alertness], pilots.alert)
            sortie.record(events.SurpriseRolled([mig.who for mig in formation], roll))
            if roll.made:
                continue
        state.surprised += [mig.number for mig in formation]


def check_for_late_enemy(sortie: Sortie) -> None:
    """F.5: after movement, roll for a late fighter of the first fighters' type, while a fight goes on.

    A set piece rolls as printed, even when the first fighters are gone.
    """
    tables, mission, state = friction_tables(sortie.content).late_enemy, sortie.mission, sortie.mission.option(Friction)
    battle = mission.battle
    fighters = [mig for mig in battle.migs if not mig.type.strike]
    piece = set_piece_of(sortie.content, mission.target)
    first_step = piece.late_from if piece else tables.first_step
    due = mission.step >= first_step and not mission.frames and not state.late_enemy_came
    goes_on = mission.flying if piece else battle.present
    if not due or not fighters or not goes_on or len(battle.migs) >= MAX_ENEMIES:
        return
    waited = Modifier("later Step", tables.per_step * (mission.step - first_step))
    roll = sortie.roll("late enemy", "F.5", [waited])
    state.late_enemy_came = roll.total <= tables.highest
    if not state.late_enemy_came:
        sortie.record(events.LateEnemyRolled(roll, tables.highest, None))
        return
    kind = fighters[0]
    counter = sortie.dice.pick("late enemy's counter", kind.type.counters)
    # He starts well off, so in this Step he picks and fires last.
    mig = Mig(next_mig_number(mission), kind.type_id, kind.type, Style.DEFENSIVE, counter.defense)
    battle.migs.append(mig)
    state.fliers[mig.number] = Flier(tables.pilot, counter.style, leader=mig.number)
    sortie.record(events.LateEnemyRolled(roll, tables.highest, mig.who))
