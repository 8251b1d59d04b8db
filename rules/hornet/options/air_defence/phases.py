"""The ground half of a Step under the air-defence rules."""

from collections.abc import Sequence

from rules.core.decisions import Orders, of_kind
from rules.core.events import Event
from rules.hornet.mission.damage import hit_hornet
from rules.hornet.mission.defences import track
from rules.hornet.mission.evasion import go_evasive
from rules.hornet.mission.exposure import exposure_to_aaa
from rules.hornet.mission.ground_attack import note_lost_attacks, roll_attacks, score_hits
from rules.hornet.model.aircraft import Hornet
from rules.hornet.model.areas import RANGE, Area
from rules.hornet.model.events import GroundAttacked
from rules.hornet.model.mission import Mission, Sortie
from rules.hornet.model.phase import Phase
from rules.hornet.model.tracers import FlakShot
from rules.hornet.model.vocabulary import BOMBS, Store, Threat
from rules.hornet.options.air_defence import events
from rules.hornet.options.air_defence.bombing import OVERHEAD, main_weapon
from rules.hornet.options.air_defence.fire import Gun, can_engage, guns_that_bear, waits_for_release
from rules.hornet.options.air_defence.orders import FlyAt
from rules.hornet.options.air_defence.shots import fire_gun, fire_missiles, shell_damage
from rules.hornet.options.air_defence.state import AirDefence
from rules.hornet.options.air_defence.tables import Calibre, air_defence_tables


def sections_over_the_ground(mission: Mission) -> list[list[Hornet]]:
    return [section for section in mission.sections() if section[0].area is not Area.AIR_COMBAT]


def on_a_bomb_run(section: Sequence[Hornet]) -> bool:
    return section[0].area is Area.TARGET and any(main_weapon(hornet) in BOMBS for hornet in section)


def choose_altitudes(sortie: Sortie, orders: Orders) -> Phase:
    mission, state = sortie.mission, sortie.mission.option(AirDefence)
    chosen = {order.hornet: order.profile for order in of_kind(orders, FlyAt)}
    for section in sections_over_the_ground(mission):
        lead, profile = section[0], chosen.get(section[0].number, OVERHEAD[0])
        bombing = profile.bombing if on_a_bomb_run(section) else None
        if bombing or lead.number not in state.profiles or state.profile(lead).altitude is not profile.altitude:
            sortie.record(events.AltitudeChosen([hornet.who for hornet in section], profile.altitude, bombing))
        state.profiles |= {hornet.number: profile for hornet in section}
    return Phase.VISIBILITY if mission.step else Phase.OUTBOUND


def fire_harms(sortie: Sortie, orders: Orders) -> Phase:
    """HARMs attack as in §11.0, but their hits count only against sites with radar."""
    mission = sortie.mission
    if mission.air_only:
        return Phase.STEP_END
    note_lost_attacks(sortie, [Store.HARM])
    for aim, hits in roll_attacks(sortie, orders).items():
        score_hits(sortie, aim, min(hits, mission.option(AirDefence).radar_strength(mission, aim.area)))
    return Phase.LOCK_ON


def lock_on(sortie: Sortie, orders: Orders) -> Phase:
    """As §12.0, among the Hornets that each system can engage. A site's Value counts its launchers."""
    content, mission, state = sortie.content, sortie.mission, sortie.mission.option(AirDefence)
    quarries = [(hornet, state.quarry(content, mission, hornet)) for hornet in mission.strikers]
    for at, sams in mission.sams.items():
        for site in sams.sites:
            system = state.emplacement(at, site).system
            in_reach = [
                hornet
                for hornet, quarry in quarries
                if can_engage(air_defence_tables(content), system, RANGE[at][hornet.area], quarry)
            ]
            for hornet, roll in track(sortie, at, site, in_reach):
                sortie.record(events.SystemTracked(at, system.name, hornet.who, roll))
    return Phase.EVADE_SAMS if mission.locks else Phase.EVADE_AAA


def fire_sams(sortie: Sortie, orders: Orders) -> Phase:
    mission, state = sortie.mission, sortie.mission.option(AirDefence)
    go_evasive(sortie, orders)
    for hornet in mission.strikers:
        sites = [state.emplacement(lock.area, lock.site) for lock in mission.locks if lock.hornet == hornet.number]
        for site, result in fire_missiles(sortie, sites, hornet.who, state.quarry(sortie.content, mission, hornet)):
            mission.tracers.flak.append(FlakShot(Threat.SAMS, site.area, hornet.number, result))
            hit_hornet(sortie, hornet, result)
            if not hornet.present:
                break
    mission.locks = []
    return Phase.EVADE_AAA


def fire_guns(sortie: Sortie, orders: Orders) -> Phase:
    content, mission, state = sortie.content, sortie.mission, sortie.mission.option(AirDefence)
    tables = air_defence_tables(content)
    go_evasive(sortie, orders)
    for hornet in mission.strikers:
        if hornet.area is not Area.TARGET:
            continue
        attacking = not (hornet.evasive or hornet.damaged or hornet.near_miss)
        release = state.profile(hornet).release_point(tables.bombing, main_weapon(hornet)) if attacking else 0
        for gun in guns_that_bear(tables, state.guns.get(mission.aaa, ()), state.quarry(content, mission, hornet)):
            if waits_for_release(tables, gun, release):
                state.after_release.append((hornet.number, gun))
            else:
                _fire_at(sortie, hornet, gun, after_release=False)
    return Phase.ATTACK


def pull_out(sortie: Sortie, attacks: Sequence[Event]) -> None:
    """AD.2, AD.3: after the attack, the risk from a Hornet's own bombs, and the guns that had to wait for release."""
    mission, state = sortie.mission, sortie.mission.option(AirDefence)
    for hornet in mission.strikers:
        dropped = [shot.store for shot in attacks if isinstance(shot, GroundAttacked) and shot.hornet == hornet.who]
        for store in dropped:
            if hornet.present and state.profile(hornet).endangers(air_defence_tables(sortie.content).bombing, store):
                _risk_own_bomb(sortie, hornet)
    for number, gun in state.after_release:
        _fire_at(sortie, mission.hornet(number), gun, after_release=True)
    state.after_release = []


def _fire_at(sortie: Sortie, hornet: Hornet, gun: Gun, after_release: bool) -> None:
    content, mission = sortie.content, sortie.mission
    if hornet.present:
        quarry = mission.option(AirDefence).quarry(content, mission, hornet)
        result = fire_gun(sortie, gun, hornet.who, quarry, exposure_to_aaa(content, mission, hornet), after_release)
        mission.tracers.flak.append(FlakShot(Threat.AAA, Area.TARGET, hornet.number, result))
        hit_hornet(sortie, hornet, result)


def _risk_own_bomb(sortie: Sortie, hornet: Hornet) -> None:
    content, mission = sortie.content, sortie.mission
    highest = air_defence_tables(content).bombing.own_bombs
    roll = sortie.roll("own bomb", "AD.2")
    hit = roll.total <= highest
    sortie.record(events.OwnBombRolled(hornet.who, roll, highest, hit))
    if hit:
        quarry = mission.option(AirDefence).quarry(content, mission, hornet)
        hit_hornet(sortie, hornet, shell_damage(sortie, "own bomb", Calibre.LIGHT, hornet.who, quarry))
