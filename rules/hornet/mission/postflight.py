"""§14.0: the raid on the fleet, damaged landings, and rescues."""

from rules.core.content import look_up
from rules.core.decisions import Orders
from rules.core.rolls import Modifier, Term
from rules.hornet.mission.damage import destroy_hornet
from rules.hornet.model import events
from rules.hornet.model.aircraft import Hornet
from rules.hornet.model.content import BaseContent
from rules.hornet.model.effects import RollKind
from rules.hornet.model.mission import Mission, Sortie
from rules.hornet.model.phase import Phase
from rules.hornet.model.tables import CrashSite
from rules.hornet.model.vocabulary import Condition, MissionType


def recover(sortie: Sortie, orders: Orders) -> Phase:
    mission = sortie.mission
    if mission.target.type is MissionType.FLEET_DEFENSE:
        _raid_the_fleet(sortie)
    for hornet in mission.hornets:
        if hornet.damaged:
            _land_damaged(sortie, hornet)
    for hornet in mission.hornets:
        if hornet.crash_site is not None and hornet.fate is None:
            _rescue(sortie, hornet)
    return Phase.DONE


def _raid_the_fleet(sortie: Sortie) -> None:
    for mig in sortie.mission.battle.migs:
        if mig.type.strike and mig.condition is Condition.INTACT:
            roll = sortie.roll("raid", "4.0", needed=sortie.content.post_flight.raid_hit)
            sortie.mission.fleet_hits += roll.made
            sortie.record(events.FleetAttacked(mig.who, roll))


def _land_damaged(sortie: Sortie, hornet: Hornet) -> None:
    tables = sortie.content.post_flight
    roll = sortie.roll("landing", "14.0", sortie.mission.card_modifiers(RollKind.LANDING), tables.crash)
    hornet.repairs = 0 if roll.made else look_up(tables.repairs, roll.total)
    sortie.record(events.LandedDamaged(hornet.who, hornet.number, roll, hornet.repairs))
    if roll.made:
        destroy_hornet(sortie, hornet, CrashSite.CARRIER)


def search_modifiers(content: BaseContent, mission: Mission, hornet: Hornet) -> list[Term]:
    """The modifiers to a rescue roll: where the aviator came down, and what the cards add."""
    site = hornet.crash_site
    place = Modifier("where he came down", content.post_flight.rescue_from.get(site, 0) if site else 0)
    is_inland = mission.setup.search and site is not CrashSite.CARRIER
    inland = [Modifier("enemy country", mission.setup.search)] if is_inland else []
    return [place, *inland, *mission.card_modifiers(RollKind.RESCUE)]


def _rescue(sortie: Sortie, hornet: Hornet) -> None:
    modifiers = search_modifiers(sortie.content, sortie.mission, hornet)
    for option in sortie.mission.options:
        modifiers += option.rescue(hornet)
    roll = sortie.roll("rescue", "14.0", modifiers)
    hornet.fate = look_up(sortie.content.post_flight.rescue, roll.total)
    sortie.record(events.RescueRolled(hornet.who, roll, hornet.fate))
