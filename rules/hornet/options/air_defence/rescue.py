"""AD.6, AD.10, AD.13: the helicopter that goes in for an aviator down among the defences."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.core.decisions import Orders, of_kind
from rules.core.events import Who
from rules.core.rolls import Modifier
from rules.hornet.model.aircraft import Hornet
from rules.hornet.model.areas import RANGE, Area
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Mission, Sortie
from rules.hornet.model.option_vocabulary import Altitude
from rules.hornet.model.outcomes import Outcomes, worst_of
from rules.hornet.model.phase import Phase
from rules.hornet.model.vocabulary import Result
from rules.hornet.options.air_defence import fire
from rules.hornet.options.air_defence.events import HelicopterSent
from rules.hornet.options.air_defence.orders import SendHelicopter
from rules.hornet.options.air_defence.shots import fire_gun, fire_missiles
from rules.hornet.options.air_defence.state import AirDefence
from rules.hornet.options.air_defence.tables import Approach, air_defence_tables

HELICOPTER = Who("helicopter", "the helicopter")
_WORST_LAST = tuple(Result)


class HelicopterThreats(NamedTuple):
    """What can fire on the helicopter. It is slow, so no site has to roll for a lock."""

    quarry: fire.Quarry
    sites: list[fire.Emplacement]
    guns: list[fire.Gun]


def awaiting_rescue(mission: Mission) -> list[Hornet]:
    return [hornet for hornet in mission.hornets if hornet.down_among_defences]


def helicopter_threats(content: BaseContent, mission: Mission, area: Area, approach: Approach) -> HelicopterThreats:
    tables, state = air_defence_tables(content), mission.option(AirDefence)
    quarry = fire.Quarry(
        altitude=Altitude.LOW if approach is Approach.LOW else Altitude.VERY_LOW,
        crew=tables.helicopter.crew,
        punishment=tables.damage.punishment_of(tables.damage.helicopter),
        ecm=False,
        helicopter=True,
        pop_up=approach is Approach.POP_UP,
    )
    standing = state.standing(mission)
    sites = [site for site in standing if fire.can_engage(tables, site.system, RANGE[site.area][area], quarry)]
    guns = state.guns.get(mission.aaa, []) if area is Area.TARGET else []
    return HelicopterThreats(quarry, sites, fire.guns_that_bear(tables, guns, quarry))


def helicopter_odds(content: BaseContent, mission: Mission, area: Area, approach: Approach) -> Outcomes:
    tables = air_defence_tables(content)
    quarry, sites, guns = helicopter_threats(content, mission, area, approach)
    return worst_of([fire.missile_odds(tables, sites, quarry), fire.gun_odds(tables, guns, quarry, exposure=0)])


def rescue_modifiers(content: BaseContent, approach: Approach, suffered: Result) -> list[Modifier]:
    tables = air_defence_tables(content).helicopter
    return [
        Modifier(f"{approach.label} search", tables.search.get(approach, 0)),
        Modifier(f"helicopter {suffered}", tables.suffered.get(suffered, 0)),
    ]


def send_helicopters(sortie: Sortie, orders: Orders) -> Phase:
    mission = sortie.mission
    chosen = {order.hornet: order.approach for order in of_kind(orders, SendHelicopter)}
    for hornet in awaiting_rescue(mission):
        approach = chosen.get(hornet.number, Approach.LOW)
        sortie.record(HelicopterSent(hornet.who, hornet.area, approach))
        worst = Result.MISS
        for result in _fire_on(sortie, helicopter_threats(sortie.content, mission, hornet.area, approach)):
            worst = max(worst, result, key=_WORST_LAST.index)
            if worst is Result.DESTROYED:
                break
        mission.option(AirDefence).rescues[hornet.number] = rescue_modifiers(sortie.content, approach, worst)
    return Phase.RECOVERY


def _fire_on(sortie: Sortie, run: HelicopterThreats) -> Iterator[Result]:
    for _, result in fire_missiles(sortie, run.sites, HELICOPTER, run.quarry):
        yield result
    for gun in run.guns:
        yield fire_gun(sortie, gun, HELICOPTER, run.quarry, exposure=())
