"""§12.0, §13.0: the SAMs and the AAA fire."""

from collections.abc import Iterator
from functools import cache

from rules.core.content import look_up
from rules.core.decisions import Orders
from rules.core.rolls import Roll, Term
from rules.hornet.mission.damage import hit_hornet
from rules.hornet.mission.evasion import go_evasive
from rules.hornet.mission.exposure import exposure, exposure_to_aaa
from rules.hornet.model import events
from rules.hornet.model.aircraft import Hornet
from rules.hornet.model.areas import GROUND, RANGE, TARGET_AREA, Area
from rules.hornet.model.content import BaseContent
from rules.hornet.model.effects import LOCK_ON
from rules.hornet.model.mission import Lock, Mission, Sortie
from rules.hornet.model.phase import Phase
from rules.hornet.model.sams import Site
from rules.hornet.model.tracers import FlakShot
from rules.hornet.model.vocabulary import Density, Threat


@cache
def _within(at: Area, reach: int) -> tuple[Area, ...]:
    return tuple(area for area in GROUND if RANGE[at][area] <= reach)


def covered(mission: Mission, site: Site, at: Area) -> tuple[Area, ...]:
    """The areas that a site in `at` can fire into. No site reaches into Air Combat."""
    return _within(at, mission.battery(at, site).reach)


def covers(mission: Mission, site: Site, at: Area, area: Area) -> bool:
    return area is at or area in covered(mission, site, at)


def lock_on_modifiers(content: BaseContent, mission: Mission, at: Area, hornet: Hornet) -> Iterator[Term]:
    yield from exposure(content.sams.exposure, content, mission, hornet)
    if hornet.area is not at:
        yield "adjacent area", content.sams.adjacent
    yield from mission.card_modifiers(LOCK_ON)


def sam_result_modifiers(content: BaseContent, hornet: Hornet) -> list[Term]:
    return [("evasive", content.sams.evasive)] if hornet.evasive else []


def aaa_modifiers(content: BaseContent, mission: Mission, hornet: Hornet) -> Iterator[Term]:
    yield f"{mission.aaa.label} AAA", content.aaa.levels.get(mission.aaa, 0)
    yield from exposure_to_aaa(content, mission, hornet)


def lock_on(sortie: Sortie, orders: Orders) -> Phase:
    """§12.0: every site rolls its lock-ons, before any of them fires."""
    mission = sortie.mission
    strikers = mission.strikers
    occupied = {hornet.area for hornet in strikers}
    for area, sams in mission.sams.items():
        for site in sams.sites:
            areas = covered(mission, site, area)
            if occupied.isdisjoint(areas):
                continue
            in_reach = [hornet for hornet in strikers if hornet.area in areas]
            for hornet, roll in track(sortie, area, site, in_reach):
                if sortie.recorded:
                    sortie.record(events.LockOnRolled(area, site, hornet.who, roll))
    return Phase.EVADE_SAMS if mission.locks else Phase.EVADE_AAA


def track(sortie: Sortie, at: Area, site: Site, in_reach: list[Hornet]) -> list[tuple[Hornet, Roll]]:
    """A site tries to lock on to as many Hornets as its Value, at random if it has more in reach."""
    content, mission = sortie.content, sortie.mission
    value = content.sams.values[site]
    tracked = sortie.dice.sample("sam's pick", in_reach, value) if len(in_reach) > value else in_reach
    tries = []
    for hornet in tracked:
        roll = sortie.roll("lock-on", "12.0", lock_on_modifiers(content, mission, at, hornet), content.sams.lock_on)
        tries.append((hornet, roll))
        if roll.made:
            mission.locks.append(Lock(at, site, hornet.number))
    return tries


def fire_sams(sortie: Sortie, orders: Orders) -> Phase:
    """§12.0: one result roll for each lock."""
    content, mission = sortie.content, sortie.mission
    go_evasive(sortie, orders)
    for lock in mission.locks:
        hornet = mission.hornet(lock.hornet)
        if hornet.present:
            roll = sortie.roll("sam result", "12.0", sam_result_modifiers(content, hornet))
            result = look_up(content.sams.results, roll.total)
            sortie.record(events.SamFired(lock.area, lock.site, hornet.who, roll, result))
            mission.tracers.flak.append(FlakShot(Threat.SAMS, lock.area, hornet.number, result))
            hit_hornet(sortie, hornet, result)
    mission.locks = []
    return Phase.EVADE_AAA


def fire_aaa(sortie: Sortie, orders: Orders) -> Phase:
    """§13.0: the AAA rolls once against each Hornet in the Target Area."""
    content, mission = sortie.content, sortie.mission
    go_evasive(sortie, orders)
    for hornet in mission.strikers:
        if hornet.area is TARGET_AREA and mission.aaa is not Density.NONE:
            roll = sortie.roll("aaa", "13.0", aaa_modifiers(content, mission, hornet))
            result = look_up(content.aaa.results, roll.total)
            if sortie.recorded:
                sortie.record(events.AaaFired(mission.aaa, hornet.who, roll, result))
            mission.tracers.flak.append(FlakShot(Threat.AAA, TARGET_AREA, hornet.number, result))
            hit_hornet(sortie, hornet, result)
    return Phase.ATTACK
