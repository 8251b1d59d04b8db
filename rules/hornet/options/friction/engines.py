"""F.8: engine failures, for Hornets that push their engines."""

from rules.core.content import look_up
from rules.core.rolls import Roll
from rules.hornet.mission.damage import destroy_hornet, hit_hornet
from rules.hornet.model.aircraft import Hornet
from rules.hornet.model.mission import Sortie
from rules.hornet.model.tables import CrashSite
from rules.hornet.model.vocabulary import Condition, Result
from rules.hornet.options.friction import events
from rules.hornet.options.friction.chances import PERCENTILE, failure_modifiers, trigger
from rules.hornet.options.friction.state import Friction
from rules.hornet.options.friction.tables import Harm, friction_tables


def check_engines(sortie: Sortie) -> None:
    """After a round of dogfight, roll for the engines that were pushed in it."""
    tables, mission, state = friction_tables(sortie.content).engines, sortie.mission, sortie.mission.option(Friction)
    pushed = [hornet for hornet in mission.flying if hornet.number in state.pushing]
    if not pushed:
        return
    triggers = [(hornet.who, trigger(tables, state.pushes[hornet.number])) for hornet in pushed]
    strain = Roll.of(sortie.dice.roll("engine strain", PERCENTILE), "F.8")
    sortie.record(events.StrainRolled(strain, triggers))
    for hornet, (_, least) in zip(pushed, triggers, strict=True):
        if strain.total < least:
            continue
        roll = sortie.roll("engine failure", "F.8", failure_modifiers(tables, state.band))
        failed = roll.total <= tables.failure
        sortie.record(events.EngineChecked(hornet.who, roll, tables.failure, failed))
        if failed:
            steps = Roll.of(sortie.dice.roll("engine idle", tables.idle_die), "F.8")
            state.idle_through[hornet.number] = mission.step + steps.total
            sortie.record(events.EngineIdled(hornet.who, steps))


def relight(sortie: Sortie) -> None:
    """Roll for lasting harm to each engine whose last Step at idle is ending."""
    mission = sortie.mission
    for number, through in list(mission.option(Friction).idle_through.items()):
        hornet = mission.hornet(number)
        if through == mission.step and hornet.present and (result := _lasting_harm(sortie, hornet)):
            hit_hornet(sortie, hornet, result)


def relight_on_the_way_home(sortie: Sortie) -> None:
    """Roll for lasting harm to each engine that was still idling when the Steps ran out."""
    for number in list(sortie.mission.option(Friction).idle_through):
        hornet = sortie.mission.hornet(number)
        if hornet.condition is Condition.DESTROYED or not (result := _lasting_harm(sortie, hornet)):
            continue
        if result is Result.DESTROYED or hornet.damaged:
            destroy_hornet(sortie, hornet, CrashSite.EN_ROUTE)
        else:
            hit_hornet(sortie, hornet, result)


def _lasting_harm(sortie: Sortie, hornet: Hornet) -> Result | None:
    del sortie.mission.option(Friction).idle_through[hornet.number]
    roll = sortie.roll("lasting harm", "F.8")
    harm = look_up(friction_tables(sortie.content).engines.lasting_harm, roll.total)
    sortie.record(events.LastingHarmRolled(hornet.who, roll, harm))
    return {Harm.DAMAGED: Result.DAMAGED, Harm.DESTROYED: Result.DESTROYED}.get(harm)
