"""§10.0, §14.0: what a Near Miss, damage and destruction do."""

from rules.core.events import Who
from rules.hornet.model import events
from rules.hornet.model.aircraft import Hornet, Mig
from rules.hornet.model.areas import APPROACHES, Area
from rules.hornet.model.mission import Mission, Sortie
from rules.hornet.model.tables import CrashSite
from rules.hornet.model.vocabulary import Condition, Fate, Result


def _destroys(result: Result, aircraft: Hornet | Mig) -> bool:
    return result is Result.DESTROYED or (result is Result.DAMAGED and aircraft.damaged)


def _last_step_in_the_fight(mission: Mission) -> int:
    """An aircraft damaged in Air Combat stays for one more Step. On the way out or home it leaves with the card."""
    return mission.step if mission.frames else min(mission.step + 1, mission.setup.steps)


def hit_hornet(sortie: Sortie, hornet: Hornet, result: Result) -> None:
    """Apply the result of a shot to a Hornet."""
    if result is Result.MISS:
        return
    mission = sortie.mission
    if result is Result.NEAR_MISS:
        hornet.close_call = True
        hornet.near_miss = not hornet.damaged
    elif _destroys(result, hornet):
        destroy_hornet(sortie, hornet, _crash_site(mission, hornet))
    elif result is Result.DAMAGED:
        hornet.condition = Condition.DAMAGED
        hornet.near_miss = False
        # It has aborted, so it and its mate fly on as singles.
        hornet.section = max(other.section for other in mission.hornets) + 1
        if mission.frames or hornet.area is Area.AIR_COMBAT:
            hornet.leaves_after = _last_step_in_the_fight(mission)
        dumped = tuple(hornet.stores.values())
        for store in dumped:
            hornet.release(store, mission.step, fired=False)
        sortie.record(events.HornetDamaged(hornet.who, dumped))


def _crash_site(mission: Mission, hornet: Hornet) -> CrashSite:
    if mission.frames:
        return CrashSite.EN_ROUTE
    if hornet.area is Area.TARGET:
        return CrashSite.TARGET
    return CrashSite.APPROACH if hornet.area in APPROACHES else CrashSite.OUTSKIRTS


def destroy_hornet(sortie: Sortie, hornet: Hornet, site: CrashSite) -> None:
    hornet.condition = Condition.DESTROYED
    hornet.present = hornet.near_miss = False
    hornet.crash_site = site
    roll = sortie.roll("bail-out", "10.0", needed=sortie.content.post_flight.bail_out)
    hornet.fate = None if roll.made else Fate.KILLED
    sortie.record(events.HornetDestroyed(hornet.who, hornet.number, roll))


def hit_mig(sortie: Sortie, mig: Mig, result: Result, by: Hornet | Who) -> None:
    """Apply the result of a shot to a MiG. `by` is the Hornet that fired, or the name of a Tomcat."""
    shooter = by.who if isinstance(by, Hornet) else by
    if result is Result.NEAR_MISS:
        mig.near_miss = not mig.damaged and not mig.type.strike
    elif _destroys(result, mig):
        mig.condition = Condition.DESTROYED
        mig.present = mig.near_miss = False
        if isinstance(by, Hornet):
            by.kills += 1
        else:
            mig.downed_by_tomcat = True
        if mig.ace:
            mig.ace.downed_by = shooter.id
        sortie.record(events.MigDestroyed(mig.who, shooter))
    elif result is Result.DAMAGED:
        mig.condition = Condition.DAMAGED
        mig.near_miss = False
        # An ace knows when to go.
        mig.leaves_after = sortie.mission.step if mig.ace else _last_step_in_the_fight(sortie.mission)
        if isinstance(by, Hornet):
            by.migs_damaged += 1
        sortie.record(events.MigDamaged(mig.who, shooter))


def withdraw_damaged(sortie: Sortie) -> None:
    """Remove the damaged aircraft whose time in the fight is up."""
    mission = sortie.mission
    everyone: list[Hornet | Mig] = [*mission.hornets, *mission.fight.migs]
    for aircraft in everyone:
        if aircraft.present and aircraft.leaves_after == mission.step:
            aircraft.present = False
            sortie.record(events.LeftTheFight(aircraft.who, enemy=isinstance(aircraft, Mig)))
